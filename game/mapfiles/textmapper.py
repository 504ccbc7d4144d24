"""Text Mapper's files: a line for each hex, with its column and row and then words for what is there."""

import re
from pathlib import Path

from game.bad_input import BadInput, safe_line
from game.hexes.board import Board
from game.hexes.terrain import Terrain
from game.mapfiles.landforms import Landform, stated_ground
from game.mapfiles.loaded import (
    MOST_HEXES,
    LoadedMap,
    board_of,
    check_size,
    so_were,
    too_big,
    with_starts,
)
from game.mapfiles.textfile import read_text

_NUMBERED = re.compile(r"^[^\S\n]*+(-?[0-9]\S*+)(.*)", re.M)
# Column, row and perhaps a floor: 0304, 030401, or 103.104 on a big map.
_PLACE = re.compile(
    r"(-?\d\d)(-?\d\d)(\d\d)?|(-?\d{2,9})\.(-?\d{2,9})(?:\.(\d{2,9}))?",
    re.ASCII,
)
_PATH = re.compile(r"-?[0-9.]{4,}+(?:-++[0-9.]++)++")
_LABEL = re.compile('["“]')
_WORD = re.compile(r"[^\W\d_]+")
_LONGEST_LINE = 400


def read(path: Path) -> LoadedMap:
    text = read_text(path)
    hexes: dict[tuple[int, int], tuple[int, str]] = {}
    skipped: list[tuple[int, str]] = []
    line, counted = 1, 0
    for count, found in enumerate(_NUMBERED.finditer(text)):
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        if count > 2 * MOST_HEXES:
            raise too_big(f"{path}, line {line}")
        place = _PLACE.fullmatch(found[1])
        numbers = [int(number) for number in place.groups() if number] if place else []
        if numbers and not any(numbers[2:]):
            at = numbers[0], numbers[1]
            # A second line for a hex draws over the first.
            first, earlier = hexes.get(at, (line, ""))
            hexes[at] = first, f"{_LABEL.split(found[2], 1)[0]} {earlier}"[:_LONGEST_LINE]
        elif not _PATH.fullmatch(found[1]):
            skipped.append((line, found[1]))
    if not hexes:
        raise BadInput(f'{path}: the map is empty. It needs a line for each hex, like "0101 grass".')
    warnings = [
        f'{path}, line {line}: "{safe_line(number, 30)}" is not a column and a row, like 0304. '
        f"This line was left out.{so_were(len(skipped), 'line')}"
        for line, number in skipped[:1]
    ]
    return with_starts(_board(hexes, path, warnings), (), path, warnings)


def _board(hexes: dict[tuple[int, int], tuple[int, str]], path: Path, warnings: list[str]) -> Board:
    xs, ys = {x for x, _ in hexes}, {y for _, y in hexes}
    # Odd columns are the high ones, as ours are, so the board has to begin with one.
    columns, rows = range(min(xs) - 1 + min(xs) % 2, max(xs) + 1), range(min(ys), max(ys) + 1)
    check_size(str(path), len(columns), len(rows))
    named = {
        words: stated_ground(set(_WORD.findall(words.lower())))
        for words in {words for _, words in hexes.values()}
    }
    if unknown := [(line, words) for line, words in hexes.values() if words.strip() and not named[words]]:
        line, words = unknown[0]
        warnings.append(
            f'{path}, line {line}: "{safe_line(words, 30)}" is not a kind of ground, so this line was read '
            f"as open ground.{so_were(len(unknown), 'line')}"
        )
    drawn = {at: named[words] or Landform(Terrain.OPEN) for at, (_, words) in hexes.items()}
    grounds = [drawn.get((x, y), Landform(Terrain.WALL)) for y in rows for x in columns]
    return board_of(grounds, len(columns), path.stem)
