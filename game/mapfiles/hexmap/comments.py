"""A typed map's `//` comments, and the lines that they belong to, so that they can be written back."""

import re
from bisect import bisect_left
from typing import NamedTuple

from game.bad_input import safe_line
from game.mapfiles.hexmap.heading import COMMENT, Heading, is_exact_line
from game.mapfiles.hexmap.lines import Row

END = "end"
_QUOTED_CELL = re.compile(r'((?:[^"]++|"")*+)"?(.*)')
_EMPTY_CELLS = re.compile(r'(?:""[,;\t]|[,;\t])*+')


class Comment(NamedTuple):
    """It is beside its `place`, or else above it. That is a heading's key, a row counted from 0, or `END`."""

    text: str
    place: str | int
    beside: bool = False


Comments = tuple[Comment, ...]


def comments_in(text: str, heading: Heading, rows: list[Row], in_a_sheet: bool) -> Comments:
    """A line that the heading left out becomes a comment too."""
    places: dict[int, str | int] = {row.line: index for index, row in enumerate(rows)}
    places.update(heading.keys)
    numbers = sorted(places)
    comments = []
    for number, line in enumerate(text.split("\n"), 1):
        if number in heading.left_out:
            line = f"// {line.strip()}"
        if (found := COMMENT.search(line)) and not is_exact_line(line):
            below = bisect_left(numbers, number)
            place = places[numbers[below]] if below < len(numbers) else END
            comments.append(Comment(_tidy(line, found.start(), in_a_sheet), place, number in places))
    return tuple(comments)


def _tidy(line: str, start: int, in_a_sheet: bool) -> str:
    """Without the quotes and empty cells that a spreadsheet adds."""
    cell, rest = "", line[start:]
    if line.count('"', 0, start) % 2 and (found := _QUOTED_CELL.fullmatch(rest)):
        cell, rest = found[1].replace('""', '"'), found[2]
    if (cell or in_a_sheet) and (empty := _EMPTY_CELLS.match(rest[::-1])):
        rest = rest[: len(rest) - empty.end()]
    return safe_line(cell + rest, len(line))
