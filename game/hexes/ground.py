"""The d6 rolls that the ground asks of anything that walks."""

from typing import NamedTuple

from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.terrain import Terrain

# Those that take a roll to leave.
STICKY = tuple(terrain for terrain in Terrain if terrain.ground.leave_needs)


class Risk(NamedTuple):
    """A roll on the way. Failing one that is `leaving` is being stuck; failing another `loses` points."""

    at: Hex
    terrain: Terrain
    needs: int
    leaving: bool = False
    loses: int = 0


def risks_between(board: Board, start: Hex, end: Hex) -> tuple[Risk, ...]:
    """Of one step or leap, in the order that they are rolled."""
    risks: tuple[Risk, ...] = ()
    if needs := board.ground_at(start).leave_needs:
        risks += (Risk(start, board.terrain_at(start), needs, leaving=True),)
    if (ground := board.ground_at(end)).enter_needs:
        risks += (Risk(end, board.terrain_at(end), ground.enter_needs, loses=ground.enter_loses),)
    return risks
