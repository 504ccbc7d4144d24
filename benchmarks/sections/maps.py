"""The time and memory to load a map in each format."""

import base64
import gzip
import json
import struct
import tempfile
import time
import tracemalloc
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from attrs import evolve

from benchmarks.bench import Bench
from benchmarks.figure import Figure, Rows, Target, checks, row
from benchmarks.instruments.boards import wilderness
from game.hexes.board import Board
from game.hexes.terrain import Terrain
from game.mapfiles.writer import text_of
from game.storage.maps import load_map

SIDES = (100, 300)
# Of the cost a hex, from the smaller map to the larger. Linear growth gives 1, and quadratic 9.
GROWTH = Target(under=1.5)

_FEATURES = dict(zip(Terrain, ("woods", "water", "swamp", "sand", "space", "building"), strict=True))
_CODES = dict(zip(Terrain, ("Gg^Fp", "Ww", "Ss", "Dd", "Qxu", "Xu"), strict=True))
_GIDS = {kind: gid for gid, kind in enumerate(Terrain, 1)}
_PACKERS: dict[str, Callable[[bytes], bytes]] = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress}


def _megamek(board: Board) -> str:
    hexes = (
        f'hex {at.column:02}{at.row:02} {level} "{_FEATURES[kind]}:1" ""\n'
        for at, kind, level in zip(board.hexes(), board.terrain, board.levels, strict=True)
    )
    return f"size {board.columns} {board.rows}\n{''.join(hexes)}end\n"


def _wesnoth(board: Board) -> str:
    codes = [_CODES[kind] for kind in board.terrain]
    rows = (", ".join(codes[first : first + board.columns]) for first in range(0, len(codes), board.columns))
    return "border_size=0\n" + "\n".join(rows)


def _tiled_shape(board: Board) -> dict[str, object]:
    return {
        "orientation": "hexagonal",
        "width": board.columns,
        "height": board.rows,
        "tilewidth": 32,
        "tileheight": 28,
        "hexsidelength": 16,
        "staggeraxis": "x",
        "staggerindex": "odd",
    }


def _tmx(encoding: str, compression: str, board: Board) -> str:
    gids = [_GIDS[kind] for kind in board.terrain]
    if encoding == "csv":
        data = ",".join(map(str, gids))
    elif encoding:
        data = base64.b64encode(_PACKERS[compression](struct.pack(f"<{len(gids)}I", *gids))).decode()
    else:
        data = "\n".join(f'<tile gid="{gid}"/>' for gid in gids)

    def attributes(values: dict[str, object]) -> str:
        return " ".join(f'{key}="{value}"' for key, value in values.items() if value)

    tiles = "".join(f'<tile id="{gid - 1}" type="{kind}"/>' for kind, gid in _GIDS.items())
    return (
        f'<map {attributes(_tiled_shape(board))}><tileset firstgid="1">{tiles}</tileset>'
        f'<layer width="{board.columns}" height="{board.rows}">'
        f"<data {attributes({'encoding': encoding, 'compression': compression})}>{data}</data></layer></map>"
    )


def _tmj(board: Board) -> str:
    tileset = {"firstgid": 1, "tiles": [{"id": gid - 1, "type": kind} for kind, gid in _GIDS.items()]}
    data = [_GIDS[kind] for kind in board.terrain]
    layer = {"type": "tilelayer", "width": board.columns, "height": board.rows, "data": data}
    return json.dumps(_tiled_shape(board) | {"tilesets": [tileset], "layers": [layer]})


FORMATS: dict[str, Callable[[Board], str]] = {
    "typed.hexmap": partial(text_of, suffix=".hexmap"),
    "sheet.csv": partial(text_of, suffix=".csv"),
    "megamek.board": _megamek,
    "wesnoth.map": _wesnoth,
    "csv.tmx": partial(_tmx, "csv", ""),
    "base64.tmx": partial(_tmx, "base64", ""),
    "zlib.tmx": partial(_tmx, "base64", "zlib"),
    "gzip.tmx": partial(_tmx, "base64", "gzip"),
    "elements.tmx": partial(_tmx, "", ""),
    "list.tmj": _tmj,
}


def _cost(path: Path, board: Board) -> tuple[float, int]:
    """The best time of three, and the peak of memory. Tracing is slow, so it has a run of its own."""
    times = []
    for _ in range(3):
        began = time.perf_counter()
        loaded = load_map(str(path))
        times.append(time.perf_counter() - began)
        if loaded.board.terrain != board.terrain:
            raise AssertionError(f"{path.name} was misread")
    tracemalloc.start()
    load_map(str(path))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak


def measure(bench: Bench) -> Rows:
    """In ten formats and encodings. Checks hold the time and memory for a hex steady as the map grows."""
    small, large = boards = [evolve(wilderness(side, bench.seed), name="Wilderness") for side in SIDES]
    more_hexes, slowest = len(large.terrain) / len(small.terrain), 0.0
    with tempfile.TemporaryDirectory() as folder:
        for name, write in bench.some(list(FORMATS.items())):
            path, costs = Path(folder, name), []
            for board in boards:
                path.write_text(write(board), encoding="utf-8")
                costs.append(_cost(path, board))
            slowest = max(slowest, costs[-1][0])
            for what, less, more in zip(("time", "memory"), *costs, strict=True):
                yield checks(Figure(f"growth in {what} a hex, {name}", more / less / more_hexes, "×", GROWTH))
    yield row(f"{large.columns}x{large.rows}", Figure("slowest", slowest, "s", Target(under=1)))
