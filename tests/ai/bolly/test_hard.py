"""`hard`'s search. Its habits are in test_positions.py."""

import subprocess
import sys

import pytest

from benchmarks.tuning.tuner import TUNABLE, nudged, trial
from game.ai.bolly import PLAYERS
from game.ai.bolly.search import open_ground
from game.ai.bolly.search.endgame import Endgame
from game.ai.bolly.weights import HardWeights
from game.engine.rng import Rng
from game.hexes.coords import FACINGS, Hex
from game.rules.bolly.cards import PUNCH, SPECIALS, WEAPONS
from game.rules.bolly.movement import reach
from game.rules.bolly.state import Stride
from tests.ai.bolly.asking import plan
from tests.rules.bolly.table import Table

HARD = PLAYERS["hard"]


def endgame(table):
    state = table.match.state
    return Endgame(state, state.unit("A"), state.unit("B"), HardWeights())


def test_open_ground_agrees_with_the_rulebook_on_distance_and_arcs():
    here = Hex(20, 20)
    mine = [Stride(here, way, 0) for way in FACINGS]
    theirs = [Stride(at, way, 0) for at in here.within(7) if at != here for way in FACINGS]
    for me, row in zip(mine, open_ground.layouts(mine, theirs)[0], strict=True):
        for foe, layout in zip(theirs, row, strict=True):
            assert open_ground.DISTANCE[layout] == here.distance(foe.at)
            assert open_ground.IN_ARC[layout] == here.in_arc(me.facing, foe.at)
            assert open_ground.IN_THEIR_ARC[layout] == foe.at.in_arc(foe.facing, here)


@pytest.mark.parametrize("special", ["armour", "more-engine", "jump-jets"])
def test_a_move_on_open_ground_reaches_what_the_rulebook_allows(special):
    state = Table(f"1 F6 NE {special}", "2 G5 S").match.state
    unit, enemy = state.units
    start = open_ground.layouts([unit.stride], [enemy.stride])[0].item()
    allowed = open_ground.layouts([route.end for route in reach(state, unit).values()], [enemy.stride])[0]
    near = open_ground.LAYOUTS[open_ground.DISTANCE <= 6]
    reached = open_ground.best_move(open_ground.LAYOUTS[:, None] == near, open_ground.Speed.of(unit))[start]
    assert set(near[reached]) == set(allowed.flat)


def test_an_endgame_counts_the_dice():
    """Both are sure to hit. B's blow is sure to kill, so a kill by A makes a draw, which is half a win."""
    chances = endgame(Table("1 F6 N hatchet can-opener hp=1", "2 F5 S hatchet hp=3"))
    assert chances.attacking(WEAPONS["hatchet"]) == pytest.approx(4 / 6 / 2)
    assert chances.attacking(PUNCH) == 0
    assert chances.attacking(SPECIALS["can-opener"].attack) == pytest.approx(1 / 6)


def test_an_endgame_knows_that_a_spin_calls_off_a_shot():
    chances = endgame(Table("1 F6 N rocket-fists hp=1", "2 F5 S blunderbuss hp=1"))
    assert chances.attacking(WEAPONS["rocket-fists"]) == pytest.approx(1)
    assert chances.attacking(PUNCH) == pytest.approx(0.5)


def test_about_to_lose_it_gambles_on_the_can_opener():
    table = Table("1 F6 N cannon can-opener hp=1", "2 F5 S hatchet hp=3")
    assert plan("hard", table, "A", "declare") == "can-opener B"


def test_it_wears_out_a_dodge_with_a_punch_and_keeps_its_blunderbuss_loaded():
    table = Table("1 F6 N blunderbuss", "2 F5 S cannon super-dodge")
    assert plan("hard", table, "A", "declare") == "punch B"


def test_it_plays_the_plan_that_it_weighs_best_and_scores_it_alike():
    table = Table("1 F9 N", "1 C9 N hatchet", "2 F3 S harpoon", "2 H3 S missiles")
    table.options("A", "move")
    state, ask = table.match.state, table.match.ask
    best, *others = HARD.weigh(state, ask)
    assert HARD(state, ask, Rng(0)) == best.plan
    assert HARD.evaluate_plan(state, ask, best.plan) == best.terms
    assert best.terms.total > others[-1].terms.total


def test_listing_the_players_does_not_load_numpy():
    code = "import sys, game.ai.bolly; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_tuner_nudges_only_the_named_weights_and_leaves_no_player_behind():
    weights = nudged({"danger": 1, "spare": -1})
    assert weights.danger > TUNABLE["danger"]
    assert weights.spare < TUNABLE["spare"]
    assert weights.kill == TUNABLE["kill"]
    players = dict(PLAYERS)
    assert trial(["danger"], 1, 1, 2).keys() == {"danger"}
    assert players == PLAYERS
