"""What `book` restores, each from the source's account of it."""

import pytest
from attrs import evolve

from game.engine.match import Match
from game.rules.thrash.moves import Cost, Refusal
from game.rules.thrash.odds import jamming, struggle_chance
from game.rules.thrash.rulebook import RULEBOOK
from game.rules.thrash.state import Hold, Status
from game.rules.thrash.threats import threats_on
from tests.rules.thrash.designs import gun, melee
from tests.rules.thrash.table import Table, duel, mecha

CANNON = {"weapons": [gun(4, ap=4)]}


@pytest.mark.parametrize(("rules", "health"), [("", 44), ("book", 50)])
def test_a_shield_takes_half_and_the_other_half_is_not_counted(rules, health):
    table = duel("F3", {"traits": {"shield": 1}}, rules=rules, **CANNON)
    table.play("gun1 B, shield, hit 9, damage 5 5 5 5" + ", soak 3" * (not rules))
    assert (table["B"].health, table["B"].shield) == (health, 0)


def test_one_ep_of_barrier_takes_all_that_comes_in_that_round():
    table = duel("F3", {"traits": {"barrier": 2}}, rules="book", weapons=[gun(4, ap=3)])
    table.play("gun1 B, barrier, hit 9, damage 1 1 1 1")
    assert table["B"].barrier == 8 - (4 - 1)
    assert table.odds("gun1 B").expected == 0
    table.play("gun1 B, hit 9, damage 6 6 6 6, gun1 B, hit 10, damage 6 6 6 6")
    assert (table["B"].health, table["B"].ep, table["B"].barrier) == (50, 24, 0)
    table.next_round().play("gun1 B")
    assert table.options == {"dodge", "block", "pass"}


@pytest.mark.parametrize(("rules", "fires"), [("", False), ("book", True)])
def test_bad_sensors_spare_the_fire_controls(rules, fires):
    table = duel("F3", rules=rules, traits={"bad_sensors": 1}, **CANNON).play("sensors 1")
    assert ("gun1 B" in table.options) is fires


def test_bad_sensors_hold_on_skill_and_intelligence_against_15_and_their_level():
    assert duel(rules="book", traits={"bad_sensors": 2}, **CANNON).match.ask.needs == 15 + 2 - 4 - 5


def test_only_ap_limits_attacks():
    table = duel("F3", rules="book", weapons=[gun(ap=2)])
    for _ in range(4):
        table.play("gun1 B, pass, hit 1")
    assert table.cost("gun1 B") is Refusal.NO_AP
    assert table["A"].shots[0] == 11


def test_the_danger_of_a_quick_gun_counts_every_shot():
    usual, book = (duel("F1", {"weapons": [gun(4, ap=3, range=9)]}, rules=rules) for rules in ("", "book"))
    once, often = (threats_on(it.state, it["A"], it["A"].at)[0].standing for it in (usual, book))
    assert often == pytest.approx(3 * once)


def shut_down(turns, revision=None):
    foe = {"traits": {"barrier": 5, "shutdown": 1, "ecm": 2}}
    table = duel("F3", foe, **CANNON)
    if revision:
        table.match = Match(RULEBOOK, evolve(table.match.setup, revision=revision), 0)
        table.play("initiative 10")
    return table.next_round().play(f"pass, shutdown 1, shutdown-turns {turns}")


@pytest.mark.parametrize("turns", [1, 4])
def test_under_any_rules_a_mecha_that_is_shut_down_has_no_barrier_and_no_ecm(turns):
    table = shut_down(turns)
    assert jamming(table.state, table["A"]) == 0
    assert table.play("gun1 B").asking == "A hit"


def test_they_come_back_with_its_next_turn():
    table = shut_down(1).play("pass, shutdown 2, pass")
    assert jamming(table.state, table["A"]) == 2
    assert "barrier" in table.play("gun1 B").options


def test_a_battle_saved_before_that_ruling_replays_as_it_went():
    assert shut_down(4, revision=2).play("gun1 B").options == {"barrier", "pass"}


def test_hydraulics_help_in_a_struggle():
    def chance(**traits):
        table = duel(foe={"weapons": [melee(entangle=True)]}, rules="book", traits=traits)
        table.put("A", held=Hold("B", 0))
        return struggle_chance(table.state, table["A"])

    assert (chance(), chance(hydraulics=1)) == (0.45, 0.79)


def suit(rules="book", **keys):
    weapons = [gun(mount="hardpoint"), gun()]
    wearer = mecha("F3", 1, 1, 1, 1, 1, hp=5, kind="suit", weapons=weapons, booster={}, **keys)
    return Table(mecha("F6", **CANNON), wearer, rules=rules)


def test_a_broken_suit_loses_its_fittings_and_its_wearer_fights_on():
    table = suit(traits={"nanotech": 1}).play("gun1 B, pass, hit 9, damage 2 2 2 3, soak 1")
    assert (table["B"].status, table["B"].health) == (Status.ACTIVE, 10 - 3)
    table.play("pass")
    assert (table.asking, table["B"].health) == ("B action", 7)
    assert table.cost("gun1 A") is Refusal.STOWED
    assert table.cost("gun2 A") == Cost(6, shots=1)
    assert table["B"].machine.stats == table["B"].kit.forms[0].stats


def test_the_wearer_can_be_beaten_too():
    assert suit().play("gun1 B, pass, hit 10, damage 4 4 4 4").asking == "over"
    table = suit().play("gun1 B, pass, hit 10, damage 2 2 2 2, gun1 B, pass, hit 10, damage 2 2 2 2")
    assert table.asking == "over"


def test_by_the_usual_rules_a_broken_suit_is_out():
    assert suit("").play("gun1 B, pass, hit 10, damage 2 2 2 2").asking == "over"


def test_a_warship_neither_dodges_nor_falls_over():
    ship = mecha("F3", 5, 30, 5, 5, 5, kind="warship", length=10, height=5, width=5, base_height=5)
    table = Table(mecha("F6", 5, 5, 5, 5, 9, weapons=[gun(4, 20, ap=4)]), ship, rules="book")
    table.play("gun1 B, hit 10, damage 20 20 20 20")
    assert (table["B"].health, table["B"].down, table["B"].pilot) == (220, False, None)
