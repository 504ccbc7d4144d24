"""Raids, cover in the rounds to come, and what enemy pilots are about to do."""

import pytest
from attrs import evolve

from game.ai.bolly import PLAYERS
from game.ai.bolly.attack_worth import stake
from game.ai.bolly.optional.cover import screened
from game.ai.bolly.optional.foreseen import foreseen
from game.ai.bolly.optional.raid import quarry_of
from game.ai.bolly.weights import Weights
from game.engine.rulebook import PASS
from game.rules.bolly.optional.on_foot import BOARD
from game.rules.bolly.state import Mine
from tests.ai.bolly.asking import apart, move, plan
from tests.rules.bolly.table import Table

FIRST, SECOND = "initiative 6, initiative 1", "initiative 1, initiative 6"
both = pytest.mark.parametrize("player", ["normal", "hard"])


@both
@pytest.mark.parametrize(("hp", "raids"), [(99, True), (10, False)])
def test_it_climbs_out_behind_a_mecha_that_it_could_never_shoot_down(player, hp, raids):
    table = Table("1 F8 N hp=4", f"2 F6 N hp={hp}", rules="on-foot").play(SECOND)
    assert (plan(player, table, "A", "move") == "climb-out F7") == raids


@both
def test_it_climbs_out_in_a_giants_face_only_with_a_friend(player):
    giant = "2 F6 S hp=99"
    alone = Table("1 E8 N hp=4", giant, "1 A1 S hp=4", rules="on-foot").play(f"{SECOND}, B: pass, A")
    assert "climb-out" not in plan(player, alone, "A", "move")
    together = Table("1 E8 N hp=4", giant, "1 G8 N hp=4", rules="on-foot").play(f"{SECOND}, B: pass, A")
    together.play(plan(player, together, "A", "move"))
    together.play(plan(player, together, "C", "move"))
    assert apart(together, "B", "D") == apart(together, "B", "E") == 1


@both
@pytest.mark.parametrize(("giants_move", "boards"), [("pass", False), ("forward, forward, pass", True)])
def test_a_raider_goes_back_in_only_when_it_has_no_grab(player, giants_move, boards):
    table = Table("1 F8 N hp=4 pilot=F7", "2 F6 N hp=99", rules="on-foot").play(f"{SECOND}, B: {giants_move}")
    assert plan(player, table, "C", "move").startswith(BOARD) == boards


@both
@pytest.mark.parametrize(("walls", "end"), [("D6 wall, E6 wall", "E8"), ("G6 wall, H6 wall", "G8")])
def test_still_out_of_range_it_comes_up_behind_a_wall(player, walls, end):
    ends = {}
    for rules in ("", "cover"):
        table = Table("1 F10 N hatchet", "2 F1 S missiles", ground=walls, rules=rules).play(SECOND)
        ends[rules] = move(player, table, "A").place[:2]
    assert ends == {"": "F8", "cover": end}


def test_a_wall_screens_nothing_without_the_rule():
    state = Table("1 E8 N", "2 F1 S", ground="D6 wall, E6 wall").match.state
    assert screened(state, state.unit("A").at, state.unit("B").at) == 0


@both
def test_it_fears_an_empty_mecha_that_a_pilot_stands_beside(player):
    table = Table("1 F9 N cannon", "2 F5 S blunderbuss pilot=F4", rules="on-foot").play(FIRST)
    move(player, table, "A")
    assert apart(table) > 3


def mined(rules, *others, rounds=2):
    """B has had a mine on it for some rounds, and has gone a step north. A is to move first."""
    table = Table("1 F6 N cannon stickymines", "2 F5 S missiles", *others, rules=rules)
    table.play("A: stickymines B, mine 1")
    return table.play(", ".join(["B: left, left, left, forward, mine 1"] * (rounds - 1) + [FIRST]))


@both
def test_it_is_warier_of_turning_its_back_on_a_doomed_mecha_whose_pilot_can_grab(player):
    def danger(rules):
        match = Table("1 F6 S", "2 F4 S missiles", rules=rules).play(FIRST).match
        state = evolve(match.state, mines=(Mine("B", due=1),))
        return PLAYERS[player].evaluate_plan(state, match.ask, (PASS,)).danger

    assert danger("on-foot") < danger("")


@both
def test_a_giant_does_not_walk_in_between_two_raiders(player):
    gaps = {}
    for rules in ("", "on-foot"):
        table = Table("1 F6 N hatchet hp=99", "2 F4 S hp=4", "2 G4 S hp=4", rules=rules).play(FIRST)
        move(player, table, "A")
        gaps[rules] = apart(table)
    assert gaps[""] == 1 < gaps["on-foot"]


def test_a_mecha_with_a_mine_on_it_is_not_raided():
    state = Table("1 F6 N", "2 F5 S hp=99", rules="on-foot").match.state
    assert quarry_of(state, state.unit("A"))
    assert quarry_of(evolve(state, mines=(Mine("B", due=3),)), state.unit("A")) is None


@pytest.mark.parametrize(("rules", "rounds"), [("on-foot", 1), ("", 2)])
def test_nobody_is_expected_to_climb_out_early_or_without_the_rule(rules, rounds):
    state = mined(rules, rounds=rounds).match.state
    assert foreseen(state, state.unit("A")) == state


def test_a_mine_settles_less_when_the_sides_one_pilot_can_climb_out():
    def worth(rules):
        state = mined(rules, "2 A1 N", "2 K1 N").match.state
        return stake(state, state.unit("B"), Weights())

    assert worth("one-pilot") < 1 < worth("one-pilot on-foot")


@both
def test_a_pilot_leaves_a_mecha_that_an_enemy_will_reach_first(player):
    table = Table("1 F9 N hp=2 pilot=F6", "2 F3 N pilot=F2", rules="on-foot").play(FIRST)
    assert move(player, table, "C").place == "F7"
