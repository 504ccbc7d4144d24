"""Getting about with no facing: single strides, every walk within an allowance, and free hexes nearby."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from game.hexes.board import Board
from game.hexes.coords import FACINGS, Hex
from game.hexes.ground import Risk, risks_between
from game.hexes.terrain import Terrain


class Gait(NamedTuple):
    """A neighbouring hex is one step."""

    # Added for a level up or down.
    level: int = 1
    # The steps of a leap straight over one gorge hex, or 0 if it can't leap.
    leap: int = 0
    # The terrain that it rolls nothing for.
    sure_on: tuple[Terrain, ...] = ()


class Stride(NamedTuple):
    to: Hex
    steps: int
    leap: bool = False
    risks: tuple[Risk, ...] = ()


class Walk(NamedTuple):
    strides: tuple[Stride, ...] = ()
    steps: int = 0
    risks: tuple[Risk, ...] = ()


@lru_cache(maxsize=8192)
def strides(board: Board, at: Hex, gait: Gait) -> tuple[Stride, ...]:
    """Clockwise from north. Units are ignored."""
    found = []
    for facing in FACINGS:
        leap = bool(gait.leap) and board.ground_at(at.ahead(facing)).leapable
        to = at.ahead(facing, 1 + leap)
        if (climb := board.climb(at, to)) is not None:
            risks = tuple(risk for risk in risks_between(board, at, to) if risk.terrain not in gait.sure_on)
            found.append(Stride(to, gait.leap if leap else 1 + climb * gait.level, leap, risks))
    return tuple(found)


def walks(board: Board, taken: Collection[Hex], start: Hex, gait: Gait, most: int) -> dict[Hex, list[Walk]]:
    """To each hex within `most` steps, `start` too: the shortest walk, then longer ones with fewer rolls."""
    found: dict[Hex, list[Walk]] = {}
    by_steps: list[list[tuple[Hex, Walk]]] = [[(start, Walk())], *([] for _ in range(most))]

    def beaten(at: Hex, rolls: int) -> bool:
        return at in found and len(found[at][-1].risks) <= rolls

    for waiting in by_steps:
        for at, walk in sorted(waiting, key=lambda pair: len(pair[1].risks)):
            if beaten(at, len(walk.risks)):
                continue
            found.setdefault(at, []).append(walk)
            for stride in strides(board, at, gait):
                steps, risks = walk.steps + stride.steps, walk.risks + stride.risks
                if steps <= most and stride.to not in taken and not beaten(stride.to, len(risks)):
                    by_steps[steps].append((stride.to, Walk((*walk.strides, stride), steps, risks)))
    return found


def has_direct_walk(board: Board, at: Hex, goal: Hex) -> bool:
    """Whether always taking the first step that leads nearer gets there. It may miss a walk as short."""
    for left in reversed(range(at.distance(goal))):
        onward = (to for to in at.neighbours() if to.distance(goal) == left)
        if (step := next((to for to in onward if board.climb(at, to) is not None), None)) is None:
            return False
        at = step
    return True


@lru_cache(maxsize=1024)
def landings(board: Board, at: Hex, reach: int) -> tuple[Hex, ...]:
    """Every other hex with footing within `reach`, whatever lies between. Units are ignored."""
    return tuple(to for to in at.within(min(reach, board.columns + board.rows)) if board.has_footing(to))


def nearest_free(board: Board, taken: Collection[Hex], at: Hex, count: int) -> list[Hex]:
    """`at` comes first, and of equally near hexes the most level. Fewer than `count` if there is no room."""
    reach = 1
    while True:
        free = [to for to in (at, *landings(board, at, reach)) if to not in taken]
        if len(free) >= count or reach >= board.columns + board.rows:
            free.sort(key=lambda to: (at.distance(to), abs(board.level_at(to) - board.level_at(at))))
            return free[:count]
        reach *= 2
