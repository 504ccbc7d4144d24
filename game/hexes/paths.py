"""Walking distances, on tcod. It is imported on first use: loading it would double the start-up time."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from game.hexes.board import HIGHEST_STEP, NO_FOOTING, Board, Terrain
from game.hexes.coords import FACINGS, Hex

if TYPE_CHECKING:
    import numpy as np
    import tcod.path
    from numpy.typing import NDArray

NO_WAY = 2**31 - 1


class Costs(NamedTuple):
    """What a walk counts. The default counts hexes."""

    step: int = 1
    level: int = 0
    terrain: tuple[tuple[Terrain, int], ...] = ()
    # The cost of crossing one gorge hex in a straight line, or 0 if gorges stop the walk.
    leap: int = 0
    # Open hexes needed in line on each bank of a leap.
    run_up: int = 0


HEXES = Costs()


class Distances:
    """How far each hex is from the nearest of some goals; `NO_WAY` where there is no walk."""

    def __init__(self, board: Board, steps: Sequence[int]) -> None:
        self._board = board
        self._steps = steps

    def __getitem__(self, at: Hex) -> int:
        return self._steps[self._board.index(at)] if at in self._board else NO_WAY

    def reached(self, most: int = NO_WAY - 1) -> list[Hex]:
        """Row by row."""
        import numpy as np

        rows, columns = np.divmod(np.flatnonzero(np.asarray(self._steps) <= most), self._board.columns)
        return [Hex(column + 1, row + 1) for row, column in zip(rows.tolist(), columns.tolist(), strict=True)]


def walking_distances(board: Board, goals: Iterable[Hex], costs: Costs = HEXES) -> Distances:
    """Units are ignored: they move."""
    return _distances(board, frozenset(goals), costs)


@lru_cache(maxsize=128)
def _distances(board: Board, goals: frozenset[Hex], costs: Costs) -> Distances:
    import tcod.path

    graph = _graph(board, costs)
    if graph is None:
        return Distances(board, [0 if at in goals else NO_WAY for at in board.hexes()])
    finder = tcod.path.Pathfinder(graph)
    for goal in goals:
        finder.add_root((goal.row - 1, goal.column - 1))
    finder.resolve()
    return Distances(board, finder.distance.ravel().data)


@lru_cache(maxsize=8)
def _graph(board: Board, costs: Costs) -> tcod.path.CustomGraph | None:
    """None if no step can be taken anywhere, since tcod needs at least one edge."""
    import numpy as np
    import tcod.path

    shape = (board.rows, board.columns)
    numbers = {kind: number for number, kind in enumerate(Terrain)}
    terrain = np.array([numbers[kind] for kind in board.terrain], dtype=np.int16).reshape(shape)
    levels = np.array(board.levels, dtype=np.int16).reshape(shape)
    footing = ~np.isin(terrain, [numbers[kind] for kind in NO_FOOTING])
    extra = np.array([dict(costs.terrain).get(kind, 0) for kind in Terrain], dtype=np.int16)[terrain]
    margin = costs.run_up + 2

    def padded(grid: NDArray[np.generic]) -> NDArray[np.int16]:
        return np.pad(grid.astype(np.int16), margin)

    def beside(grid: NDArray[np.int16], origin: Hex, other: Hex) -> NDArray[np.int16]:
        top, left = margin + other.row - origin.row, margin + other.column - origin.column
        return grid[top : top + board.rows, left : left + board.columns]

    wide_footing, wide_levels = padded(footing), padded(levels)
    wide_gorge = padded(terrain == numbers[Terrain.GORGE])
    graph, any_edge = tcod.path.CustomGraph(shape), False
    strides = [(1, costs.step), (2, costs.leap)] if costs.leap else [(1, costs.step)]
    # Odd and even columns have different neighbours, so each has its own edges.
    for origin in (Hex(1, 1), Hex(2, 1)):
        here = footing & (np.arange(1, board.columns + 1) % 2 == origin.column % 2)
        for facing in FACINGS:
            for length, cost in strides:
                end = origin.ahead(facing, length)
                allowed = here & (beside(wide_footing, origin, end) == 1)
                if length == 2:
                    allowed &= beside(wide_gorge, origin, origin.ahead(facing)) == 1
                    # The search runs out from the goal, so the run-up lies beyond the far bank.
                    for back in range(costs.run_up):
                        allowed &= beside(wide_footing, origin, end.ahead(facing, back + 1)) == 1
                        allowed &= beside(wide_levels, origin, end.ahead(facing, back + 1)) == beside(
                            wide_levels, origin, end
                        )
                climb = np.abs(beside(wide_levels, origin, end) - levels)
                for height in range(HIGHEST_STEP + 1):
                    condition = allowed & (climb == height)
                    if condition.any():
                        any_edge = True
                        graph.add_edge(
                            (end.row - origin.row, end.column - origin.column),
                            cost=extra + np.int16(cost + height * costs.level),
                            condition=condition.astype(np.int8),
                        )
    return graph if any_edge else None


@lru_cache(maxsize=4)
def largest_area(board: Board) -> tuple[Hex, ...]:
    """The biggest set of hexes that can all be walked between, row by row.

    One flood fill: a search from each of a broken map's thousands of areas would take quadratic time.
    """
    columns, rows, levels = board.columns, board.rows, board.levels
    unseen = [kind not in NO_FOOTING for kind in board.terrain]
    steps = [
        [(beside.column - origin.column, beside.row - origin.row) for beside in origin.neighbours()]
        for origin in (Hex(1, 1), Hex(2, 1))
    ]
    largest: list[int] = []
    for first in range(len(unseen)):
        if not unseen[first]:
            continue
        unseen[first], area = False, [first]
        for index in area:
            y, x = divmod(index, columns)
            for dx, dy in steps[x % 2]:
                other = index + dy * columns + dx
                on_board = 0 <= x + dx < columns and 0 <= y + dy < rows
                if on_board and unseen[other] and abs(levels[other] - levels[index]) <= HIGHEST_STEP:
                    unseen[other] = False
                    area.append(other)
        largest = max(largest, area, key=len)
    return tuple(Hex(index % columns + 1, index // columns + 1) for index in sorted(largest))
