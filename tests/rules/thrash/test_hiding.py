"""Cloaks by the book, and all that finds them."""

import pytest

from game.engine.setup import Side
from game.hexes.coords import parse_hex
from game.play.protocol import line_for, unreported
from game.rules.thrash.actions import options
from game.rules.thrash.hiding import find_needs, knows_insides
from game.rules.thrash.moves import Refusal
from game.rules.thrash.rulebook import RULEBOOK
from game.rules.thrash.state import Status
from tests.rules.thrash.designs import gun
from tests.rules.thrash.table import Table, duel, mecha

ARMED = {"weapons": [gun(ap=4)]}


def cloaked(at="F3", foe=None, traits=None, **keys):
    table = duel(at, ARMED | (foe or {}), rules="book", traits={"cloak": 1} | (traits or {}), **ARMED, **keys)
    return table.play("cloak")


def test_a_cloak_costs_1_ep_a_round_and_nobody_can_attack_what_is_under_it():
    table = cloaked().play("pass")
    assert table.cost("gun1 A") is Refusal.UNSEEN
    assert table.play("pass, cloak")["A"].ep == 25 - 2


def test_a_fall_in_hiding_does_not_show_in_its_health():
    table = cloaked(booster={}).play("fly, climb, climb").next_round().play("cloak, off")
    full = table["A"].full_health
    assert (table["A"].health, RULEBOOK.seen_by(table.state, (2,)).unit("A").health) == (full - 10, full)


def test_it_shows_again_when_it_is_not_paid_for():
    assert "gun1 A" in cloaked().next_round().play("pass, pass").options


def test_its_target_can_not_react_but_may_then_find_it():
    table = cloaked().play("gun1 B, hit 1")
    assert (table.asking, table.match.ask.needs) == ("B find", 6 + 5 + 1 - 5 - 3)
    table.play("find 3, gun1 B, hit 1, find 4, pass")
    assert table.odds("gun1 A").needs == 6


def test_once_found_it_hides_again_only_by_holding_its_fire_for_a_turn():
    table = cloaked().play("gun1 B, hit 1, find 10, pass, pass, cloak, gun1 B, pass, hit 1, pass")
    assert "gun1 A" in table.options
    assert "gun1 A" not in table.play("pass, cloak, pass").options


@pytest.mark.parametrize(
    ("hider", "looker", "after_a_shot", "in_a_search"),
    [
        ({}, {}, 4, 7),
        ({"traits": {"cloak": 2}}, {}, 5, 8),
        ({"traits": {"silent": 1}}, {}, 7, 7),
        ({"traits": {"sound_damping": 1}}, {}, 9, 9),
        ({"traits": {"ecm": 2}}, {}, 6, 9),
        ({"frame": {"size": -2}}, {}, 6, 9),
        ({"frame": {"size": 1}}, {}, 3, 6),
        ({}, {"sensors": 1}, 2, 5),
        ({"traits": {"sound_damping": 1}}, {"sensors": 3}, 3, 3),
    ],
)
def test_intelligence_is_set_against_response_and_cloak(hider, looker, after_a_shot, in_a_search):
    table = cloaked(foe={"traits": looker}, **hider)
    needs = [find_needs(table.state, table["B"], table["A"], attacked) for attacked in (True, False)]
    assert needs == [after_a_shot, in_a_search]


@pytest.mark.parametrize(("at", "sensors", "finds"), [("F2", 0, True), ("F1", 0, False), ("F1", 1, True)])
def test_a_search_goes_farther_with_sensors(at, sensors, finds):
    table = cloaked(at, {"traits": {"sensors": sensors}}).play("pass, search")
    assert table.match.ask.needs is None
    assert ("gun1 A" in table.play("find 10").options) is finds
    assert "search" not in table.options


def test_failed_sensors_find_nothing_until_the_next_turn():
    table = cloaked(foe={"traits": {"bad_sensors": 1}}).play("pass, sensors 1")
    assert table.cost("search") is Refusal.BLIND
    assert table.play("pass, cloak, gun1 B, hit 1").asking == "A action"


def test_hiding_until_the_last_round_wins_nothing():
    table = cloaked(frame={"generator": "cycling"}).put("B", health=1)
    while table.asking != "over":
        table.play("cloak" if table.asking == "A cloak" else "pass")
    assert table.match.ask.winners == (2,)


def test_walking_into_it_finds_it():
    table = cloaked("F5").play("pass, walk F6")
    assert (table["B"].at, table["B"].ap) == (parse_hex("F5"), 9)
    assert "punch A" in table.options
    assert not table.match.can_undo(2)


def test_a_team_shares_what_it_finds_and_another_side_does_not():
    units = mecha("F6", traits={"cloak": 1}), mecha("F5"), mecha("A1"), mecha("K1")
    table = Table(*units, rules="book", sides=(Side(), Side(team=1), Side(team=1), Side()))
    table.play("cloak, pass, search, find 10")
    assert [table["A"].hidden_from(side) for side in (1, 2, 3, 4)] == [False, False, False, True]


def test_an_enemy_sees_the_same_wherever_it_has_gone():
    keys = {"traits": {"ecm": 2}, "booster": {}}
    tables = [cloaked(**keys).play(f"{moves}, pass") for moves in ("off, walk F7", "fly, climb, fly F4")]
    one, other = (RULEBOOK.seen_by(table.state, (2,)) for table in tables)
    assert one == other
    assert (one.unit("A").status, one.unit("A").at) == (Status.UNSEEN, parse_hex("F6"))
    for table in tables:
        assert options(one, one.actor) == table.match.ask.options
    lines = [
        line_for(table.match, [it for turn in table.match.turns for it in told(turn)], (2,))
        for table in tables
    ]
    assert lines[0] == lines[1]
    assert lines[0]["units"]["A"]["at"] is None


def told(turn):
    return RULEBOOK.told_to(turn.before, turn.events, (2,))


def test_its_own_side_sees_it_and_so_does_a_reader_of_both_sides():
    table = cloaked().play("walk F7")
    for sides in ((1,), (1, 2), ()):
        assert RULEBOOK.seen_by(table.state, sides) is table.state
        assert [it.kind() for it in unreported(table.match, sides)] == ["walked"]
    assert not unreported(table.match, (2,))


@pytest.mark.parametrize(
    ("rules", "sensors", "knows"), [("", 0, True), ("book", 2, False), ("book", 3, True)]
)
def test_it_takes_analysis_to_read_an_enemys_stats(rules, sensors, knows):
    table = duel(rules=rules, traits={"sensors": sensors})
    assert knows_insides(table.state, (1,), table["B"]) is knows
    assert knows_insides(table.state, (1,), table["A"])
