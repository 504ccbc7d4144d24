"""The objects that mark where the sides start."""

from math import floor

from game.bad_input import BadInput
from game.hexes.coords import Hex
from game.mapfiles.tiled.fields import Fields, number, parts, quoted, text
from game.mapfiles.tiled.frame import Frame
from game.mapfiles.tiled.names import Splitter
from game.mapfiles.tiled.objects import MapObject, Objects

_TILE_SIZE = "the map's tile size"


def starts_of(document: Fields, layers: list[Fields], frame: Frame, objects: Objects) -> list[Hex]:
    """They may be off the board."""
    splitter = Splitter()
    points = [
        _middle(thing, layer)
        for layer in layers
        for thing in map(objects.complete, parts(layer, "objects"))
        if {"start", "spawn"} & splitter.words(thing.labels)
    ]
    # Only starts are measured in pixels, so a map with none can do without a tile size.
    default = None if points else 1
    width, height = (number(document, key, _TILE_SIZE, default) for key in ("tilewidth", "tileheight"))
    side = number(document, "hexsidelength", _TILE_SIZE, 0)
    if points and (min(width, height) < 1 or side < 0):
        raise BadInput(f"{_TILE_SIZE} is too small to place its starts. Set it in Tiled's Map Properties.")
    # Tiled halves these in whole numbers.
    width, height, side = max(1, width // 2 * 2), max(1, height // 2 * 2), side // 2 * 2
    if frame.swapped:
        width, height, points = height, width, [(y, x) for x, y in points]
    return [_nearest(across, down, width, height, side, frame) for across, down in points]


def _middle(thing: MapObject, layer: Fields) -> tuple[float, float]:
    place = f"the start {quoted(text(thing.fields, 'name'))} in layer {quoted(text(layer, 'name'))}"
    x, y, width, height = (number(thing.fields, key, place, 0) for key in ("x", "y", "width", "height"))
    across, down = thing.anchor
    return layer["offsetx"] + x + (0.5 - across) * width, layer["offsety"] + y + (0.5 - down) * height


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
