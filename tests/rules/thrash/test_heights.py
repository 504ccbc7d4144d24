"""Elevation by the book, and battles under water and in space."""

import pytest

from game.rules.thrash.movement import allowance
from game.rules.thrash.moves import Cost, Refusal
from game.rules.thrash.state import Boost, Status
from tests.rules.thrash.designs import gun
from tests.rules.thrash.table import Table, duel, mecha


def flyer(at="F5", ground="", **keys):
    return duel(at, ground=ground, rules="book", booster={}, **keys).play("fly")


def test_a_level_of_climb_costs_what_a_hex_does():
    table = flyer("A1", weapons=[gun(ap=1, range=12)]).play("climb, fly F4, climb, fly F3")
    unit = table["A"]
    assert (unit.altitude, unit.ap, unit.turn.steps) == (3, 9 - 5, 5)
    assert table.cost("climb") is Refusal.NO_STEPS


def test_there_is_a_ceiling_and_a_floor():
    assert flyer().play("climb, climb, climb, climb").cost("climb") is Refusal.AT_THE_TOP
    assert flyer().play("dive").cost("dive") is Refusal.AT_THE_BOTTOM


def test_by_the_usual_rules_there_is_one_flying_height():
    table = duel(booster={}).play("fly")
    assert not table.options & {"climb", "dive"}
    assert table["A"].height(table.state.board) == 2


def test_a_flyer_keeps_its_height_from_turn_to_turn():
    assert flyer().play("climb").next_round().play("fly")["A"].altitude == 2


def test_it_flies_level_and_pays_to_clear_a_hill():
    table = flyer("A1", ground="F4 3")
    assert table.route("F4").steps == 2 + 3
    table.play("fly F4").next_round().play("fly, fly F3")
    assert table["A"].altitude == 4


def test_close_attacks_need_the_same_height():
    table = flyer()
    assert table.cost("punch B") is Refusal.OTHER_HEIGHT
    assert table.play("dive").cost("punch B") == Cost(5)
    assert flyer().play("pass").cost("punch A") is Refusal.OTHER_HEIGHT


def test_a_jump_takes_one_walker_a_level_up_to_another():
    assert duel(ground="F5 1", rules="book").cost("punch B") == Cost(5 + 2)
    assert duel(ground="F5 2", rules="book").cost("punch B") is Refusal.OTHER_HEIGHT


@pytest.mark.parametrize(("altitude", "hexes"), [(1, 4), (2, 5), (3, 6), (4, 7), (5, 8)])
def test_each_level_after_the_first_adds_a_quarter_to_the_range(altitude, hexes):
    def cost(distance):
        high = mecha("F1", booster={}, weapons=[gun(range=4)])
        table = Table(high, mecha(f"F{1 + distance}"), rules="book").play("fly")
        return table.put("A", altitude=altitude).cost("gun1 B")

    assert (cost(hexes), cost(hexes + 1)) == (Cost(6, shots=1), Refusal.TOO_FAR)


@pytest.mark.parametrize(("traits", "health"), [({}, 40), ({"parachute": 1}, 50)])
def test_a_fall_hurts_unless_there_is_a_parachute(traits, health):
    table = flyer(traits=traits).play("climb, climb").next_round().play("off")
    assert (table["A"].health, table["A"].altitude) == (health, 0)
    assert [(it.levels, it.health) for it in table.events("fell")] == [(3, 50 - health)]


def test_a_flyer_that_is_knocked_down_falls_but_not_to_its_end():
    table = flyer("F3", foe={"weapons": [gun(4, 12, ap=4)]}, pilot={"remote": True}).play(
        "climb, climb, pass"
    )
    table.play("gun1 A, pass, hit 10, damage 12 12 12 9")
    assert (table["A"].health, table["A"].boost, table["A"].status) == (1, Boost.OFF, Status.ACTIVE)


@pytest.mark.parametrize(("place", "mode"), [("sea", "water"), ("space", "space")])
def test_a_booster_works_only_in_its_own_medium(place, mode):
    def table(*modes):
        return duel(
            rules=f"book place={place}", traits={"sealed": 1}, booster={"modes": modes, "ground": True}
        )

    assert table(mode).options == {"off", "fly", "skim"}
    assert table("air").asking == "A action"
    assert (allowance(table("air")["A"]), allowance(table(mode).play("fly")["A"])) == (3, 5)


@pytest.mark.parametrize("place", ["sea", "space"])
def test_without_sealing_the_pilot_does_not_last(place):
    table = duel(foe={"traits": {"sealed": 1}}, rules=f"book place={place}")
    table.play("leak 4, pass, pass, leak 4, pass, pass, leak 2")
    assert table.match.ask.winners == (2,)


@pytest.mark.parametrize("keys", [{"kind": "robot"}, {"pilot": {"remote": True}}])
def test_with_nobody_aboard_it_needs_no_sealing_and_no_training(keys):
    table = duel(rules="book place=space", **keys)
    assert (table.asking, table.odds("punch B").needs) == ("A action", 6)


@pytest.mark.parametrize(("zero_g", "needs"), [(0, 10), (1, 8), (2, 6)])
def test_zero_g_training_eases_and_affinity_ends_the_penalty_in_space(zero_g, needs):
    table = duel(rules="book place=space", traits={"sealed": 1}, pilot={"zero_g": zero_g})
    assert table.odds("punch B").needs == needs
