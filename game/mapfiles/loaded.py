"""What every map reader gives back, and the limits that they all keep."""

from attrs import frozen

from game.bad_input import BadInput
from game.hexes.board import Board

LONGEST_SIDE = 1000
MOST_HEXES = 250_000
HIGHEST_LEVEL = 999


@frozen
class LoadedMap:
    """Each warning names the file and the place, and is safe to print."""

    board: Board
    warnings: tuple[str, ...] = ()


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
