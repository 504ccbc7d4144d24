"""The objects that mark where the sides start."""

from math import floor

from game.bad_input import BadInput
from game.hexes.coords import Hex
from game.mapfiles.tiled.fields import Fields, number, parts, quoted, text
from game.mapfiles.tiled.frame import Frame
from game.mapfiles.tiled.names import Splitter

_TILE_SIZE = "the map's tile size"


def starts_of(document: Fields, layers: list[Fields], frame: Frame) -> list[Hex]:
    """They may be off the board."""
    splitter = Splitter()
    points = [
        _middle(thing, layer)
        for layer in layers
        for thing in parts(layer, "objects")
        if {"start", "spawn"} & splitter.words(text(thing, key) for key in ("name", "class", "type"))
    ]
    # Only starts are measured in pixels, so a map with none can do without a tile size.
    default = None if points else 1
    width, height = (number(document, key, _TILE_SIZE, default) for key in ("tilewidth", "tileheight"))
    side = number(document, "hexsidelength", _TILE_SIZE, 0)
    if points and (min(width, height) < 1 or side < 0):
        raise BadInput(f"{_TILE_SIZE} is too small to place its starts. Set it in Tiled's Map Properties.")
    if frame.swapped:
        width, height, points = height, width, [(y, x) for x, y in points]
    return [_nearest(across, down, width, height, side, frame) for across, down in points]


def _middle(thing: Fields, layer: Fields) -> tuple[float, float]:
    place = f"the start {quoted(text(thing, 'name'))} in layer {quoted(text(layer, 'name'))}"
    x, y, width, height = (number(thing, key, place, 0) for key in ("x", "y", "width", "height"))
    # An object that shows a tile is held by its bottom corner.
    return x + width / 2, y - height / 2 if thing.get("gid") else y + height / 2


def _nearest(across: float, down: float, width: float, height: float, side: float, frame: Frame) -> Hex:
    step = (width + side) / 2
    before = floor((across - width / 2) / step)
    near = []
    for x in (before, before + 1):
        drop = 0.5 * frame.is_low(x)
        y = floor(down / height - drop)
        near.append(((x * step + width / 2 - across) ** 2 + ((y + 0.5 + drop) * height - down) ** 2, x, y))
    _, x, y = min(near)
    return Hex(x - frame.left + 1, y - frame.top + 1)
