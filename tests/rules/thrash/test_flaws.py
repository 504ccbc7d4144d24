"""The rolls at the start of a turn, pilots, and rage."""

import pytest

from game.rules.thrash.moves import Refusal
from tests.rules.thrash.designs import gun
from tests.rules.thrash.table import duel


@pytest.mark.parametrize(("face", "blind"), [(2, True), (3, False)])
def test_bad_sensors_stop_guns_for_a_turn(face, blind):
    table = duel(traits={"bad_sensors": 2}, weapons=[gun()]).play(f"sensors {face}")
    assert (table.cost("gun1 B") is Refusal.BLIND, "punch B" in table.options) == (blind, True)
    assert "gun1 B" in table.next_round().play("sensors 9").options


def test_overheating_burns_the_pilot_until_a_turn_with_no_action():
    table = duel(traits={"overheating": 1}).next_round().play("overheat 2").next_round()
    table.play("overheat 1, burn 3, walk F7").next_round().play("burn 4").next_round()
    assert (table["A"].pilot, table.asking) == (3, "A overheat")
    assert table.play("overheat 1, burn 3").match.ask.winners == (2,)


@pytest.mark.parametrize("keys", [{"kind": "robot"}, {"pilot": {"remote": True}}])
def test_there_may_be_no_pilot_to_burn(keys):
    assert duel(traits={"overheating": 1}, **keys).next_round().play("overheat 1").asking == "A action"


def test_a_shutdown_takes_d4_turns_with_no_roll_during_them():
    table = duel(traits={"shutdown": 1}, booster={}).play("fly").next_round()
    table.play("shutdown 1, shutdown-turns 2")
    assert (table.asking, table["A"].ap, table["A"].flying) == ("B action", 0, False)
    assert (table.next_round().asking, table["A"].ap) == ("B action", 0)
    assert table.next_round().play("shutdown 2, off")["A"].ap == 9


@pytest.mark.parametrize(("face", "ap", "needs"), [(3, 4, 8), (4, 9, 2)])
def test_paralysis(face, ap, needs):
    table = duel(pilot={"paralysis": True}, frame={"response": 4}).play(f"paralysis {face}")
    assert (table["A"].ap, table.odds("punch B").needs) == (ap, needs)


def test_a_linked_pilot_loses_a_third_of_each_loss():
    table = duel(foe={"pilot": {"link": True}}).play("punch B, pass, hit 7, damage 4 4, soak 3")
    assert (table["B"].health, table["B"].pilot) == (39, 37)
    table.put("B", pilot=3).next_round().play("punch B, pass, hit 7, damage 4 4, soak 3")
    assert table.match.ask.winners == (1,)


def test_a_crew_has_3_ap_each():
    assert duel(traits={"crew": 2})["A"].ap == 12


@pytest.mark.parametrize(("dice", "damage"), [("10 10 10 10 1", 15), ("10 10 10 9 1", 12)])
def test_losing_over_40_between_turns_is_3_more_damage_for_one_turn(dice, damage):
    table = duel(weapons=[gun(5, 10, ap=8)], foe={"frame": {"stability": 20}}).next_round()
    table.play(f"gun1 B, pass, hit 10, damage {dice}, pass, punch A, hit 10, damage 3 4")
    assert table["A"].health == 50 - damage
    assert table.next_round().play("pass").odds("punch A").blow.bonus == 5
