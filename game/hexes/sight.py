"""Cover: a wall, or a hex higher than both ends, on the line between two hexes."""

from functools import lru_cache

from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.lines import between


@lru_cache(maxsize=16384)
def blockers(board: Board, start: Hex, end: Hex, top: int | None = None) -> tuple[Hex, ...]:
    """The first thing in the way: one hex, or the two either side of an edge. Empty if the way is clear.

    `top` is the height of the higher end, if either is off the ground.
    """
    if top is None:
        top = max(board.level_at(start), board.level_at(end))
    for hexes in between(start, end):
        if all(board.ground_at(at).blocks_sight or board.level_at(at) > top for at in hexes):
            return hexes
    return ()


def has_wall(board: Board, hexes: tuple[Hex, ...]) -> bool:
    return any(at in board and board.ground_at(at).blocks_sight for at in hexes)
