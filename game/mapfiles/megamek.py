"""MegaMek's `.board` files: a size, then a line for each hex."""

import re
from functools import lru_cache
from itertools import islice
from pathlib import Path

from game.bad_input import BadInput, safe_line
from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.mapfiles.landforms import Landform
from game.mapfiles.loaded import (
    HIGHEST_LEVEL,
    MOST_HEXES,
    LoadedMap,
    board_of,
    check_size,
    so_were,
    with_starts,
)
from game.mapfiles.textfile import read_text

_VALUE = r'[^\S\n]*+("[^"\n]*+"?|[^\s"]*+)'
_SIZE, _HEX, _END = (
    re.compile(rf'\n[^\S\n]*+"?{keyword}(?:"(?!\S)|(?![^\s"])){_VALUE * values}', re.I)
    for keyword, values in (("size", 2), ("hex", 3), ("end", 0))
)
_WHOLE = r"([-+]?)(?=[0-9])0*+([0-9]*+)(?:\.0++)?"
_NUMBER = re.compile(rf"\s*+{_WHOLE}\s*+")
_BAD_AMOUNT = re.compile(rf";[^;:]*+:(?!\s*+(?:{_WHOLE})?\s*+[;:])[^;]*+")
_BRIDGE_HEIGHT = re.compile(r";bridge_elev(?:;|:([^;:]*+))")
# The first that a hex has decides its terrain. Looking for the bare word first saves most of the time.
_TERRAINS = [
    (name.partition(":")[0], re.compile(f";{name}[;:]"), terrain)
    for names, terrain in (
        ("building fuel_tank impassable", Terrain.WALL),
        ("bridge", None),
        (r"magma:\+?0*+(?:[2-9]|1[0-9])[0-9.]*+ space ultra_sublevel hazardous_liquid", Terrain.GORGE),
        ("ice", Terrain.OPEN),
        ("water", Terrain.WATER),
        ("road pavement", Terrain.OPEN),
        ("swamp mud", Terrain.MUD),
        ("sand", Terrain.SAND),
    )
    for name in names.split()
]
_FEATURES = {"magma": Feature.LAVA, "ice": Feature.ICE, "woods": Feature.TREES, "jungle": Feature.TREES}
# From here on, a hex's number no longer says where it is.
_AMBIGUOUS = 100


def read(path: Path) -> LoadedMap:
    # Every line, the first too, follows a newline: that is far quicker to search for than a line's start.
    text = "\n" + read_text(path).replace("“", '"').replace("”", '"').rstrip()
    if end := _END.search(text):
        text = text[: end.start()]

    def place(found: re.Match[str]) -> str:
        line = text.count("\n", 0, found.start() + 1)
        return f"{path}, line {line}"

    size = _SIZE.search(text)
    if first := _HEX.search(text, 0, size.start() if size else len(text)):
        raise BadInput(f'{place(first)}: there is no size before the hexes. Add a line like "size 16 17".')
    if not size:
        raise BadInput(f'{path}: the map is empty. A MegaMek board begins with a line like "size 16 17".')
    columns, rows = _size(size, place(size))
    # Kept for this file only, since a line may be huge.
    ground = lru_cache(maxsize=4096)(_ground)
    lines = _HEX.finditer(text, size.end())
    hexes, misnumbered = [], []
    for index, found in enumerate(islice(lines, columns * rows)):
        try:
            hexes.append(ground(found[2], found[3]))
        except BadInput as fault:
            raise BadInput(f"{place(found)}: {fault}") from None
        if columns < _AMBIGUOUS and rows < _AMBIGUOUS:
            due = f"{index % columns + 1:02}{index // columns + 1:02}"
            if found[1].strip('"') != due:
                misnumbered.append((found, due))
    if (count := len(hexes) + sum(1 for _ in islice(lines, MOST_HEXES))) != columns * rows:
        has = f"over {MOST_HEXES}" if count > MOST_HEXES else count
        raise BadInput(
            f"{place(size)}: a board of {columns} by {rows} needs {columns * rows} hexes, and this file has "
            f"{has}. Mend the size, or get a whole copy of the file."
        )
    warnings = [
        f'{place(found)}: hex "{safe_line(found[1], 30)}" comes where {due} should, and was put there.'
        f"{so_were(len(misnumbered), 'line')}"
        for found, due in misnumbered[:1]
    ]
    return with_starts(board_of(hexes, columns, path.stem), (), path, warnings)


def _size(found: re.Match[str], place: str) -> tuple[int, int]:
    try:
        columns, rows = (_whole(value, "size") for value in found.groups())
    except BadInput as fault:
        raise BadInput(f'{place}: {fault} Give columns and rows, like "size 16 17".') from None
    if min(columns, rows) < 1:
        raise BadInput(f"{place}: the map is empty, with a size of {columns} by {rows}. Make both 1 or more.")
    check_size(place, columns, rows)
    return columns, rows


def _whole(value: str, what: str) -> int:
    value = value.strip('"')
    if not (found := _NUMBER.fullmatch(value)):
        raise BadInput(f'the {what} "{safe_line(value, 30)}" should be a whole number.')
    # Nine digits are already too many, and Python refuses to convert thousands.
    return int(found[1] + (found[2][:9] or "0"))


def _ground(stated_level: str, stated_features: str) -> Landform:
    level = _whole(stated_level, "level")
    features = ";" + stated_features.strip('"') + ";"
    if bad := _BAD_AMOUNT.search(features):
        raise BadInput(
            f'the amount in "{safe_line(bad[0][1:], 60)}" should be a whole number, as in "water:1".'
        )
    features = features.lower().replace(" ", "").replace("\t", "")
    terrain = next(
        (kind for word, whole, kind in _TERRAINS if word in features and whole.search(features)), Terrain.OPEN
    )
    if terrain is None and (height := _BRIDGE_HEIGHT.search(features)):
        level += _whole((height[1] or "").strip() or "1", "amount")
    if abs(level) > HIGHEST_LEVEL:
        raise BadInput(f"the level {level} is too far from 0. Use -{HIGHEST_LEVEL} to {HIGHEST_LEVEL}.")
    # A bridge or a building hides what is under it.
    if terrain is None or terrain is Terrain.WALL:
        return Landform(terrain or Terrain.OPEN, level)
    named = (kind for name, kind in _FEATURES.items() if f";{name}:" in features or f";{name};" in features)
    return Landform(terrain, level, next(named, None))
