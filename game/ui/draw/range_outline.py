"""A line round a set of hexes, which leaves the ground inside it as it is."""

from functools import lru_cache

from game.hexes.coords import Facing, Hex
from game.ui.draw.art import Art, Stamp
from game.ui.draw.colours import RANGE
from game.ui.draw.outline import outlined_edges
from game.ui.draw.zoom import Zoom


@lru_cache(maxsize=64)
def range_stamps(zoom: Zoom, hexes: frozenset[Hex], outlined: bool) -> tuple[Stamp, ...]:
    stamps: list[Stamp] = []
    for at in sorted(hexes):
        if edges := tuple(way for way in Facing if at.ahead(way) not in hexes):
            art = outlined_edges(zoom, zoom.lowered(at), edges) if outlined else _edges(zoom, edges)
            stamps.append((art, *zoom.origin(at)))
    return tuple(stamps)


@lru_cache(maxsize=256)
def _edges(zoom: Zoom, edges: tuple[Facing, ...]) -> Art:
    spots = []
    for y, first, last in zoom.shape:
        west, east = (Facing.NW, Facing.NE) if y < zoom.down else (Facing.SW, Facing.SE)
        spots += [(first - 1, y)] * (west in edges) + [(last + 1, y)] * (east in edges)
    _, first, last = zoom.shape[0]
    for way, y in ((Facing.N, 0), (Facing.S, 2 * zoom.down)):
        spots += [(x, y) for x in range(first, last + 1) if way in edges]
    return Art(dict.fromkeys(spots, RANGE), {}, under_words=True)
