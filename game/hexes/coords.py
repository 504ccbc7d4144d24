"""Flat-topped hexes in columns, counted from 1 at the top left. Even columns sit half a hex lower."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple


class Facing(IntEnum):
    N = 0
    NE = 1
    SE = 2
    S = 3
    SW = 4
    NW = 5

    def turned(self, clockwise: int) -> "Facing":
        return FACINGS[(self + clockwise) % 6]

    def turns_to(self, other: "Facing") -> int:
        return min((self - other) % 6, (other - self) % 6)


FACINGS = tuple(Facing)
HALF_TURN = len(FACINGS) // 2
# One step in each facing: in axial coordinates, and in columns and half-rows.
_AXIAL = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
_DRAWN = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
# Mirror images break a tie alike, so neither side of a map is favoured.
_NORTH_FIRST = (Facing.N, Facing.NE, Facing.NW, Facing.SE, Facing.SW, Facing.S)


class Hex(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"{letters(self.column)}{self.row}" if self.column > 0 else f"[{self.column}, {self.row}]"

    @property
    def half_row(self) -> int:
        """How far down the hex is drawn, in half hexes."""
        return 2 * self.row + 1 - self.column % 2

    def shifted(self, dq: int, dr: int) -> "Hex":
        """The hex at an axial offset: `dq` steps south-east, then `dr` south."""
        column = self.column + dq
        return Hex(column, self.row + dr + (column + 1) // 2 - (self.column + 1) // 2)

    def offset_to(self, other: "Hex") -> tuple[int, int]:
        (column, row), (to_column, to_row) = self, other
        return to_column - column, to_row - row - (to_column + 1) // 2 + (column + 1) // 2

    def ahead(self, facing: Facing, steps: int = 1) -> "Hex":
        return _ahead(self, facing, steps)

    def neighbours(self) -> tuple["Hex", ...]:
        """Clockwise from north."""
        return _neighbours(self)

    def distance(self, other: "Hex") -> int:
        dq, dr = self.offset_to(other)
        return (abs(dq) + abs(dr) + abs(dq + dr)) // 2

    def within(self, reach: int) -> Iterator["Hex"]:
        """Every other hex up to `reach` away, on the board or not."""
        for dq in range(-reach, reach + 1):
            for dr in range(max(-reach, -reach - dq), min(reach, reach - dq) + 1):
                if dq or dr:
                    yield self.shifted(dq, dr)

    def in_arc(self, facing: Facing, other: "Hex") -> bool:
        """Whether `other` is in the 120° wedge through the three front hexes, edges included."""
        dq, dr = self.offset_to(other)
        (left_q, left_r), (right_q, right_r) = _AXIAL[facing - 1], _AXIAL[(facing + 1) % 6]
        return bool(dq or dr) and left_q * dr >= left_r * dq and dq * right_r >= dr * right_q

    def facing_towards(self, other: "Hex", ties: tuple[Facing, ...] = _NORTH_FIRST) -> Facing:
        return _facing_along(other.column - self.column, other.half_row - self.half_row, ties)


@lru_cache(maxsize=2048)
def _ahead(at: Hex, facing: Facing, steps: int) -> Hex:
    dq, dr = _AXIAL[facing]
    return at.shifted(dq * steps, dr * steps)


@lru_cache(maxsize=512)
def _neighbours(at: Hex) -> tuple[Hex, ...]:
    return tuple(at.shifted(dq, dr) for dq, dr in _AXIAL)


@lru_cache(maxsize=1024)
def _facing_along(across: int, down: int, ties: tuple[Facing, ...]) -> Facing:
    return max(ties, key=lambda way: 3 * across * _DRAWN[way][0] + down * _DRAWN[way][1])


@cache
def letters(number: int) -> str:
    """1 is A, 26 is Z and 27 is AA, as in a spreadsheet."""
    rest, last = divmod(number - 1, 26)
    return (letters(rest) if rest else "") + chr(ord("A") + last)


@cache
def number_of(name: str) -> int:
    """The inverse of `letters`."""
    return (26 * number_of(name[:-1]) if name[:-1] else 0) + ord(name[-1]) - ord("A") + 1


def parse_hex(name: str) -> Hex | None:
    """`C4` is column 3, row 4."""
    found = re.fullmatch(r"([A-Z]{1,3})([0-9]{1,4})", name.strip().upper())
    return Hex(number_of(found[1]), int(found[2])) if found else None
