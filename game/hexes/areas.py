"""Which hexes can be walked between, by flood fill. Unlike `paths`, it needs no tcod."""

from collections.abc import Iterator
from functools import lru_cache

from game.hexes.board import HIGHEST_STEP, Board
from game.hexes.coords import Hex


class _FloodFill:
    """A hex is filled only once, so finding all of a broken map's thousands of areas takes linear time."""

    def __init__(self, board: Board) -> None:
        # A margin all round saves asking where the edge is. It keeps the width even, and so the stagger.
        self._width = board.columns + 2 + board.columns % 2
        # The level of each hex that has footing and is not yet filled.
        self._levels: list[int | None] = [None] * (self._width * (board.rows + 2))
        for row in range(board.rows):
            cells = slice(row * board.columns, (row + 1) * board.columns)
            first = self.index(Hex(1, row + 1))
            self._levels[first : first + board.columns] = [
                level if terrain.ground.footing else None
                for terrain, level in zip(board.terrain[cells], board.levels[cells], strict=True)
            ]
        self._steps = [
            [self.index(beside) - self.index(at) for beside in at.neighbours()]
            for at in (Hex(2, 1), Hex(1, 1))
        ]

    def index(self, at: Hex) -> int:
        return at.row * self._width + at.column

    def hexes(self, indexes: list[int]) -> list[Hex]:
        return [Hex(index % self._width, index // self._width) for index in sorted(indexes)]

    def fill(self, first: int) -> Iterator[int]:
        """Nearest first."""
        levels = self._levels
        queue = [] if (level := levels[first]) is None else [(first, level)]
        levels[first] = None
        for here, level in queue:
            yield here
            for step in self._steps[here % 2]:
                other = levels[here + step]
                if other is not None and abs(other - level) <= HIGHEST_STEP:
                    levels[here + step] = None
                    queue.append((here + step, other))

    def areas(self) -> Iterator[list[int]]:
        return (list(self.fill(index)) for index, level in enumerate(self._levels) if level is not None)


def areas(board: Board) -> list[list[Hex]]:
    """Each set of hexes that can all be walked between, row by row."""
    flood = _FloodFill(board)
    return [flood.hexes(area) for area in flood.areas()]


@lru_cache(maxsize=4)
def largest_area(board: Board) -> tuple[Hex, ...]:
    flood = _FloodFill(board)
    return tuple(flood.hexes(max(flood.areas(), key=len, default=[])))


def cut_off(board: Board, start: Hex, goals: list[Hex]) -> list[Hex]:
    """The goals with no walk from `start`. The search stops once it has met them all."""
    flood = _FloodFill(board)
    wanted = {flood.index(at): at for at in goals}
    for index in flood.fill(flood.index(start)):
        if wanted.pop(index, None) and not wanted:
            break
    return list(wanted.values())


def can_leave(board: Board, at: Hex) -> bool:
    return board.has_footing(at) and any(board.climb(at, to) is not None for to in at.neighbours())
