"""Small Tiled files, written from a few words."""

import base64
import gzip
import json
import struct
import zlib

import pytest

from game.bad_input import BadInput
from game.mapfiles.hexmap.cells import SIGNS
from game.mapfiles.tiled import read

KINDS = ["grass", "water", "mud", "sand", "wall", "gorge", "hill"]
TILES = "".join(f'<tile id="{number}" type="{kind}"/>' for number, kind in enumerate(KINDS))
TOYS = f'<tileset firstgid="1">{TILES}</tileset>'
JSON_TOYS = {"firstgid": 1, "tiles": [{"id": number, "type": kind} for number, kind in enumerate(KINDS)]}
HEAD = {
    "orientation": "hexagonal",
    "staggeraxis": "x",
    "tilewidth": 32,
    "tileheight": 28,
    "hexsidelength": 16,
}
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": lambda data: gzip.compress(data, mtime=0)}
ENCODINGS = ["csv", "tiles", *PACKERS]


def packed(gids, compression):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(gids)}I", *gids))).decode()


def encoded(gids, how):
    if how == "tiles":
        return "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids)
    return "\n" + (",".join(map(str, gids)) if how == "csv" else packed(gids, how)) + "\n"


def raw_layer(inside, how="csv", more=""):
    said = {"csv": 'encoding="csv"', "tiles": ""}.get(how, f'encoding="base64" compression="{how}"')
    return f'<layer name="ground" {more}><data {said}>{inside}</data></layer>\n'


def layer(gids, how="csv", more=""):
    return raw_layer(encoded(gids, how), how, more)


def chunk(x, y, width, gids, how="csv"):
    return (
        f'<chunk x="{x}" y="{y}" width="{width}" height="{len(gids) // width}">{encoded(gids, how)}</chunk>'
    )


def tmx(body, width=1, height=1, tilesets=TOYS, **head):
    head = HEAD | {"width": width, "height": height} | head
    said = " ".join(f'{key}="{value}"' for key, value in head.items() if value is not None)
    return f"<map {said}>\n{tilesets}\n{body}</map>\n"


def tmj(layers, width=1, height=1, tilesets=(JSON_TOYS,), **head):
    return json.dumps(
        HEAD | {"width": width, "height": height, "layers": layers, "tilesets": tilesets} | head
    )


def json_layer(data, **more):
    return {"type": "tilelayer", "name": "ground", "data": data} | more


def load(folder, text):
    (folder / "isle.tmx").write_text(text, encoding="utf-8")
    return read(folder / "isle.tmx")


def picture(loaded):
    """Rows of signs and levels, with a slash between rows."""
    board = loaded.board
    cells = [f"{SIGNS[kind]}{level or ''}" for kind, level in zip(board.terrain, board.levels, strict=True)]
    return " / ".join(" ".join(cells[at : at + board.columns]) for at in range(0, len(cells), board.columns))


def refusal(folder, text):
    with pytest.raises(BadInput) as caught:
        load(folder, text)
    assert str(caught.value).count(str(folder / "isle.")) == 1
    return str(caught.value)
