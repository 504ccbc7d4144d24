"""tcod's distances, against searches plain enough to trust."""

import heapq

from hypothesis import given
from hypothesis import strategies as st

from game.hexes.areas import largest_area
from game.hexes.board import Board
from game.hexes.coords import FACINGS, Hex
from game.hexes.paths import NO_WAY, Costs, walking_distances
from game.hexes.terrain import Terrain
from game.hexes.walking import has_direct_walk
from tests.hexes.boards import board_with, boards


def footing(board):
    return [at for at in board.hexes() if board.terrain_at(at) not in (Terrain.WALL, Terrain.GORGE)]


def breadth_first(board, goals):
    ground, steps, queue = set(footing(board)), dict.fromkeys(goals, 0), list(goals)
    for at in queue:
        for beside in ground.intersection(at.neighbours()) - steps.keys():
            if abs(board.level_at(at) - board.level_at(beside)) <= 1:
                steps[beside] = steps[at] + 1
                queue.append(beside)
    return steps


def cheapest(board, goal, costs):
    """Outwards from the goal, paying for the terrain of each hex reached."""
    ground, best, heap = set(footing(board)), {}, [(0, goal)]
    while heap:
        cost, at = heapq.heappop(heap)
        if at in best:
            continue
        best[at] = cost
        for facing in FACINGS:
            leaps = board.terrain_at(at.ahead(facing)) is Terrain.GORGE
            to = at.ahead(facing, 2 if leaps else 1)
            climb = abs(board.level_at(at) - board.level_at(to))
            if to in ground and climb <= 1:
                extra = climb * costs.level + dict(costs.terrain).get(board.terrain_at(to), 0)
                heapq.heappush(heap, (cost + (costs.leap if leaps else costs.step) + extra, to))
    return best


def all_of(distances):
    return {at: distances[at] for at in distances.reached()}


@given(boards(), st.data())
def test_walking_distances_match_a_breadth_first_search(board, data):
    goals = data.draw(st.lists(st.sampled_from(footing(board)), min_size=1, max_size=3, unique=True))
    distances, expected = walking_distances(board, goals), breadth_first(board, goals)
    assert [distances[at] for at in board.hexes()] == [expected.get(at, NO_WAY) for at in board.hexes()]
    assert distances.reached(2) == [at for at in board.hexes() if expected.get(at, 3) <= 2]


@given(boards(), st.data())
def test_costs_of_levels_terrain_and_leaps_match_a_plain_search(board, data):
    goal = data.draw(st.sampled_from(footing(board)))
    costs = Costs(step=2, level=3, terrain=((Terrain.WATER, 1), (Terrain.MUD, 4)), leap=5)
    assert all_of(walking_distances(board, [goal], costs)) == cheapest(board, goal, costs)


def test_a_leap_counts_only_for_the_bank_with_a_run_up():
    board, costs = board_with("A3 gorge", columns=1, rows=7), Costs(leap=1, run_up=3)
    assert walking_distances(board, [Hex(1, 1)], costs)[Hex(1, 7)] == 5
    assert walking_distances(board, [Hex(1, 7)], costs)[Hex(1, 1)] == NO_WAY


def test_there_is_no_way_off_the_board():
    distances = walking_distances(Board.flat(3, 3), [Hex(1, 1)])
    assert {distances[at] for at in (Hex(0, 1), Hex(1, 0), Hex(4, 1), Hex(1, 4))} == {NO_WAY}


def test_a_board_with_no_step_to_take():
    assert all_of(walking_distances(Board.flat(1, 1), [Hex(1, 1)])) == {Hex(1, 1): 0}


@given(boards())
def test_the_largest_area_is_all_that_can_be_walked_to_and_none_is_larger(board):
    area = largest_area(board)
    assert set(area) == set(breadth_first(board, area[:1]))
    assert len(area) == max(len(breadth_first(board, [at])) for at in footing(board))


@given(boards(), st.data())
def test_a_blocked_hex_is_as_good_as_a_wall(board, data):
    goal, *blocked = data.draw(st.lists(st.sampled_from(footing(board)), min_size=1, max_size=4, unique=True))
    terrain = tuple(Terrain.WALL if at in blocked else board.terrain_at(at) for at in board.hexes())
    walled, costs = (
        Board(board.columns, board.rows, terrain, board.levels),
        Costs(leap=2, run_up=1, jump=2, jump_cost=5),
    )
    found, expected = (
        walking_distances(board, [goal], costs, blocked),
        walking_distances(walled, [goal], costs),
    )
    assert [found[at] for at in board.hexes()] == [expected[at] for at in board.hexes()]


@given(boards(), st.data())
def test_a_direct_walk_is_as_short_as_the_straight_line(board, data):
    goal = data.draw(st.sampled_from(footing(board)))
    direct = [at for at in footing(board) if has_direct_walk(board, at, goal)]
    steps = breadth_first(board, [goal])
    assert goal in direct
    assert [steps[at] for at in direct] == [at.distance(goal) for at in direct]
