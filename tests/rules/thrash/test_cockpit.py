"""Pilots by the book: being hurt, ejecting, and who takes over."""

import pytest

from game.rules.thrash.machine import Driver
from game.rules.thrash.moves import Cost, Refusal
from game.rules.thrash.state import Status
from tests.rules.thrash.designs import gun
from tests.rules.thrash.table import duel

CRITICAL = "gun1 B, pass, hit 10, damage 3 3 3 3"


def under_fire(rules="book", **foe):
    return duel("F5", foe, rules=rules, weapons=[gun(4, ap=4)])


@pytest.mark.parametrize(
    ("foe", "pilot", "ap"),
    [
        ({}, 7, 5),
        ({"traits": {"autopilot": 1}}, 7, 7),
        ({"traits": {"autopilot": 2}}, 7, 9),
        ({"pilot": {"remote": True}}, None, 9),
    ],
)
def test_a_critical_hurts_and_dazes_a_pilot_who_is_aboard(foe, pilot, ap):
    table = under_fire(**foe).play(f"{CRITICAL}, pass")
    assert (table["B"].pilot, table["B"].ap) == (pilot, ap)


def test_one_critical_is_not_the_end_of_a_fit_pilot():
    table = duel("F3", rules="book", weapons=[gun(4, 12, ap=4)]).play(
        "gun1 B, pass, hit 10, damage 12 12 12 12"
    )
    assert (table["B"].health, table["B"].pilot) == (2, 4)


def test_by_the_usual_rules_it_does_not():
    table = under_fire("").play(f"{CRITICAL}, pass")
    assert (table["B"].pilot, table["B"].ap) == (10, 9)


def knocked_out(**traits):
    return under_fire(traits=traits).put("B", pilot=1).play(CRITICAL)


def test_with_nobody_to_take_over_the_mecha_is_out():
    assert knocked_out().asking == "over"


def test_the_simple_autopilot_drives_but_does_not_fight():
    table = knocked_out(autopilot=1).play("pass")
    assert table.cost("punch A") is Refusal.NO_PILOT
    assert "walk F4" in table.options


def test_the_better_autopilot_fights_with_less_style():
    table = knocked_out(autopilot=2).play("pass")
    assert (table.cost("punch A"), table.odds("punch A").needs, table["B"].ap) == (Cost(5), 8, 7)


def test_a_passenger_takes_over_once_and_then_the_autopilot():
    table = knocked_out(passengers=1, autopilot=1)
    assert (table["B"].driver, table["B"].pilot) == (Driver.PASSENGER, 10)
    table.put("B", pilot=1).play(CRITICAL)
    assert (table["B"].driver, table["B"].pilot) == (Driver.AUTOPILOT, None)


def test_the_pilot_ejects_as_the_mecha_goes_out():
    table = under_fire(traits={"eject": 1}).put("B", health=1).play(CRITICAL)
    assert table["B"].ejected
    assert not under_fire().put("B", health=1).play(CRITICAL)["B"].ejected


def test_ejecting_early_leaves_the_mecha_disabled_or_to_its_autopilot():
    assert duel(rules="book", traits={"eject": 1}).play("eject")["A"].status is Status.DISABLED
    table = duel(rules="book", traits={"eject": 1, "autopilot": 2}).play("eject")
    assert (table.asking, table["A"].driver, table["A"].pilot) == ("A action", Driver.AUTOPILOT, None)
    assert "eject" not in table.options


@pytest.mark.parametrize(("level", "offered"), [(1, False), (2, True)])
def test_only_a_sealed_pod_will_do_in_space(level, offered):
    table = duel(rules="book place=space", traits={"eject": level, "sealed": 1})
    assert ("eject" in table.options) is offered
