"""Attacks, reactions and damage, and the odds that are shown for them."""

from collections import Counter
from itertools import product

import pytest

from game.engine.rulebook import Roll
from game.rules.thrash.attacks import gun_range
from game.rules.thrash.moves import Cost, Refusal
from game.rules.thrash.odds import accuracy
from game.rules.thrash.rulebook import RULEBOOK
from game.rules.thrash.state import Attack
from tests.rules.thrash.designs import gun, melee
from tests.rules.thrash.table import Table, duel, mecha

BIG_KICK = "kick B, pass, hit 7, damage 10 10, soak 3"


@pytest.mark.parametrize("face", range(2, 6))
def test_worked_example_a_punch(face):
    table = Table(mecha("F6", 7, 5, 5, 5, 5), mecha("F5", 5, 6, 5, 5, 5))
    assert table.play(f"punch B, pass, hit 6, damage 3 4, soak {face}")["B"].health == 60 - 12


@pytest.mark.parametrize(("own", "theirs", "bonus"), [(4, 7, 3), (-3, -5, -2), (-3, 4, 7)])
def test_worked_example_size(own, theirs, bonus):
    table = duel(frame={"size": own}, foe={"frame": {"size": theirs}})
    assert accuracy(table.state, table["A"], table["B"], Attack(0, "B"))["size"] == bonus


def test_worked_example_range_from_height():
    weapon = duel(weapons=[gun(range=12)])["A"].machine.weapons[0]
    assert [gun_range(weapon, above) for above in range(-1, 6)] == [12, 12, 12, 15, 18, 21, 24]
    for level, reaches in ((1, False), (2, True)):
        assert ("gun1 B" in duel("F1", ground=f"F6 {level}", weapons=[gun(range=4)]).options) == reaches


def test_a_1_always_misses_and_a_10_always_hits():
    assert duel(foe={"frame": {"size": 9}}).play("punch B, pass, hit 1").events("missed")
    assert duel(frame={"size": 9}).play("punch B, pass, hit 10").asking == "A damage"


def test_two_attacks_a_turn_and_each_weapon_once():
    table = duel(weapons=[gun(ap=2), gun(ap=2), gun(ap=2, mount="built-in")]).play("gun1 B, pass, hit 1")
    assert table.cost("gun1 B") is Refusal.ONCE_A_TURN
    assert table.play("gun2 B, pass, hit 1").cost("gun3 B") is Refusal.TWO_ATTACKS


def test_a_shot_is_spent_hit_or_miss_and_then_only_a_beam_fires():
    for beam, empty in ((False, Refusal.NO_SHOTS), (True, Cost(6, ep=1))):
        table = duel(weapons=[gun(shots=5, beam=beam)])
        for _ in range(5):
            table.play("gun1 B, pass, hit 1").next_round()
        assert (table["A"].ep, table.cost("gun1 B")) == (25, empty)
    assert table.play("gun1 B")["A"].ep == 24


def test_a_built_in_beam_takes_ep_but_a_robots_has_shots():
    beam = [gun(beam=True, mount="built-in")]
    assert duel(weapons=beam).cost("gun1 B") == Cost(6, ep=1)
    assert duel(weapons=beam).put("A", ep=1).cost("gun1 B") is Refusal.NO_EP
    assert duel(weapons=beam, kind="robot").cost("gun1 B") == Cost(6, shots=1)


@pytest.mark.parametrize(("gap", "cost"), [(1, Cost(5)), (2, Cost(7)), (-3, Cost(7)), (4, Refusal.TOO_HIGH)])
def test_melee_across_a_height_gap(gap, cost):
    assert duel(ground=f"F5 {gap}").cost("punch B") == cost


def test_a_flyer_is_two_levels_up():
    assert duel(booster={}).play("fly, pass").cost("punch A") == Cost(7)


def test_a_dodge_is_paid_for_and_raises_defence():
    table = duel().play("punch B, dodge")
    assert (table["B"].ap, table.match.ask.needs) == (6, 9)


def test_a_block_doubles_the_soak():
    assert duel().play("punch B, block, hit 6, damage 3 4, soak 3")["B"].health == 50 - 8


def test_a_hit_costs_at_least_1_health():
    table = duel(foe={"frame": {"armour": 12}}).play("ram B, block, hit 6, damage 1 1, soak 10")
    assert table["B"].health == 49


