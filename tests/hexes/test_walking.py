from hypothesis import given, settings

from game.hexes.coords import parse_hex
from game.hexes.paths import Costs, walking_distances
from game.hexes.walking import Gait, nearest_free, walks
from tests.hexes.boards import board_with, boards


@settings(max_examples=30, derandomize=True, deadline=None)
@given(boards())
def test_the_shortest_walks_are_the_pathfinders(board):
    start = next(filter(board.has_footing, board.hexes()))
    far = walking_distances(board, [start], Costs(level=1))
    found = walks(board, (), start, Gait(), 6)
    assert {at: ways[0].steps for at, ways in found.items()} == {at: far[at] for at in far.reached(6)}


def test_the_nearest_free_hexes_skip_walls_and_units_and_run_out():
    board = board_with("A2 wall", columns=1, rows=5)
    found = nearest_free(board, [parse_hex("A3")], parse_hex("A1"), 4)
    assert list(map(str, found)) == ["A1", "A4", "A5"]
