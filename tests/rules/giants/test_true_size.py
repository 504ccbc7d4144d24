"""The rule `true-size`, by the source's numbers."""

import pytest
from attrs import evolve

from game.engine.data import Data
from game.hexes.board import Board
from game.hexes.coords import parse_hex
from game.hexes.terrain import Terrain
from game.rules.giants.robot import CREWS, crew_needed, size_run_by
from game.rules.giants.rulebook import RULEBOOK
from game.rules.giants.workshop import WORKSHOP
from tests.rules.giants.table import FOX, Table, robot
from tests.rules.giants.test_crowded_playouts import kinds_seen

RULES = ("true-size",)


def test_size_five_is_five_times_as_fast_in_a_straight_line():
    table = Table((1, robot(speed=2), "A1"), (2, robot(), "C1"), board=Board.flat(3, 20), rules=RULES)
    assert [move for move in table.play("dash").options if "sprint" in move][-1] == "sprint A11"
    assert table.play("sprint A11")["A"].at == parse_hex("A11")


@pytest.mark.parametrize("terrain", [Terrain.WATER, Terrain.WALL, Terrain.GORGE])
def test_a_sprint_stops_short_of_bad_ground_and_is_a_whole_dash(terrain):
    board = Board.flat(3, 20).with_terrain({parse_hex("A6"): terrain})
    table = Table((1, robot(speed=2), "A1"), (2, robot(), "C1"), board=board, rules=RULES).play("dash")
    assert [move for move in table.options if "sprint" in move] == ["sprint A4", "sprint A5"]
    assert not any("sprint" in move for move in table.play("walk A2").options)


@pytest.mark.parametrize(("rules", "left"), [((), 5), (RULES, 0)])
def test_one_attack_can_take_all_its_sp(rules, left):
    table = Table((1, robot(25), "C4"), (2, FOX, "C5"), rules=rules).play("punch B", "brace B", "6 " * 12)
    assert table["B"].sp == left


def test_ten_heroic_pilots_run_size_5120():
    assert not WORKSHOP.appraise(robot(5120)).legal
    assert not WORKSHOP.appraise(robot(5121), RULES).legal
    appraisal = WORKSHOP.appraise(robot(5120), (*RULES, "crew=heroic"))
    assert (appraisal.legal, appraisal.derived["crew"]) == (True, 10)
    table = Table((1, robot(5120), "C4"), (2, robot(2560), "C5"), rules=(*RULES, "crew=heroic"))
    # Power 2, the pilot 1, the punch 2 and the crew 3, all twice over.
    assert table.play("punch B", "brace B").ask.dice == 16


def test_size_never_multiplies_by_more_than_a_hundred():
    table = Table((1, robot(5120), "C4"), (2, "person", "C5"), rules=(*RULES, "crew=heroic"))
    assert table.play("punch B").ask.dice == 800


@pytest.mark.parametrize(("scale", "crew", "dice"), [("heroic", 5, 7), ("even", 10, 8), ("warship", 512, 14)])
def test_each_crew_scale_rolls_its_own_dice_in_three_actions(scale, crew, dice):
    table = Table((1, robot(100), "C4"), (2, robot(100), "C5"), rules=(*RULES, f"crew={scale}"))
    assert (table["A"].crew, table["A"].actions) == (crew, 3)
    assert table.play("punch B", "brace B").ask.dice == dice


@pytest.mark.parametrize(("scale", "size"), [("warship", 30), ("even", 40), ("heroic", 80)])
def test_four_pilots_run_only_so_much_of_a_robot(scale, size):
    setup = Table((1, robot(100), "C4"), (2, FOX, "C5"), rules=(*RULES, f"crew={scale}")).state.setup
    short = evolve(setup.units[0], extras=Data({"pilots": 4}))
    assert RULEBOOK.start(evolve(setup, units=(short, setup.units[1]))).unit("A").robot.size == size


@pytest.mark.parametrize("scale", CREWS)
def test_a_crew_runs_the_biggest_size_that_needs_no_more(scale):
    rules = [f"crew={scale}"]
    for crew in range(1, 20):
        size = size_run_by(crew, rules)
        assert crew_needed(size, rules) <= crew < crew_needed(size + 1, rules)


def at_a_pod():
    units = (1, robot(20, pilot={"coolness": 3, "heart": 1}), "C4"), (1, "pod", "C5"), (1, "pod", "M1")
    return Table(*units, (2, "person", "F4"), rules=RULES).play("dig B", "6 " * 10)


def test_a_pilot_gets_out_to_open_what_a_giant_cannot_and_gets_back_in():
    table = at_a_pod()
    assert "open B" not in table.options
    assert table.play("get-out", "open B").ask.dice == 3
    table.play("4", "walk E4", "walk D4", "punch A", "6")
    assert (table["B"].status, table["A"].sp) == ("opened", 3)
    table.play("walk C3")
    assert parse_hex("C4") in table.state.taken()
    table.play("get-in")
    assert (table["A"].at, table["A"].sp, table["A"].robot.size) == (parse_hex("C4"), 16, 20)
    assert "get-out" not in table.options
    assert table.play("pass", "pass", "get-out")["A"].sp == 3


def test_random_games_at_a_pod():
    seen, rare = set(), {"got-out", "got-in", "sprinted"}
    for seed in range(40):
        if not seen >= rare:
            seen |= kinds_seen(at_a_pod(), seed)
    assert seen >= rare
