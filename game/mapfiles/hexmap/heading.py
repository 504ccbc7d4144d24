"""What stands above a typed map's grid: `key: value` lines, or a title."""

import difflib
import re
from pathlib import Path

from attrs import Factory, define

from game.bad_input import plain, suggest
from game.hexes.board import Terrain
from game.mapfiles.hexmap.cells import STARTS, is_packed, is_spelt_out, parse_cell
from game.mapfiles.hexmap.lines import QUOTES, Line, part
from game.mapfiles.loaded import so_were

KEYS = ("name", "author", "notes")
_ALSO = {"title": "name", "note": "notes", "by": "author"}
_KNOWN = re.compile(rf"[\s,;{QUOTES}]*({'|'.join([*KEYS, *_ALSO])})[ {QUOTES}]*[:=,;\t](.*)", re.I)
_UNKNOWN = re.compile(rf"[\s{QUOTES}]*([^\W\d][\w-]{{1,30}}) *:.*")
# Excel's note of its separator, and a line ruled under a title.
_CLUTTER = re.compile(r"sep=.?[\s,]*|[-=_*]{3,}[\s,]*", re.I)
# The slashes of a web address start no comment.
_COMMENT = re.compile("(?<!http:)(?<!https:)//")
_EMPTY_CELLS = re.compile(r'([,;\t]"")+$')
_TALLEST = 50


@define
class Heading:
    values: dict[str, str] = Factory(dict)
    warnings: list[str] = Factory(list)
    grid: list[Line] = Factory(list)


def split_heading(lines: list[Line], path: Path) -> Heading:
    heading, rest = Heading(), []
    last_key = 0
    for line in _join_quoted(lines):
        if found := _KNOWN.fullmatch(line.text):
            key = _ALSO.get(found[1].lower(), found[1].lower())
            value = found[2]
            if line.text.count('"', 0, found.start(2)) % 2:
                # The quotes close after the key, if it has a cell of its own, or else after the value.
                value = value[1:] if re.match('"[,;\t ]', value) else f'"{value}'
            earlier = heading.values.get(key, "") if key == "notes" else ""
            heading.values[key] = f"{earlier} {_tidy(value)}".strip()
            if all(_is_empty(above) for above in rest[:_TALLEST]):
                last_key = line.number
        elif not _CLUTTER.fullmatch(line.bare.strip()):
            rest.append(line)
    # Empty spreadsheet rows are ground, unless some of the heading is still to come.
    rest = [line for line in rest if line.number > last_key]
    top, skipped = 0, []
    filled = [(index, line) for index, line in enumerate(rest[: 2 * _TALLEST]) if not _is_empty(line)]
    for place, (index, line) in enumerate(filled[:_TALLEST]):
        below = [other.bare for _, other in filled[place + 1 :][:_TALLEST]]
        named = "name" in heading.values
        unknown = _UNKNOWN.fullmatch(line.text)
        if not unknown and not (index + 1 < len(rest) and _is_title(line.bare, below, named)):
            break
        top = index + 1
        if named or (unknown and _is_key(unknown[1])):
            skipped.append((line.number, unknown[1] if unknown else None))
        else:
            heading.values["name"] = _tidy(line.text).lstrip("# ")
    if skipped:
        number, word = skipped[0]
        cure = (
            f'"{word}" is not a key. {suggest(word, KEYS)}' if word else 'Start it with "notes:" to keep it.'
        )
        heading.warnings.append(
            f"{path}, line {number}: this line was left out.{so_were(len(skipped), 'line')} {cure}"
        )
    heading.grid = rest[top:]
    return heading


def _join_quoted(lines: list[Line]) -> list[Line]:
    """A spreadsheet cell of notes may run over several lines, inside one pair of quotes."""
    for first, line in enumerate(lines[:_TALLEST]):
        if line.text.count('"') % 2 and line.text.startswith('"') and _KNOWN.fullmatch(line.text):
            for last, end in enumerate(lines[first + 1 : first + _TALLEST], first + 1):
                if end.text.count('"') % 2:
                    text = " ".join(each.text for each in lines[first : last + 1])
                    return [*lines[:first], Line(line.number, text), *lines[last + 1 :]]
    return lines


def _tidy(text: str) -> str:
    """Without its comment, or the quotes and empty cells that a spreadsheet adds."""
    text = plain(_EMPTY_CELLS.sub("", _COMMENT.split(text, 1)[0].strip(",;\t ")[:3000]), 3000)
    if len(text) > 1 and text[0] in QUOTES and text[-1] in QUOTES:
        return text[1:-1].strip().replace('""', '"')
    return text.strip('" ') if text.count('"') == 1 else text


def _is_empty(line: Line) -> bool:
    return not line.bare.replace(",", "").strip()


def _is_key(word: str) -> bool:
    """`size: 7x3` and `Auther: Jo` are meant as keys. `Mission: Mud` is a title."""
    return word.islower() or bool(difflib.get_close_matches(word.lower(), KEYS, cutoff=0.7))


def _is_title(bare: str, below: list[str], named: bool) -> bool:
    """Words above the grid, as against a first row, even one with a slip in it."""
    cells = part(bare, "\t" in bare.strip())
    words = [cell for cell in cells if cell]
    grid = [part(text, "\t" in text.strip()) for text in below]
    widths = {len(row) for row in grid} | {len(row[0]) for row in grid if len(row) == 1 and is_packed(row[0])}
    fits = len(cells) in widths
    if len(words) == 1:
        return _is_title_word(words[0], bare, widths, "".join(below), named)
    if not any(sum(map(str.isalpha, word)) > 1 for word in words):
        return False
    # `Open Water` is a title over a grid of signs, and a row over a grid of words.
    wordy = any(is_spelt_out(cell) for row in grid for cell in row)
    good = [word for word in words if parse_cell(word)]
    signs = [word for word in good if wordy or not is_spelt_out(word)]
    if fits and len(cells) > 1:
        in_own_cells = any(mark in bare.strip(",\t ") for mark in ",\t")
        if named or len(good) == len(words) or "." in good or (good and in_own_cells):
            return False
        if 2 * len(signs) >= len(words):
            return False
    return 3 * len(signs) < 2 * len(words) and good.count(".") < 2


def _is_title_word(word: str, bare: str, widths: set[int], below: str, named: bool) -> bool:
    in_a_sheet = "," in bare or "\t" in bare.lstrip()
    if len(word) == 1:
        return False
    if parse_cell(word):
        return is_spelt_out(word) and not in_a_sheet and not named and 1 not in widths
    if word.islower() and difflib.get_close_matches(word, list(map(str, Terrain)), cutoff=0.75):
        return False
    if in_a_sheet:
        return not named and not bare.startswith((",", "\t")) and sum(map(str.isalpha, word)) > 1
    ground = sum(char in ".~#msx0123456789" for char in word.lower())
    if not word.isalpha():
        return 2 * ground <= len(word) and not is_packed(word)
    if not is_packed(word):
        return len(word) not in widths or (2 * ground <= len(word) and not named)
    # `Mesa` and `Siege` could be rows, but for their length or the starts that they would repeat.
    starts = [char for char in word.upper() if char in STARTS]
    repeats = len(set(starts)) < len(starts) or any(char in below.upper() for char in starts)
    return bool(starts) and not named and (len(word) not in widths or repeats)