def test_a_shield_loses_half_the_damage_and_stops_twice_its_health():
    table = duel(foe={"traits": {"shield": 1}}).play("punch B, shield, hit 6, damage 1 1")
    assert (table["B"].shield, table["B"].health) == (2, 50)
    table.next_round().play("punch B, shield, hit 6, damage 3 4, soak 3")
    assert (table["B"].shield, table["B"].health) == (0, 50 - (12 - 4 - 2))
    assert "shield" not in table.next_round().play("punch B").options


@pytest.mark.parametrize(("mount", "jammed"), [("hand", 1), ("hardpoint", 1), ("arm", 2), ("built-in", 2)])
def test_a_critical_allows_no_soak_and_jams_a_weapon_for_a_turn(mount, jammed):
    table = duel(foe={"weapons": [gun(mount=mount), gun()]}).play("punch B, pass, hit 10, damage 3 4, pass")
    assert (table["B"].health, table.cost(f"gun{jammed} A")) == (38, Refusal.JAMMED)
    assert f"gun{3 - jammed} A" in table.options
    assert f"gun{jammed} A" in table.next_round().play("pass").options


def test_shock_past_stability_knocks_down():
    table = duel(foe={"booster": {}}).play(BIG_KICK).play("pass, fly").next_round().put("B", pace=2)
    assert not table["B"].down
    table.play("punch B, pass, hit 8, damage 3 4, soak 3")
    assert (table["B"].shock, table["B"].ap, table["B"].pace, table["B"].flying) == (0, 0, 0, False)
    assert table.odds("ram B").needs == 4
    table.play("pass, off")
    assert (table["B"].ap, table["B"].down) == (5, False)


def outcomes(state, chance, found):
    """Plays every face of every roll of the attack."""
    ask = RULEBOOK.asks(state)
    if not isinstance(ask, Roll):
        found[50 - state.unit("B").health] += chance
        return found
    for faces in product(ask.faces, repeat=ask.dice):
        outcomes(RULEBOOK.answer(state, faces)[0], chance / ask.sides**ask.dice, found)
    return found


@pytest.mark.parametrize("reaction", ["pass", "dodge", "block", "shield", "barrier"])
def test_the_odds_are_those_of_every_roll_played_out(reaction):
    foe = {"traits": {"shield": 1, "barrier": 2, "weak_points": 3}}
    table = duel("F4", foe=foe, weapons=[gun(die=8, beam=True)])
    shown = table.odds("aim-gun1 B", reaction)
    played = outcomes(table.play(f"aim-gun1 B, {reaction}").state, 1.0, Counter())
    assert shown.spread() == pytest.approx(dict(played))
    assert shown.expected == pytest.approx(sum(loss * chance for loss, chance in played.items()))


def test_an_entangled_mecha_stays_put_until_it_beats_the_wielder():
    table = duel(weapons=[melee(entangle=True, damage=1)], foe={"traits": {"teleport": 1}})
    table.play("melee1 B, pass, hit 6, damage 1 1, soak 3, pass")
    assert not any(it.startswith(("walk", "teleport")) for it in table.options)
    assert table.play("struggle, hold 4, struggle 5")["B"].held
    assert "walk F4" in table.next_round().play("pass, struggle, hold 4, struggle 6").options


def test_a_hold_ends_when_the_weapon_is_used_again_or_its_wielder_is_out():
    def caught():
        table = Table(mecha("F6", weapons=[melee(entangle=True)], hp=1), mecha("F5"), mecha("A1"))
        return table.play("melee1 B, pass, hit 6, damage 1 1, soak 3")

    assert caught().next_round()["B"].held
    assert not caught().next_round().play("melee1 B, pass, hit 1")["B"].held
    assert not caught().play("pass, punch A, pass, hit 10, damage 1 1")["B"].held


def test_a_thrown_weapon_goes_strength_hexes_at_any_height():
    assert duel("F1", ground="F1 6", weapons=[melee(thrown=1)]).cost("throw1 B") == Cost(5)
    assert duel("A1", weapons=[melee(thrown=1)]).cost("throw1 B") is Refusal.TOO_FAR
    assert "throw1 B" not in duel("F3", weapons=[melee()]).options


def test_a_thrown_weapon_must_be_fetched_unless_it_comes_back():
    def thrown(level):
        return duel("F3", weapons=[melee(thrown=level)]).play("throw1 B, pass, hit 1").next_round()

    assert "throw1 B" in thrown(2).options
    assert thrown(1).play("walk F5").cost("throw1 B") is Refusal.DROPPED
    assert "melee1 B" in thrown(1).play("walk F5, walk F4").options
