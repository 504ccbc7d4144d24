"""What stands above a typed map's grid: `key: value` lines, or a title."""

import difflib
import re
from pathlib import Path
from urllib.parse import quote, unquote

from attrs import frozen

from game.bad_input import BadInput, safe_line, suggest
from game.hexes.coords import Hex, parse_hex
from game.mapfiles.hexmap.cells import is_packed
from game.mapfiles.hexmap.lines import QUOTES, Line
from game.mapfiles.hexmap.titles import could_be_a_row, is_title
from game.mapfiles.loaded import so_were
from game.mapfiles.textfile import CODE_FENCE

KEYS = ("name", "author", "notes")
MORE_STARTS = "more-starts"
_ALSO = {"title": "name", "note": "notes", "by": "author"}
_KNOWN = re.compile(rf"[\s,;#{QUOTES}]*({'|'.join([*KEYS, *_ALSO])})[ {QUOTES}]*[:=,;\t](.*)", re.I)
# `name%: a%2F%2Fb` spells out the signs that would be lost from `name: a//b`.
_EXACT = re.compile(rf"[\s{QUOTES}]*({'|'.join(KEYS)})%:(.*)", re.I)
_MORE_STARTS = re.compile(rf"[\s{QUOTES}]*{MORE_STARTS} *:.*", re.I)
_SPELT_OUT = re.compile(rf"[%/,;{QUOTES}\u200b\ufeff]")
# A spreadsheet may start a cell after a comma or a semicolon, and run it as a formula.
_RISKY = re.compile(r'[,;][\s"]*[-=+@]|["\u200b\ufeff]')
_UNKNOWN = re.compile(rf"[\s,;#{QUOTES}]*([^\W\d][\w-]{{1,30}}) *:.*")
# Excel's note of its separator, and a line ruled under a title.
_CLUTTER = re.compile(r"sep=.?[\s,]*|[-=_*]{3,}[\s,]*", re.I)
# The slashes of a web address start no comment.
COMMENT = re.compile("(?<!http:)(?<!https:)//")
_EMPTY_CELLS = re.compile(r'(?<![,;\t]"")([,;\t]"")+$')
_TALLEST = 20
_LONGEST_VALUE = 5000


@frozen
class Heading:
    values: dict[str, str]
    warnings: list[str]
    grid: list[Line]
    more_starts: list[Hex]
    # By line number.
    keys: dict[int, str]
    left_out: list[int]


def is_key_line(text: str) -> bool:
    return any(key.fullmatch(text) for key in (_KNOWN, _EXACT, _MORE_STARTS))


def is_exact_line(text: str) -> bool:
    return bool(_EXACT.fullmatch(text))


def key_line(key: str, value: str, quote_commas: bool) -> str:
    """A line that gives back just this value, and that no spreadsheet takes for a formula."""
    value = safe_line(value, _LONGEST_VALUE)
    if _tidy(value) != value or _RISKY.search(value):
        return f"{key}%: {_SPELT_OUT.sub(lambda sign: quote(sign[0], safe=''), value)}"
    line = f"{key}: {value}".rstrip()
    return f'"{line}"' if quote_commas and "," in value and _tidy(f'"{value}"') == value else line


def split_heading(lines: list[Line], path: Path) -> Heading:
    values: dict[str, str] = {}
    exact: dict[str, str] = {}
    skipped: list[tuple[int, str]] = []
    keys: dict[int, str] = {}
    warnings = []
    rest, heading_lines, more_starts = [], [0], []
    packed = _signs_by_width(lines)
    for line in _join_quoted(lines):
        if found := _KNOWN.fullmatch(line.text):
            keys[line.number] = _keep(found, values)
            heading_lines.append(line.number)
        elif found := _EXACT.fullmatch(line.text):
            keys[line.number] = found[1].lower()
            exact[found[1].lower()] = found[2].strip(f",;\t {QUOTES}")
            heading_lines.append(line.number)
        elif _MORE_STARTS.fullmatch(line.text):
            more_starts += _hexes(line, path)
            heading_lines.append(line.number)
        elif not _is_clutter(line.bare.strip(), packed) and not CODE_FENCE.fullmatch(line.text):
            rest.append(line)
    values |= {key: unquote(value) for key, value in exact.items()}
    filled = [line for line in rest if line.bare.replace(",", "").strip()]
    while filled and len(skipped) < _TALLEST:
        line, named = filled[0], "name" in values
        unknown = _UNKNOWN.fullmatch(line.text)
        below = [other.bare for other in filled[1:6]]
        if not unknown and (line is rest[-1] or not is_title(line.bare, below, named)):
            break
        heading_lines.append(filled.pop(0).number)
        if named or (unknown and _is_key(unknown[1])):
            skipped.append((line.number, unknown[1] if unknown else ""))
        else:
            values["name"] = _tidy(line.text).lstrip("# ")
            keys[line.number] = "name"
            if could_be_a_row(line.bare, below):
                warnings.append(
                    f"{path}, line {line.number}: this line was taken as the map's name. If it is a row of "
                    'hexes, put a line like "name: My Map" above it.'
                )
    # Empty spreadsheet rows are ground, unless some of the heading is still to come.
    end = max(number for number in heading_lines if not filled or number < filled[0].number)
    warnings += [_left_out(skipped, path)] if skipped else []
    grid = [line for line in rest if line.number > end]
    return Heading(values, warnings, grid, more_starts, keys, [number for number, _ in skipped])


