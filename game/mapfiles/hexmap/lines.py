"""The lines of a typed map that count, and parting them into cells."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.mapfiles.hexmap.cells import is_packed, is_spelt_out, parse_cell
from game.mapfiles.loaded import LONGEST_SIDE, MOST_HEXES, check_size, too_big

QUOTES = "\"'`“”„‘’‚«»"
# Far beyond any map within the limits. They stop a huge file before it is split up.
_MOST_LINES = 5 * LONGEST_SIDE
_LONGEST_LINE = 50 * LONGEST_SIDE
_MOST_PIECES = 5 * MOST_HEXES
_LONGEST_WORD = 20

# Blanks and comments are passed over in bulk. Tabs are kept: they may be empty cells.
_LINES = re.compile(rf"(?:[^\S\t]+|[\t{QUOTES}]*//.*){{1,1000}}|(.+)")
# Quotes go, and what a word processor or a full-width keyboard swapped is swapped back.
_AS_TYPED = str.maketrans(
    {chr(code + 0xFEE0): chr(code) for code in range(ord("#"), ord("z") + 1)}
    | dict.fromkeys(QUOTES, "")
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("˜∼～", "~")
    | dict.fromkeys(";，；", ",")
    | {"…": "..."}
)


class Line(NamedTuple):
    number: int
    text: str
    # With no comment or quotes, and commas for semicolons.
    bare: str

    @classmethod
    def of(cls, number: int, text: str) -> "Line":
        bare, comment, _ = text.partition("//")
        bare = bare.translate(_AS_TYPED)
        # A comment in a spreadsheet cell of its own is not a hex.
        return cls(number, text, bare.rstrip().removesuffix(",") if comment else bare)


class Row(NamedTuple):
    line: int
    cells: Sequence[str]


def lines_of(text: str, path: Path) -> list[Line]:
    lines: list[Line] = []
    number, counted, pieces = 1, 0, 0
    for found in _LINES.finditer(text):
        if not found.lastindex:
            continue
        number, counted = number + text.count("\n", counted, found.start()), found.start()
        if found.end() - counted > _LONGEST_LINE or len(lines) > _MOST_LINES:
            raise too_big(f"{path}, line {number}")
        line = found[1]
        pieces += (
            len(line.split()) + sum(map(line.count, ",;\t")) + len(line) // (16 if line.isascii() else 4)
        )
        if pieces > _MOST_PIECES:
            raise too_big(f"{path}, line {number}")
        lines.append(Line.of(number, line))
    return lines


def part(bare: str, tabs_part_cells: bool = False) -> list[str]:
    """An empty cell comes back as an empty string."""
    if "," not in bare and not tabs_part_cells:
        return bare.split()
    return [cell for field in bare.split("," if "," in bare else "\t") for cell in field.split() or [""]]


def rows_of(lines: list[Line], path: Path) -> list[Row]:
    texts = [line.bare for line in lines]
    tabs = _tabs_part_cells(texts, path)
    parted = [part(text, tabs) for text in texts]
    widest = max(map(len, parted), default=0)
    one_column = widest == 1 and is_one_column([cells[0] for cells in parted if cells])
    rows, columns = [], 0
    for line, text, cells in zip(lines, texts, parted, strict=True):
        row = Row(line.number, cells)
        if not text.strip() and len(cells) < widest:
            # A spreadsheet of one column writes an empty cell as a pair of quotes.
            if not (one_column and line.text.strip() == '""'):
                continue
            row = Row(line.number, [""])
        elif len(cells) == 1 and not one_column and _is_many_cells(cells[0], widest):
            row = Row(line.number, cells[0])
        if row.cells:
            rows.append(row)
            columns = max(columns, len(row.cells))
            check_size(f"{path}, line {line.number}", columns, len(rows))
    return rows


def is_one_column(words: list[str]) -> bool:
    """`m1` alone is two cells, unless the rows round it show that the map is one hex wide."""
    if any(is_packed(word) and not parse_cell(word) for word in words):
        return False
    whole = any(parse_cell(word) and not is_packed(word) for word in words)
    return whole or 2 * sum(len(word) <= 1 for word in words) > len(words)


def _is_many_cells(word: str, widest: int) -> bool:
    if parse_cell(word):
        return is_packed(word) and (widest == 1 or (widest == len(word) and not is_spelt_out(word)))
    # A misspelt word is reported whole; a slip among signs is reported by its column.
    if len(word) > _LONGEST_WORD or not word.isalpha():
        return True
    return is_packed(word) or 2 * sum(map(is_packed, word)) > len(word) + 1


def _tabs_part_cells(texts: list[str], path: Path) -> bool:
    """Whether two tabs running have an empty cell between them, or only line things up."""
    tabbed = [[field.strip() for field in text.split("\t")] for text in texts if "," not in text]
    if all(len(fields) == 1 for fields in tabbed):
        return False
    filled = {field for fields in tabbed for field in fields if field}
    if any(" " in field or (is_packed(field) and not parse_cell(field)) for field in filled):
        return False
    if not any(field.lower().startswith((".", "0", "open", "grass")) for field in filled):
        # Nothing else in the file stands for open ground.
        return True
    used = [fields for fields in tabbed if any(fields)]
    with_gaps = [len(fields) for fields in used]
    without = [sum(map(bool, fields)) for fields in used]
    # The reading that leaves more rows whole wins.
    lead = with_gaps.count(max(with_gaps)) - without.count(max(without))
    if lead or path.suffix.lower() in (".tsv", ".csv"):
        return lead >= 0
    # Lining up puts the same gaps in every row.
    return len({tuple(map(bool, fields)) for fields in tabbed if len(fields) == max(with_gaps)}) > 1
