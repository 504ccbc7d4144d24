"""Battle for Wesnoth's `.map` files: rows of terrain codes, inside a ring that is not played on."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.bad_input import BadInput, either, safe_line
from game.hexes.coords import Hex
from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.mapfiles.loaded import MOST_HEXES, LoadedMap, board_of, check_size, too_big, with_starts
from game.mapfiles.textfile import CODE_FENCE, read_text

_CODE = re.compile(r"([A-Za-z0-9_/|\\]{1,4})(?:\^([A-Za-z0-9_/|\\]{1,4}))?")
_HEADER = re.compile(r"(?:\s*+[^=,\n]++=.*+)*+")
_BORDER = re.compile(r"\n[^\S\n]*+border_size[^\S\n]*+=(.*)", re.I)
_ROW = re.compile(r"\S.*")
_SIDE = re.compile(r"(?<!\S)[0-9]++(?=\s++\S)")
# Off the map, a cave wall or a volcano; then an obstacle, a fence, or a closed gate or door.
_WALL_BASE = re.compile(r"[X_].*|Mv")
_WALL_OVERLAY = re.compile(r"X.*|_fme|Eqf|P[rw][/|\\]")
_BASES = (
    (("Q",), Terrain.GORGE),
    (("W",), Terrain.WATER),
    (("S",), Terrain.MUD),
    (("D", "Hd"), Terrain.SAND),
    (tuple("ACGHIKMRTU"), Terrain.OPEN),
)
_BASE_FEATURES = {"Ai": Feature.ICE, "Ql": Feature.LAVA, "Qlf": Feature.LAVA}
_LEVELS = {"H": 1, "M": 2}
_MOST_NAMED = 5


class _Tile(NamedTuple):
    terrain: Terrain
    level: int
    # The base, if it is one that an add-on made up.
    unknown: str = ""
    feature: Feature | None = None


class _Row(NamedTuple):
    line: int
    text: str


def read(path: Path) -> LoadedMap:
    text = read_text(path)
    text = CODE_FENCE.sub("", text, count=2) if "```" in text else text
    header = _HEADER.match(text)
    begins = header.end() if header else 0
    ring = _ring("\n" + text[:begins], path)
    rows = _rows(text, begins, ring, path)
    grid = [_grounds(row, path) for row in rows]
    if not grid or min(len(grid), len(grid[0])) <= 2 * ring:
        inside = " inside its outer ring, which is cut off" if grid and ring else ""
        raise BadInput(f"{path}: the map is empty{inside}. It needs rows of codes with commas between.")
    kept = [
        (row.line, cells[ring : len(cells) - ring])
        for row, cells in list(zip(rows, grid, strict=True))[ring : len(rows) - ring]
    ]
    hexes = [ground for _, cells in kept for ground in cells]
    board = board_of(hexes, len(hexes) // len(kept), path.stem)
    warnings = []
    if unknown := list(dict.fromkeys(each.unknown for each in hexes if each.unknown)):
        line = next(line for line, cells in kept if any(each.unknown for each in cells))
        named = unknown[:_MOST_NAMED] + ["others"] * (len(unknown) > _MOST_NAMED)
        warnings.append(f"{path}, line {line}: unknown terrain ({either(named, 'and')}) became open ground.")
    return with_starts(board, _starts(rows, ring, path, warnings), path, warnings)


def _ring(header: str, path: Path) -> int:
    if not (found := _BORDER.search(header)):
        return 1
    size = found[1].strip().strip('"')
    if size not in ("0", "1"):
        line = header.count("\n", 0, found.end())
        raise BadInput(f'{path}, line {line}: border_size is "{safe_line(size, 30)}". Make it 0 or 1.')
    return int(size)


def _rows(text: str, begins: int, ring: int, path: Path) -> list[_Row]:
    """Measured before any is split up, so that a huge file costs little."""
    rows: list[_Row] = []
    line, counted, width = 1, 0, 0
    for found in _ROW.finditer(text, begins):
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        cells = found[0].count(",") + 1
        width = width or cells
        if cells != width:
            raise BadInput(
                f"{path}, line {line}: this row has {cells} cells, and line {rows[0].line} has {width}. "
                "Make every row as long as the first."
            )
        rows.append(_Row(line, found[0]))
        check_size(f"{path}, line {line}", max(0, width - 2 * ring), max(0, len(rows) - 2 * ring))
    return rows


def _grounds(row: _Row, path: Path) -> list[_Tile]:
    grounds = []
    for column, cell in enumerate(row.text.split(","), 1):
        code = (cell.rsplit(None, 1) or [""])[-1]
        if not (ground := _ground(code[:10])):
            fault = f'"{safe_line(code, 30)}" is not a terrain code' if code else "this cell is empty"
            raise BadInput(
                f"{path}, line {row.line}, column {column}: {fault}. "
                "Write codes like Gg or Hh^Fp, with one comma between them."
            )
        grounds.append(ground)
    return grounds


@lru_cache(maxsize=4096)
def _ground(code: str) -> _Tile | None:
    if not (found := _CODE.fullmatch(code)):
        return None
    base, overlay = found.groups("")
    level = _LEVELS.get(base[0], 0)
    if _WALL_BASE.fullmatch(base) or _WALL_OVERLAY.fullmatch(overlay):
        return _Tile(Terrain.WALL, level)
    if overlay.startswith("B"):
        return _Tile(Terrain.OPEN, level)
    if overlay == "Qov":
        return _Tile(Terrain.GORGE, level)
    known = (_Tile(terrain, level) for beginnings, terrain in _BASES if base.startswith(beginnings))
    feature = Feature.TREES if overlay.startswith("F") else _BASE_FEATURES.get(base)
    return next(known, _Tile(Terrain.OPEN, level, base))._replace(feature=feature)


def _starts(rows: list[_Row], ring: int, path: Path, warnings: list[str]) -> list[Hex]:
    starts: dict[str, Hex] = {}
    repeat = ""
    for y, row in enumerate(rows, 1 - ring):
        for x, cell in enumerate(row.text.split(",") if _SIDE.search(row.text) else (), 1 - ring):
            for label in _SIDE.finditer(cell):
                side = label[0].lstrip("0") or "0"
                if side not in starts:
                    starts[side] = Hex(x, y)
                    if len(starts) > MOST_HEXES:
                        raise too_big(f"{path}, line {row.line}")
                elif not repeat:
                    repeat = f"{path}, line {row.line}: side {safe_line(side, 30)} has a start already."
    if repeat:
        warnings.append(f"{repeat} Each side keeps its first.")
    # By number, however long.
    return [starts[side] for side in sorted(starts, key=lambda side: (len(side), side))]
