from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.hexes.areas import largest_area
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.paths import NO_WAY, walking_distances
from game.hexes.starts import starts_for
from tests.hexes.boards import board_with, boards


def test_the_maps_own_starts_come_first():
    board = board_with(starts="B6 J6 F1")
    assert starts_for(board, 2) == board.starts[:2]
    assert starts_for(board, 5)[:3] == board.starts


@given(boards(), st.integers(2, 6))
def test_chosen_starts_have_footing_and_can_reach_each_other_if_there_is_room(board, sides):
    starts = starts_for(board, sides)
    assert len(set(starts)) == len(starts) == min(sides, sum(map(board.has_footing, board.hexes())))
    assert all(map(board.has_footing, starts))
    if len(largest_area(board)) >= sides:
        assert all(walking_distances(board, starts[:1])[at] < NO_WAY for at in starts)


@pytest.mark.parametrize("sides", range(2, 7))
@pytest.mark.parametrize("board", [Board.flat(11, 9), Board.flat(60, 60), board_with("", 11, 9, "B5 J5")])
def test_starts_are_well_apart_but_the_fight_comes_soon(board, sides):
    apart = [one.distance(other) for one, other in combinations(starts_for(board, sides), 2)]
    assert min(apart) >= 4
    assert max(apart) <= 12


@pytest.mark.parametrize("sides", range(3, 7))
@pytest.mark.parametrize("stated", ["", "B5 J5"])
def test_no_side_starts_in_the_middle_of_the_others(stated, sides):
    assert all(at.distance(Hex(6, 5)) >= 4 for at in starts_for(board_with("", 11, 9, stated), sides))


@pytest.mark.parametrize("sides", [3, 4])
def test_added_starts_are_as_far_from_side_1_as_from_side_2(sides):
    one, two, *added = starts_for(board_with("", 11, 9, "B5 J5"), sides)
    assert [one.distance(at) for at in added] == [two.distance(at) for at in added]


def test_a_map_with_no_footing_has_no_starts():
    assert starts_for(board_with("A1 wall, A2 gorge", columns=1, rows=2), 2) == ()


def test_two_chosen_starts_are_alike_where_the_ground_allows():
    board = board_with("A5 mud, B5 mud, A6 mud, B6 open 1, K5 water, J4 wall", 11, 9)
    one, two = starts_for(board, 2)
    assert one.distance(two) == 8
    for at in (one, two, *one.neighbours(), *two.neighbours()):
        assert (board.terrain_at(at), board.level_at(at)) == ("open", 0)
