"""What every map reader gives back, and the limits that they all keep."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Protocol

from attrs import evolve, frozen

from game.bad_input import BadInput, safe_line
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.features import Feature
from game.hexes.terrain import Terrain

LONGEST_SIDE = 1000
MOST_HEXES = 250_000
HIGHEST_LEVEL = 999


@frozen
class LoadedMap:
    """Each warning names the file and the place, and is safe to print."""

    board: Board
    warnings: tuple[str, ...] = ()
    # Typed or painted with features, so made for them to act. An imported map's are scenery unless asked for.
    wants_wild: bool = False


class OneHex(Protocol):
    @property
    def terrain(self) -> Terrain: ...
    @property
    def level(self) -> int: ...
    @property
    def feature(self) -> Feature | None: ...


def board_of(hexes: Sequence[OneHex], columns: int, name: str) -> Board:
    """`hexes` runs row by row."""
    terrain, levels = tuple(each.terrain for each in hexes), tuple(each.level for each in hexes)
    board = Board(columns, len(hexes) // columns, terrain, levels, name=safe_line(name))
    return board.with_features(
        {board.hex_at(at): each.feature for at, each in enumerate(hexes) if each.feature}
    )


def too_big(place: str) -> BadInput:
    return BadInput(
        f"{place}: the map is too big. The most is {LONGEST_SIDE:,} hexes along a side "
        f"and {MOST_HEXES:,} in all."
    )


def check_size(place: str, columns: int, rows: int) -> None:
    if max(columns, rows) > LONGEST_SIDE or columns * rows > MOST_HEXES:
        raise too_big(place)


def so_were(count: int, thing: str) -> str:
    """A warning is given once for each cause: this tells of the other places."""
    if count == 1:
        return ""
    return f" So was 1 more {thing}." if count == 2 else f" So were {count - 1:,} more {thing}s."


def with_starts(board: Board, stated: Sequence[Hex], path: Path, warnings: Iterable[str]) -> LoadedMap:
    """The board with the stated starts that can be used, and one more warning for each cause of the rest."""
    kept: dict[Hex, None] = {}
    dropped: dict[str, list[tuple[int, Hex]]] = {}
    for number, at in enumerate(stated, 1):
        if at not in board:
            why = "is off the map"
        elif not (board.has_footing(at) or board.underfoot.has_footing(at)):
            why = "is on a wall or a gorge, where nobody can stand"
        elif at in kept:
            why = "is on the same hex as an earlier start"
        else:
            kept[at] = None
            continue
        dropped.setdefault(why, []).append((number, at))
    said = list(warnings)
    for why, starts in dropped.items():
        number, at = starts[0]
        where = f", at {at}," if at in board else ""
        said.append(f"{path}: start {number}{where} {why}. It was left out.{so_were(len(starts), 'start')}")
    return LoadedMap(evolve(board, starts=tuple(kept)), tuple(safe_line(warning, 2000) for warning in said))
