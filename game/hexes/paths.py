"""Walking distances, on tcod. It is imported on first use: loading it would double the start-up time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from game.hexes.board import BEYOND_THE_EDGE, HIGHEST_STEP, Board
from game.hexes.coords import FACINGS, Facing, Hex
from game.hexes.terrain import Terrain

if TYPE_CHECKING:
    import numpy as np
    import tcod.path
    from numpy.typing import NDArray

NO_WAY = 2**31 - 1


class Costs(NamedTuple):
    """What a walk counts. The default counts hexes."""

    step: int = 1
    level: int = 0
    # Added for each hex of the terrain that is walked out of.
    terrain: tuple[tuple[Terrain, int], ...] = ()
    # The cost of crossing one gorge hex in a straight line, or 0 if gorges stop the walk.
    leap: int = 0
    # Steps in line before a leap, and the most levels that they and the leap may climb in all.
    run_up: int = 0
    leap_levels: int = HIGHEST_STEP
    # How far a jump goes, over anything, and what it costs.
    jump: int = 0
    jump_cost: int = 1


HEXES = Costs()


class _Link(NamedTuple):
    """One kind of stride, with its cost from each hex: 0 where it can't be taken. A jump has no facing."""

    facing: Facing | None
    down: int
    across: int
    costs: NDArray[np.int16]
    # The hexes that it treads before its last, as rows down and columns across from its first.
    treads: tuple[tuple[int, int], ...]


class Distances:
    """How far each hex is from the nearest of some goals; `NO_WAY` where there is no walk."""

    def __init__(self, board: Board, steps: Sequence[int], links: Sequence[_Link]) -> None:
        self._board = board
        self._steps = steps
        self._links = links

    def __getitem__(self, at: Hex) -> int:
        return self._steps[self._board.index(at)] if at in self._board else NO_WAY

    def ways_from(self, at: Hex) -> list[Facing]:
        """The facings in which a shortest walk sets off. None at a goal, or where there is no walk."""
        index, ways = self._board.index(at), list[Facing]()
        for facing, down, across, costs, _ in self._links:
            cost = costs.item(index)
            if cost and self._steps[index + down * self._board.columns + across] + cost == self._steps[index]:
                ways += FACINGS if facing is None else [facing]
        return sorted(set(ways))

    def reached(self, most: int = NO_WAY - 1) -> list[Hex]:
        """Row by row."""
        import numpy as np

        rows, columns = np.divmod(np.flatnonzero(np.asarray(self._steps) <= most), self._board.columns)
        return [Hex(column + 1, row + 1) for row, column in zip(rows.tolist(), columns.tolist(), strict=True)]


def load_pathfinder() -> None:
    """Pays for the import now, so that the first search is as quick as the rest."""
    import tcod.path  # noqa: F401


def walking_distances(
    board: Board, goals: Iterable[Hex], costs: Costs = HEXES, blocked: Iterable[Hex] = ()
) -> Distances:
    """No walk treads on a `blocked` hex, unless it ends there."""
    return _distances(board, frozenset(goals), costs, frozenset(blocked))


@lru_cache(maxsize=128)
def _distances(board: Board, goals: frozenset[Hex], costs: Costs, blocked: frozenset[Hex]) -> Distances:
    import tcod.path

    graph, links = _graph(board, costs)
    # tcod needs at least one edge.
    if not links:
        return Distances(board, [0 if at in goals else NO_WAY for at in board.hexes()], links)
    if blocked:
        graph = _linked(board, [_avoiding(board, link, blocked) for link in links])
    finder = tcod.path.Pathfinder(graph)
    for goal in goals:
        finder.add_root((goal.row - 1, goal.column - 1))
    finder.resolve()
    return Distances(board, finder.distance.ravel().data, links)


@lru_cache(maxsize=8)
def _graph(board: Board, costs: Costs) -> tuple[tcod.path.CustomGraph, list[_Link]]:
    links = [link for link in _links(board, costs) if link.costs.any()]
    return _linked(board, links), links


def _linked(board: Board, links: list[_Link]) -> tcod.path.CustomGraph:
    import tcod.path

    graph = tcod.path.CustomGraph((board.rows, board.columns))
    for link in links:
        # The search runs out from the goals, so it takes each stride backwards.
        graph.add_edge((-link.down, -link.across), cost=link.costs)
    return graph


def _avoiding(board: Board, link: _Link, blocked: frozenset[Hex]) -> _Link:
    costs = link.costs.copy()
    for at in blocked:
        for down, across in link.treads:
            if (start := Hex(at.column - across, at.row - down)) in board:
                costs[start.row - 1, start.column - 1] = 0
    return link._replace(costs=costs)


def _links(board: Board, costs: Costs) -> Iterator[_Link]:
    import numpy as np

    shape, margin = (board.rows, board.columns), max(costs.run_up + 2, costs.jump)
    numbers = {kind: number for number, kind in enumerate(Terrain)}
    terrain = np.array([numbers[kind] for kind in board.terrain], dtype=np.int16).reshape(shape)
    terrain = np.pad(terrain, margin, constant_values=numbers[BEYOND_THE_EDGE])
    levels = np.pad(np.array(board.levels, dtype=np.int16).reshape(shape), margin)
    footing = np.array([kind.ground.footing for kind in Terrain])[terrain]
    leapable = np.array([kind.ground.leapable for kind in Terrain])[terrain]
    extra = np.array([dict(costs.terrain).get(kind, 0) for kind in Terrain], dtype=np.int16)[terrain]

    def window(origin: Hex, other: Hex) -> tuple[slice, slice]:
        """For every hex, the one that lies from it as `other` does from `origin`."""
        top, left = margin + other.row - origin.row, margin + other.column - origin.column
        return slice(top, top + board.rows), slice(left, left + board.columns)

    def link(facing: Facing | None, path: list[Hex], cost: NDArray[np.int16]) -> _Link:
        origin, end = path[0], path[-1]
        alike = np.arange(1, board.columns + 1) % 2 == origin.column % 2
        allowed = alike & footing[window(origin, origin)] & footing[window(origin, end)]
        *treads, (down, across) = ((at.row - origin.row, at.column - origin.column) for at in path)
        return _Link(facing, down, across, cost * allowed, tuple(treads))

    def on_foot(path: list[Hex], cost: int, most_levels: int) -> NDArray[np.int16]:
        total, climbed = np.full(shape, cost, dtype=np.int16), np.zeros(shape, dtype=np.int16)
        allowed = np.ones(shape, dtype=np.bool_)
        for here, there in pairwise(window(path[0], at) for at in path):
            climb = np.abs(levels[there] - levels[here])
            allowed &= footing[there] & (climb <= HIGHEST_STEP)
            climbed += climb
            total += extra[here] + climb * costs.level
        total *= allowed & (climbed <= most_levels)
        return total

    # Odd and even columns have different neighbours, so each has its own links.
    for origin in (Hex(1, 1), Hex(2, 1)):
        for facing in FACINGS:
            end = origin.ahead(facing)
            yield link(facing, [origin, end], on_foot([origin, end], costs.step, HIGHEST_STEP))
            if costs.leap:
                # A leap is linked from the start of its run-up, so walks lead there and not to the brink.
                *run, gorge, end = (origin.ahead(facing, steps) for steps in range(costs.run_up + 3))
                cost = on_foot([*run, end], costs.run_up * costs.step + costs.leap, costs.leap_levels)
                cost *= leapable[window(origin, gorge)]
                yield link(facing, [*run, end], cost)
        for end in origin.within(costs.jump):
            yield link(None, [origin, end], np.full(shape, costs.jump_cost, dtype=np.int16))
