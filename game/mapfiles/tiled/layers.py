"""The visible layers of a map, and the tiles on them."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.bad_input import BadInput
from game.mapfiles.tiled.fields import SAVE_AGAIN, Fields, as_number, parts, quoted, text, whole
from game.mapfiles.tiled.gids import Decoder, Gids

# Room for twenty full layers of the biggest map, in Tiled's usual chunks of 16 x 16.
_MOST_PIECES = 20_000
_BIGGEST_CHUNK = 1024 * 1024


class Patch(NamedTuple):
    """The box round the tiles of a layer or chunk, at Tiled's own x and y."""

    x: int
    y: int
    gids: Gids


def visible_layers(parent: Fields, x: float = 0, y: float = 0) -> Iterator[Fields]:
    """From the bottom up, with those inside groups. A layer's offset includes its groups'."""
    for layer in parts(parent, "layers"):
        if text(layer, "visible").lower() not in ("0", "false"):
            across, down = (as_number(layer.get(key)) or 0 for key in ("offsetx", "offsety"))
            yield layer | {"offsetx": x + across, "offsety": y + down}
            yield from visible_layers(layer, x + across, y + down)


def patches_of(layers: list[Fields], size: tuple[int, int], infinite: bool) -> list[Patch]:
    tiled = [layer for layer in layers if _holds_tiles(layer)]
    if sum(len(parts(layer, "chunks")) or 1 for layer in tiled) > _MOST_PIECES:
        raise BadInput(f"the map is too big: it has over {_MOST_PIECES:,} layers and chunks. Use fewer.")
    decoder, patches = Decoder(), []
    for layer in tiled:
        place = f"layer {quoted(text(layer, 'name'))}"
        for x, y, width, height, data, where in _pieces(layer, size, infinite, place):
            gids = decoder.gids(data, layer, width, height, where)
            rows, columns = np.flatnonzero(gids.any(axis=1)), np.flatnonzero(gids.any(axis=0))
            if len(rows):
                top, left = int(rows[0]), int(columns[0])
                patches.append(Patch(x + left, y + top, gids[top : rows[-1] + 1, left : columns[-1] + 1]))
    if not patches:
        raise BadInput("the map is empty: no visible layer has a tile. Paint some in Tiled, or show a layer.")
    return patches


def _holds_tiles(layer: Fields) -> bool:
    return layer["type"] == "tilelayer" if "type" in layer else "data" in layer or "chunks" in layer


def _pieces(
    layer: Fields, size: tuple[int, int], infinite: bool, place: str
) -> Iterator[tuple[int, int, int, int, object, str]]:
    chunks, data = parts(layer, "chunks"), layer.get("data")
    if not infinite:
        if chunks:
            raise BadInput(f"{place} is in chunks, but the map is not infinite. {SAVE_AGAIN}")
        yield 0, 0, *size, data, place
        return
    if not chunks and (data.strip() if isinstance(data, str) else data):
        chunks = [{"x": 0, "y": 0, "width": size[0], "height": size[1], "data": data}]
    for chunk in chunks:
        x, y, width, height = (
            whole(chunk, key, f"a chunk of {place}") for key in ("x", "y", "width", "height")
        )
        where = f"{place}, in the chunk at {x},{y},"
        if min(width, height) < 1 or width * height > _BIGGEST_CHUNK:
            why = "empty" if min(width, height) < 1 else "too big"
            raise BadInput(f"{where} is {why}, at {width} x {height}. {SAVE_AGAIN}")
        yield x, y, width, height, chunk.get("data"), where
