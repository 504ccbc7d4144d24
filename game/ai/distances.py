"""How far a unit with no facing has to go."""

from collections.abc import Callable, Collection, Sequence

from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.ground import STICKY
from game.hexes.paths import NO_WAY, Costs, walking_distances
from game.hexes.walking import Gait

# About the steps that are lost in trying to leave mud or sand.
STICKY_STEPS = 2


def costs_of(gait: Gait) -> Costs:
    sticky = tuple((terrain, STICKY_STEPS) for terrain in STICKY if terrain not in gait.sure_on)
    return Costs(level=gait.level, terrain=sticky, leap=gait.leap)


def straight_to(goals: Sequence[Hex]) -> Callable[[Hex], int]:
    return lambda at: min(map(at.distance, goals))


def walk_to(
    board: Board, start: Hex, goals: Sequence[Hex], costs: Costs, blocked: Collection[Hex] = ()
) -> Callable[[Hex], int] | None:
    """The steps from any hex to the nearest goal, round `blocked` if it can. None if `start` has no way."""
    walk = walking_distances(board, goals, costs, blocked)
    if walk[start] == NO_WAY:
        walk = walking_distances(board, goals, costs)
    # More than any walk can cost.
    longest = board.columns * board.rows * (costs.step + costs.level + STICKY_STEPS)
    return (lambda at: min(walk[at], longest)) if walk[start] < NO_WAY else None
