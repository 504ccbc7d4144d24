"""The hexes that each critter will strike. They are counted from its hex and facing as they now are."""

from collections.abc import Container, Iterator
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple, assert_never

from game.hexes.board import Board
from game.hexes.coords import Facing, Hex
from game.hexes.terrain import Terrain
from game.rules.bolly.state import State, Status, Unit
from game.rules.bolly.wild.critters import Pattern, Shape
from game.rules.bolly.wild.harm import kind_of


class CritterMark(NamedTuple):
    at: Hex
    by: str
    damage: int


def pattern_of(unit: Unit) -> Pattern | None:
    return kind_of(unit).angry if unit.angry else kind_of(unit).pattern


def aimed_hex(at: Hex, facing: Facing, aimed: tuple[int, int]) -> Hex:
    return at.ahead(facing, aimed[0]).ahead(facing.turned(1), aimed[1])


def _is_wall(board: Board, at: Hex) -> bool:
    return board.terrain_at(at) is Terrain.WALL and not ((feature := board.feature_at(at)) and feature.blocks)


@lru_cache(maxsize=2048)
def _line(board: Board, at: Hex, facing: Facing, reach: int) -> tuple[Hex, ...]:
    ahead = (at.ahead(facing, steps) for steps in range(1, reach + 1))
    return tuple(takewhile(lambda to: not _is_wall(board, to), ahead))


def _run(board: Board, taken: Container[Hex], at: Hex, facing: Facing, reach: int) -> Iterator[Hex]:
    for to in _line(board, at, facing, reach):
        blocked = board.climb(at, to) is None
        if blocked and board.terrain_at(to) is not Terrain.WALL:
            return
        yield to
        if blocked or to in taken:
            return
        at = to


def marked_hexes(
    board: Board,
    taken: Container[Hex],
    pattern: Pattern,
    at: Hex,
    facing: Facing,
    aimed: tuple[int, int] | None,
) -> list[Hex]:
    match pattern.shape:
        case Shape.LINE:
            return list(_line(board, at, facing, pattern.reach))
        case Shape.FORK:
            return [to for way in (0, -1, 1) for to in _line(board, at, facing.turned(way), pattern.reach)]
        case Shape.RUN:
            return list(_run(board, taken, at, facing, pattern.reach))
        case Shape.RING:
            hexes = list(at.within(pattern.reach))
        case Shape.SPOT | Shape.SPLASH:
            hexes = [aimed_hex(at, facing, aimed)] if aimed else []
            hexes += hexes[0].neighbours() if hexes and pattern.shape is Shape.SPLASH else ()
        case _:
            assert_never(pattern.shape)
    return [to for to in hexes if to != at and not _is_wall(board, to)]


def will_strike(unit: Unit) -> bool:
    return bool(unit.critter and unit.active and unit.wounds < unit.hp and pattern_of(unit))


def marks_of(state: State, unit: Unit) -> list[CritterMark]:
    if not (will_strike(unit) and (pattern := pattern_of(unit))):
        return []
    taken = state.taken() if pattern.shape is Shape.RUN else ()
    hexes = marked_hexes(state.board, taken, pattern, unit.at, unit.facing, unit.aimed)
    return [CritterMark(at, unit.letter, pattern.damage) for at in hexes]


def marks(state: State) -> list[CritterMark]:
    return [mark for unit in state.units if unit.critter for mark in marks_of(state, unit)]


def arriving(state: State) -> list[Unit]:
    """The critters that come as this round ends, unless something stands on their hex."""
    return [
        unit for unit in state.units if 0 < unit.arrives <= state.round + 1 and unit.status is Status.WAITING
    ]
