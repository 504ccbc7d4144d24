"""A file beside a Tiled map that says what ground each tile is."""

import re
from pathlib import Path

from game.bad_input import BadInput
from game.mapfiles.landforms import Landform, stated_ground, word_advice
from game.mapfiles.loaded import HIGHEST_LEVEL, so_were
from game.mapfiles.textfile import CODE_FENCE, read_text
from game.mapfiles.tiled.fields import GID_BITS, as_number, quoted

_MOST_LINES = 100_000
# A spreadsheet puts commas, semicolons, tabs and quotes between the values.
_GAP = re.compile(r"""[\s,;"']+""")
_FORM = "Write a tile number, its ground, and a level if it has one, like: 7 water -1"


def legend_of(map_path: Path) -> Path:
    return map_path.with_suffix(".legend")


def read_legend(map_path: Path, warnings: list[str]) -> dict[int, Landform]:
    """By gid. Most maps have no legend."""
    path = legend_of(map_path)
    try:
        size = path.stat().st_size
    except OSError:
        return {}
    if path == map_path or (size == 0 and path.is_file()):
        return {}
    typed = read_text(path)
    if typed.count("\n") > _MOST_LINES:
        raise BadInput(f"{path}: the legend is too big. The most is {_MOST_LINES:,} lines.")
    legend: dict[int, Landform] = {}
    renamed = []
    for line, said in enumerate(typed.split("\n"), 1):
        values = [each for each in _GAP.split(said.partition("#")[0], maxsplit=5) if each]
        if values and not CODE_FENCE.match(said):
            gid, ground = _entry(values, f"{path}, line {line}")
            if legend.get(gid, ground) != ground:
                renamed.append((line, gid))
            legend[gid] = ground
    if renamed:
        line, gid = renamed[0]
        warnings.append(
            f"{path}, line {line}: tile {gid} was named twice.{so_were(len(renamed), 'tile')} "
            "The later line counts."
        )
    return legend


def _entry(values: list[str], place: str) -> tuple[int, Landform]:
    bad = f"{place}: {quoted(' '.join(values))} can't be read."
    gid = as_number(values[0])
    if len(values) not in (2, 3) or gid is None or not gid.is_integer():
        raise BadInput(f"{bad} {_FORM}")
    if not (0 < gid < 2**32 and int(gid) & GID_BITS):
        raise BadInput(f"{bad} Tile numbers run from 1 to {GID_BITS}.")
    if (ground := stated_ground({values[1].lower()})) is None:
        raise BadInput(f"{bad} {quoted(values[1])} is not a kind of ground. {word_advice(values[1])}")
    level = as_number(values[2]) if values[2:] else float(ground.level)
    if level is None or not level.is_integer() or abs(level) > HIGHEST_LEVEL:
        raise BadInput(f"{bad} The level must be a whole number from -{HIGHEST_LEVEL} to {HIGHEST_LEVEL}.")
    return int(gid) & GID_BITS, ground._replace(level=int(level))
