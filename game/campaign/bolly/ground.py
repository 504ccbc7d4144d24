"""A generated map, reshaped for its aim, with the places where everyone starts."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from attrs import evolve

from game.engine.aim import AimKind
from game.engine.rng import Rng
from game.hexes.areas import areas
from game.hexes.board import Board
from game.hexes.coords import FACINGS, Hex
from game.hexes.terrain import Terrain
from game.mapfiles.generator import generate

# The most that an 80x24 terminal shows whole.
COLUMNS, ROWS = 11, 9
MIDDLE = Hex(6, 5)
FLAT = Terrain.OPEN, 0
Cells = dict[Hex, tuple[Terrain, int]]


class Layout(NamedTuple):
    """Units start at or near `ours` and `theirs`. `spot` is for a friend to guard or a mecha to steal."""

    board: Board
    ours: Hex
    theirs: tuple[Hex, ...]
    flags: tuple[Hex, ...] = ()
    spot: Hex = MIDDLE


@lru_cache(maxsize=64)
def ground_for(aim: AimKind, theme: str, seed: int) -> Layout:
    """Every hex with footing can be walked to."""
    tries = (_shaped(aim, theme, Rng(seed, "shape", number)) for number in count())
    return next(ground for ground in tries if len(areas(ground.board)) == 1)


def _shaped(aim: AimKind, theme: str, rng: Rng) -> Layout:
    board = generate(COLUMNS, ROWS, rng.below(1_000_000), theme)
    left, right = board.starts
    if aim is AimKind.HOLD:
        top = (MIDDLE, *MIDDLE.neighbours())
        hill = dict.fromkeys(MIDDLE.within(2), FLAT) | dict.fromkeys(top, (Terrain.OPEN, 1))
        return Layout(_painted(board, hill), left, (right,), top)
    if aim is AimKind.CROSS:
        bridges = (2 + rng.below(2), 6 + rng.below(3))
        gorge: Cells = {at: FLAT for at in board.hexes() if abs(at.column - MIDDLE.column) <= 1}
        gorge |= {
            at: (Terrain.GORGE, 0) for at in gorge if at.column == MIDDLE.column and at.row not in bridges
        }
        flags = _exit(right.row)
        return Layout(_painted(board, gorge | _cleared(board, flags)), left, (right,), flags)
    if aim is AimKind.AMBUSH:
        first = rng.pick(FACINGS)
        ring = tuple(MIDDLE.ahead(first.turned(by), 4) for by in (0, 2, 4, 3))
        clearing = dict.fromkeys((MIDDLE, *MIDDLE.within(2)), FLAT)
        return Layout(_painted(board, clearing | _cleared(board, ring)), MIDDLE, ring)
    if aim is AimKind.GUARD:
        return Layout(board, Hex(left.column + 1, left.row), (right,), spot=Hex(1, left.row))
    if aim is AimKind.STEAL:
        pilot, flags = Hex(1, left.row), _exit(rng.pick((2, ROWS - 1)))
        guards = (Hex(COLUMNS, 1), Hex(COLUMNS, ROWS))
        yard = _cleared(board, (pilot, Hex(2, left.row), Hex(3, left.row), *flags))
        return Layout(_painted(board, yard), pilot, guards, flags, Hex(3, left.row))
    return Layout(board, left, (right,))


def _exit(row: int) -> tuple[Hex, ...]:
    return tuple(Hex(COLUMNS, row + by) for by in (-1, 0, 1))


def _cleared(board: Board, hexes: Iterable[Hex]) -> Cells:
    return {at: (Terrain.OPEN, board.level_at(at)) for at in hexes}


def _painted(board: Board, cells: Cells) -> Board:
    painted = [cells.get(at, (board.terrain_at(at), board.level_at(at))) for at in board.hexes()]
    return evolve(
        board, terrain=tuple(terrain for terrain, _ in painted), levels=tuple(height for _, height in painted)
    )


def places(board: Board, wanted: Iterable[Hex]) -> Iterator[Hex]:
    """For each, the nearest open hex that is still free."""
    free = [at for at in board.hexes() if board.terrain_at(at) is Terrain.OPEN]
    for near in wanted:
        at = min(free, key=lambda at: (at.distance(near), abs(at.column - near.column)))
        free.remove(at)
        yield at
