"""The maps that ship are fair, joined up and roomy."""

from itertools import combinations

import pytest

from game.bundled import bundled
from game.engine.scenario import Scenario, muster
from game.engine.setup import MOST_MECHA, Side
from game.hexes.areas import largest_area
from game.hexes.coords import FACINGS, Hex
from game.hexes.paths import walking_distances
from game.hexes.terrain import Terrain
from game.storage.maps import load_map
from tests.rules.bolly.table import BOLLY

NAMES = sorted(path.stem for path in bundled("maps").glob("*.hexmap"))


@pytest.fixture(params=NAMES)
def board(request):
    return load_map(request.param).board


def mirrored(board, at):
    return Hex(board.columns + 1 - at.column, at.row)


def ground(board, at):
    return board.terrain_at(at), board.level_at(at)


def mustered(board, sides, mecha):
    return muster(Scenario(board, (Side(),) * sides, mecha=mecha), BOLLY, seed=0).units


@pytest.mark.parametrize("name", NAMES)
def test_it_loads_without_warnings_and_introduces_itself(name):
    loaded = load_map(name)
    assert loaded.warnings == ()
    assert loaded.board.name
    assert 0 < len(loaded.board.notes) <= 72


def test_left_mirrors_right(board):
    # With an even number of columns, the mirror would swap high columns and low ones.
    assert board.columns % 2
    assert all(ground(board, at) == ground(board, mirrored(board, at)) for at in board.hexes())


@pytest.mark.parametrize("mecha", [1, 2, 5, MOST_MECHA])
def test_two_sides_line_up_as_mirror_images(board, mecha):
    units = mustered(board, 2, mecha)
    left = [(mirrored(board, unit.at), FACINGS[-unit.facing]) for unit in units[:mecha]]
    assert left == [(unit.at, unit.facing) for unit in units[mecha:]]


def test_every_hex_with_footing_can_be_walked_to(board):
    assert list(largest_area(board)) == list(filter(board.has_footing, board.hexes()))


def test_any_two_starts_are_a_short_walk_apart_but_out_of_a_harpoons_reach(board):
    for one, other in combinations(board.starts, 2):
        assert 4 < one.distance(other) <= walking_distances(board, [one])[other] <= 12


@pytest.mark.parametrize("sides", range(3, 7))
def test_more_sides_find_room_too(board, sides):
    for one, other in combinations(mustered(board, sides, 1), 2):
        assert one.at.distance(other.at) >= 4


def test_twelve_a_side_stand_near_their_start(board):
    for unit in mustered(board, len(board.starts), MOST_MECHA):
        assert walking_distances(board, [board.starts[unit.side - 1]])[unit.at] <= 3


def test_between_them_they_use_every_terrain_and_levels():
    boards = [load_map(name).board for name in NAMES]
    assert {kind for board in boards for kind in board.terrain} == set(Terrain)
    assert {level for board in boards for level in board.levels} >= {0, 1, 2}


def test_the_canyon_can_be_leapt_in_the_first_round():
    board = load_map("canyon").board
    unit = mustered(board, 2, 1)[0]
    ahead = [ground(board, unit.at.ahead(unit.facing, steps)) for steps in range(6)]
    assert ahead == [(Terrain.OPEN, 0)] * 4 + [(Terrain.GORGE, 0), (Terrain.OPEN, 0)]


def test_the_rumble_looks_the_same_from_each_of_its_six_starts():
    board, middle = load_map("rumble").board, Hex(7, 7)

    def turned(at):
        dq, dr = middle.offset_to(at)
        return middle.shifted(-dr, dq + dr)

    assert all(ground(board, at) == ground(board, turned(at)) for at in board.hexes())
    assert len(board.starts) == 6
    assert set(map(turned, board.starts)) == set(board.starts)
    assert {turned(turned(at)) for at in board.starts[:3]} == set(board.starts[:3])