def _signs_by_width(lines: list[Line]) -> set[tuple[int, str]]:
    """Each sign in a row with no spaces, with that row's length."""
    rows = (row for line in lines if is_packed(row := line.bare.strip()) and not _CLUTTER.fullmatch(row))
    return {(len(row), sign) for row in rows for sign in set(row)}


def _is_clutter(text: str, packed: set[tuple[int, str]]) -> bool:
    """`*****` is a row of ice if another row is as long, and has ice in it."""
    return bool(_CLUTTER.fullmatch(text)) and not (is_packed(text) and (len(text), text[0]) in packed)


def _hexes(line: Line, path: Path) -> list[Hex]:
    found = []
    for name in line.bare.partition(":")[2].replace(",", " ").split():
        if not (at := parse_hex(name)):
            raise BadInput(
                f'{path}, line {line.number}: "{safe_line(name, 30)}" is not a hex. Write it like C4.'
            )
        found.append(at)
    return found


def _keep(found: re.Match[str], values: dict[str, str]) -> str:
    """Gives back the key."""
    key, value = _ALSO.get(found[1].lower(), found[1].lower()), found[2]
    if found.string.count('"', 0, found.start(2)) % 2:
        # The quotes close after the key, if it has a cell of its own, or else after the value.
        value = value[1:] if re.match('"[,;\t ]', value) else f'"{value}'
    earlier = values.get(key, "") if key == "notes" else ""
    values[key] = f"{earlier} {_tidy(value)}".strip()[:_LONGEST_VALUE]
    return key


def _left_out(skipped: list[tuple[int, str]], path: Path) -> str:
    number, word = skipped[0]
    unknown = f'The game doesn\'t know "{word}:". {suggest(word, KEYS)}'
    cure = unknown if word else 'Start it with "notes:" to keep it.'
    return f"{path}, line {number}: this line was left out.{so_were(len(skipped), 'line')} {cure}"


def _join_quoted(lines: list[Line]) -> list[Line]:
    """A spreadsheet cell of notes may run over several lines, inside one pair of quotes."""
    for first, line in enumerate(lines[:_TALLEST]):
        if line.text.count('"') % 2 and line.text.startswith('"') and _KNOWN.fullmatch(line.text):
            for last, end in enumerate(lines[first + 1 : first + _TALLEST], first + 1):
                if end.text.count('"') % 2:
                    text = " ".join(each.text for each in lines[first : last + 1])
                    return [*lines[:first], Line.of(line.number, text), *lines[last + 1 :]]
    return lines


def _tidy(text: str) -> str:
    """Without its comment, or the quotes and empty cells that a spreadsheet adds."""
    text = COMMENT.split(text.strip(",;\t ")[:_LONGEST_VALUE], 1)[0].strip(",;\t ")
    text = _EMPTY_CELLS.sub("", text).strip() if text.endswith('""') else text
    if len(text) > 1 and text[0] in QUOTES and text[-1] in QUOTES:
        return text[1:-1].strip().replace('""', '"')
    return text.strip('" ') if text.count('"') == 1 else text


def _is_key(word: str) -> bool:
    """`size: 7x3` and `Auther: Jo` are meant as keys. `Mission: Mud` is a title."""
    return word.islower() or bool(difflib.get_close_matches(word.lower(), KEYS, cutoff=0.7))
