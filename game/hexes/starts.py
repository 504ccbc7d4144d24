"""Where the sides start on a map that doesn't say."""

from functools import lru_cache

from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.paths import largest_area, walking_distances

# No start is a longer walk than this from the middle, so the fight begins within about three rounds.
FROM_MIDDLE = 5


@lru_cache(maxsize=16)
def starts_for(board: Board, sides: int) -> tuple[Hex, ...]:
    """The map's own starts, then chosen ones. Fewer than `sides` if the map has no room."""
    starts = list(board.starts[:sides])
    if len(starts) == sides:
        return tuple(starts)
    area = walking_distances(board, starts[:1]).reached() if starts else list(largest_area(board))
    if not area:
        return ()
    anchors = starts or area
    column = sum(at.column for at in anchors) / len(anchors)
    half_row = sum(at.half_row for at in anchors) / len(anchors)
    middle = min(area, key=lambda at: 3 * (at.column - column) ** 2 + (at.half_row - half_row) ** 2)
    from_middle = walking_distances(board, [middle])
    near = from_middle.reached(FROM_MIDDLE)
    while len(starts) < sides and (free := [at for at in near if at not in starts]):
        apart = walking_distances(board, starts) if starts else from_middle
        starts.append(max(free, key=lambda at: (apart[at], -abs(at.half_row - half_row))))
    spare = (at for at in board.hexes() if board.has_footing(at) and at not in starts)
    while len(starts) < sides and (at := next(spare, None)):
        starts.append(at)
    return tuple(starts)
