"""Whole games under every mix of the optional rules. A match refuses any move that is not on offer."""

from itertools import combinations

import pytest

from game.ai.autopilot import Autopilot
from game.engine.match import Match
from game.engine.rulebook import Over, Roll
from game.engine.scenario import Scenario, muster
from game.engine.setup import Side
from game.rules.bolly.optional import NAMES
from tests.hexes.boards import board_with
from tests.rules.bolly.table import BOLLY

MIXES = [rules for count in range(len(NAMES) + 1) for rules in combinations(NAMES, count)]
GROUND = "D4 wall, C3 2, C4 1, E4 water, D5 mud, E2 gorge, B5 sand"
BOARD = board_with(GROUND, columns=7, rows=7, starts="A1 G7 G1 A7 D1 D7")


def finish(sides, rules, mecha, seed):
    match = Match(BOLLY, muster(Scenario(BOARD, sides, rules=rules, mecha=mecha), BOLLY, seed), seed)
    autopilot = Autopilot(match)
    while not isinstance(match.ask, Over):
        match.answer(match.seeded_dice() if isinstance(match.ask, Roll) else autopilot.move())
        assert BOLLY.fault(match.state) is None
    return match.ask


@pytest.mark.parametrize("rules", MIXES, ids="+".join)
def test_all_three_players_finish_a_game(rules):
    sides = tuple(map(Side, ("normal", "rush", "random")))
    assert len(finish(sides, rules, 2, MIXES.index(rules)).winners) <= 1


def test_six_sides_in_teams_finish_a_game_with_every_rule():
    sides = tuple(Side(player, team=team) for player in ("normal", "rush", "random") for team in (1, 2))
    assert sorted(finish(sides, NAMES, 1, 0).winners) in ([1, 3, 5], [2, 4, 6])


@pytest.mark.parametrize("seed", range(3))
def test_two_that_could_both_hide_fight_it_out(seed):
    assert finish((Side("normal"),) * 2, ("cover",), 1, seed).why != "stalemate"
