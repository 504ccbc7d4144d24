"""Ways to change a map. Each gives a new board, and one that a map file can hold."""

from collections.abc import Iterable
from enum import Enum
from typing import TypeVar

from attrs import evolve

from game.engine.setup import MOST_SIDES
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.mapfiles.loaded import HIGHEST_LEVEL, check_size
from game.ui.editor.placing import can_stand

Value = TypeVar("Value")


class Symmetry(Enum):
    """Columns are staggered, so a mirror fits only an odd number of them, and a half turn an even number."""

    MIRROR = "mirror"
    HALF_TURN = "half turn"

    @classmethod
    def of(cls, board: Board) -> "Symmetry":
        return cls.MIRROR if board.columns % 2 else cls.HALF_TURN


def twin(board: Board, index: int) -> int:
    """The matching hex on the other half, by the symmetry that fits the board."""
    if Symmetry.of(board) is Symmetry.HALF_TURN:
        return len(board.terrain) - 1 - index
    return index + board.columns - 1 - 2 * (index % board.columns)


def twin_hex(board: Board, at: Hex) -> Hex:
    return board.hex_at(twin(board, board.index(at)))


def can_lie_on(feature: Feature, terrain: Terrain) -> bool:
    if feature is Feature.BRIDGE:
        return terrain in (Terrain.WATER, Terrain.GORGE)
    return terrain.ground.footing


def with_feature(board: Board, indexes: Iterable[int], feature: Feature | None) -> Board:
    """Only where it can lie, and never to block a start. None rubs out."""
    hexes = (board.hex_at(index) for index in indexes)
    if feature:
        starts = board.starts if feature.blocks else ()
        hexes = (at for at in hexes if can_lie_on(feature, board.terrain_at(at)) and at not in starts)
    return board.with_features(dict.fromkeys(hexes, feature))


def painted(board: Board, indexes: Iterable[int], kind: Terrain) -> Board:
    """A start keeps its footing. A feature stays, if it can lie on the new ground."""
    terrain = list(board.terrain)
    for index in indexes:
        terrain[index] = kind
    if not kind.ground.footing:
        for index in map(board.index, board.starts):
            terrain[index] = board.terrain[index]
    features = tuple(
        pair
        for pair in board.features
        if terrain[index := board.index(pair[0])] is board.terrain[index] or can_lie_on(pair[1], kind)
    )
    return evolve(board, terrain=tuple(terrain), features=features)


def raised(board: Board, indexes: Iterable[int], by: int) -> Board:
    levels = list(board.levels)
    for index in indexes:
        if abs(levels[index] + by) <= HIGHEST_LEVEL:
            levels[index] += by
    return evolve(board, levels=tuple(levels))


def patch(board: Board, at: Hex, by_feature: bool = False) -> set[int]:
    """The hexes joined to this one that have its terrain and its level, and if wanted its feature."""
    features = {board.index(there): feature for there, feature in board.features} if by_feature else {}
    columns, terrain, levels, first = board.columns, board.terrain, board.levels, board.index(at)
    strides = [
        [
            (neighbour.column - column, board.index(neighbour) - column + 1)
            for neighbour in Hex(column, 1).neighbours()
        ]
        for column in (1, 2)
    ]
    kind, level, count = terrain[first], levels[first], len(terrain)
    found, waiting, feature = {first}, [first], features.get(first)
    for index in waiting:
        x = index % columns
        for across, stride in strides[x % 2]:
            other = index + stride
            new = other not in found and 0 <= x + across < columns and 0 <= other < count
            if new and terrain[other] is kind and levels[other] == level and features.get(other) is feature:
                found.add(other)
                waiting.append(other)
    return found


def with_start(board: Board, side: int, at: Hex) -> Board:
    """On its own hex a start is taken away, and on another's the two swap. Sides are never skipped."""
    starts = list(board.starts)
    if at in starts:
        there = starts.index(at)
        if there == side - 1:
            del starts[there]
        elif side <= len(starts):
            starts[there], starts[side - 1] = starts[side - 1], at
    elif board.has_footing(at) and can_stand(board, at):
        starts[side - 1 : side] = [at]
    return evolve(board, starts=tuple(starts))


def resized(board: Board, columns: int, rows: int) -> Board:
    """It grows with open ground, and is cut, at the right and the bottom. Raises `BadInput` if too big."""
    check_size(f"{columns}x{rows}", columns, rows)

    def fitted(values: tuple[Value, ...], new: Value) -> tuple[Value, ...]:
        kept: list[Value] = []
        for row in range(rows):
            part = values[row * board.columns : (row + 1) * board.columns][:columns]
            kept += part + (new,) * (columns - len(part))
        return tuple(kept)

    return evolve(
        board,
        columns=columns,
        rows=rows,
        terrain=fitted(board.terrain, Terrain.OPEN),
        levels=fitted(board.levels, 0),
        starts=tuple(at for at in board.starts if at.column <= columns and at.row <= rows),
        features=tuple(pair for pair in board.features if pair[0].column <= columns and pair[0].row <= rows),
    )


def mirrored(board: Board, symmetry: Symmetry) -> Board:
    """The left half copied onto the right, with its features and starts. It may need one more column."""
    if symmetry is not Symmetry.of(board):
        board = resized(board, board.columns + 1, board.rows)
    half = board.columns // 2
    sources = [
        index if index % board.columns < half else twin(board, index) for index in range(len(board.terrain))
    ]
    features = {board.index(at): feature for at, feature in board.features}
    copies = ((index, features[source]) for index, source in enumerate(sources) if source in features)
    board = evolve(
        board,
        features=tuple(sorted((board.hex_at(index), feature) for index, feature in copies)),
        terrain=tuple(board.terrain[index] for index in sources),
        levels=tuple(board.levels[index] for index in sources),
    )
    left = [at for at in board.starts if at.column <= half]
    free = (at for at in board.starts if board.has_footing(at) and can_stand(board, at))
    kept = left or [at for at in free if at != twin_hex(board, at)]
    starts = [each for at in kept for each in (at, twin_hex(board, at))]
    return evolve(board, starts=tuple(starts[:MOST_SIDES]))
