"""Column letters and row numbers round a typed map's grid."""

import re
from collections.abc import Sequence
from pathlib import Path

from game.hexes.coords import letters
from game.mapfiles.hexmap.cells import STARTS, is_simple, parse_cell
from game.mapfiles.hexmap.lines import Row

_NUMBER = re.compile(r"0*([0-9]{1,4})(?:\.0*|[:)|])?")
# Fewer in a line than this are too likely to be starts or a slope.
_FEWEST = 3


def are_letters(cells: Sequence[str]) -> bool:
    """A, B, C and so on."""
    return all(cell.upper() == letters(number) for number, cell in enumerate(cells, 1))


def _are_numbers(cells: Sequence[str]) -> bool:
    first = 0 if cells[0] == "0" else 1
    found = map(_NUMBER.fullmatch, cells)
    return all(each and int(each[1]) == number for number, each in enumerate(found, first))


def could_be_labels(top: Sequence[str], left: Sequence[str]) -> str | None:
    """From a grid's first row and first column: the doubt that they raise, and its cure."""
    # A label may be missing, as when a column has been cut out.
    across = [cell.upper() for cell in top[1:]]
    lettered = len(across) > 1 and set(across) <= set(STARTS) and across == sorted(set(across))
    headed = lettered or (len(top) > 2 and _are_numbers(top[1:]))
    numbers = left[1:] if headed and not _are_numbers(left) else left
    if len(top) > 1 and len(numbers) >= _FEWEST and _are_numbers(numbers):
        return (
            "the numbers down the left side were read as hills. If they are row numbers, take them out. "
            'If you want hills, write "open1" in place of the first "1".'
        )
    if (
        len(left) > 1
        and len(top) >= _FEWEST
        and (are_letters(top) or (lettered and not top[0] and len(across) >= _FEWEST))
    ):
        return (
            "the letters along the top were read as starts. If they are column letters, take them out. "
            'If you want starts, write "openA" in place of "A".'
        )
    return None


def without_labels(rows: list[Row], path: Path, warnings: list[str]) -> list[Row]:
    """Labels that could as well be hexes stay, with a warning."""
    filled = [row for row in rows if any(row.cells)]
    if len(filled) < 2:
        return rows
    first, body = filled[0], filled[1:]
    top, left = list(first.cells), [row.cells[0] for row in body]
    while not top[-1]:
        top.pop()
    # Between spaces, an empty corner leaves the top row short.
    if len(top) == max(len(row.cells) for row in body) - 1 and top[0].upper() in ("A", "1"):
        top.insert(0, "")
    if _label_both_ways(top, left):
        # Empty cells past the last label are not hexes.
        beyond = any(any(row.cells[len(top) :]) for row in body)
        return [Row(row.line, row.cells[1 : None if beyond else len(top)] or [""]) for row in body]
    # Letters past the last start, and numbers such as `1:`, can't be hexes.
    if len(first.cells) > len(STARTS) and are_letters(first.cells):
        return [row for row in rows if row.line > first.line]
    left.insert(0, first.cells[0])
    if _are_numbers(left) and not any(map(parse_cell, left)):
        return [Row(row.line, row.cells[1:] or [""]) for row in filled]
    if doubt := could_be_labels(first.cells, left):
        warnings.append(f"{path}, line {first.line}: {doubt}")
    return rows


def _label_both_ways(top: list[str], left: list[str]) -> bool:
    """The corner must be empty, or no hex."""
    corner, *top = top
    if (corner and is_simple(corner)) or len(top) < 2 or len(top) + len(left) <= _FEWEST:
        return False
    lettered_rows = len(left) >= _FEWEST and are_letters(left) and _are_numbers(top)
    return lettered_rows or (are_letters(top) and _are_numbers(left))
