"""One cell of a typed map: a terrain, a level and a start, each optional."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.bad_input import plain, suggest
from game.hexes.board import Terrain
from game.mapfiles.loaded import HIGHEST_LEVEL

SIGNS = {
    Terrain.OPEN: ".",
    Terrain.WATER: "~",
    Terrain.MUD: "m",
    Terrain.SAND: "s",
    Terrain.GORGE: "x",
    Terrain.WALL: "#",
}
STARTS = "ABCDEFGHI"

_WORDS = tuple(kind.value for kind in Terrain)
_TERRAINS = {sign: kind for kind, sign in SIGNS.items()} | {kind.value: kind for kind in Terrain}
# A spreadsheet may write the level 2 as 2.0.
_CELL = re.compile(rf"({'|'.join(_WORDS)}|[.~msx#])?(?:([-+]?)0*([1-9][0-9]*|0)(?:\.0+)?)?([a-i])?")


class Cell(NamedTuple):
    terrain: Terrain
    level: int
    start: str


@lru_cache(maxsize=4096)
def parse_cell(text: str) -> Cell | None:
    """The level may be beyond the limit: `fault` says so."""
    found = _CELL.fullmatch(text.lower())
    if not found:
        return None
    terrain, sign, digits, start = found.groups("")
    # Nine digits are already too many, and Python refuses to convert thousands.
    return Cell(_TERRAINS.get(terrain, Terrain.OPEN), int(sign + digits[:9] or 0), start.upper())


def start_name(side: int) -> str:
    """Sides count from 0. An imported map may have more starts than there are letters."""
    return STARTS[side] if side < len(STARTS) else str(side + 1)


def is_spelt_out(text: str) -> bool:
    return text.lower().startswith(_WORDS)


def is_packed(text: str) -> bool:
    """Whether each character is a cell."""
    return all(map(parse_cell, set(text)))


def fault(text: str) -> str | None:
    """What is wrong with a cell, and the cure."""
    cell, shown = parse_cell(text), plain(text, 30)
    if cell:
        if abs(cell.level) <= HIGHEST_LEVEL:
            return None
        return f'the level in "{shown}" is too far from 0. Use -{HIGHEST_LEVEL} to {HIGHEST_LEVEL}.'
    return (
        f'"{shown}" is not a kind of hex. {suggest(text.strip("+-0123456789"), _WORDS)} '
        f"Their signs are {' '.join(SIGNS.values())} and a level or a start (A to I) may follow, as in s2B."
    )
