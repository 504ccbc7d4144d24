"""Where the sides start on a map that doesn't say."""

from functools import lru_cache
from itertools import combinations

from attrs import evolve

from game.hexes.areas import largest_area
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.paths import Distances, walking_distances
from game.hexes.terrain import Terrain

# No start is a longer walk than this from the middle, so the fight begins within about three rounds.
FROM_MIDDLE = 5
# With three or more sides, a start nearer the middle than this would be everyone's first target.
SURROUNDED = 3
# Nobody can attack from the start, and most have a round to get ready.
WELL_APART = 8
# Starting in mud is as bad as having this many awkward neighbours.
_BAD_GROUND = 3


@lru_cache(maxsize=16)
def starts_for(board: Board, sides: int) -> tuple[Hex, ...]:
    """The map's own starts, then chosen ones. Fewer than `sides` if the map has no room."""
    # A house or a bridge may stand on a start, and whether they count depends on the rules.
    if not all(map(board.has_footing, board.starts)):
        board = evolve(board, starts=tuple(filter(board.has_footing, board.starts)))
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
    rim = [at for at in near if at.distance(middle) >= SURROUNDED]
    if sides > 2 and len(rim) >= 2 * sides:
        near = rim
    if sides == 2 and not starts and len(near) > 1:
        return _even_pair(board, near, from_middle)
    while len(starts) < sides and (free := [at for at in near if at not in starts]):
        apart = walking_distances(board, starts) if starts else from_middle
        starts.append(max(free, key=lambda at: (apart[at], -abs(at.half_row - half_row))))
    # One or two are already as far from the rest as they can be.
    if sides - len(board.starts) > 2:
        _spread(starts, len(board.starts), near)
    spare = (at for at in board.hexes() if board.has_footing(at) and at not in starts)
    while len(starts) < sides and (at := next(spare, None)):
        starts.append(at)
    return tuple(starts)


def _even_pair(board: Board, near: list[Hex], from_middle: Distances) -> tuple[Hex, Hex]:
    """Two starts that are well apart, and as like each other as can be. The left one comes first."""

    def hindrance(at: Hex) -> int:
        slow = [
            not (board.terrain_at(to) is Terrain.OPEN and board.climb(at, to) == 0) for to in at.neighbours()
        ]
        return sum(slow) + _BAD_GROUND * (board.terrain_at(at) is not Terrain.OPEN)

    hindrances = {at: hindrance(at) for at in near}

    def faults(pair: tuple[Hex, Hex]) -> tuple[int, ...]:
        one, other = pair
        uneven = abs(hindrances[one] - hindrances[other]) + abs(from_middle[one] - from_middle[other])
        uneven += abs(board.level_at(one) - board.level_at(other))
        cramped = max(0, WELL_APART - one.distance(other))
        return 2 * (cramped + uneven) + hindrances[one] + hindrances[other], abs(
            one.half_row - other.half_row
        )

    return min(combinations(sorted(near), 2), key=faults)


def _spread(starts: list[Hex], stated: int, near: list[Hex]) -> None:
    """Starts chosen one by one bunch up, so each moves away from the others until none can do better."""

    def crowding(at: Hex, others: list[Hex]) -> int:
        # Whole numbers, so that every machine breaks ties alike.
        return sum(10**9 // at.distance(other) ** 3 for other in others)

    settled = False
    while not settled:
        settled = True
        for index in range(stated, len(starts)):
            others = starts[:index] + starts[index + 1 :]
            best = min((at for at in near if at not in others), key=lambda at: crowding(at, others))
            if crowding(best, others) < crowding(starts[index], others):
                starts[index], settled = best, False
