"""Naming tiles by the Terrain Sets that they are marked with."""

from collections import Counter
from collections.abc import Iterator

from game.mapfiles.landforms import Landform, stated_ground
from game.mapfiles.tiled.fields import Fields, as_index, intact_parts, text
from game.mapfiles.tiled.names import Splitter

_CORNERS_AND_EDGES = 8


def marked_grounds(tileset: Fields, tiles: dict[int, Fields], splitter: Splitter) -> dict[int, Landform]:
    """By tile id. The terrain on most of a tile's corners and edges wins."""
    grounds: dict[int, Landform] = {}
    for terrains, first, marked in _sets(tileset, tiles):
        words = (splitter.words([text(terrain, "name")]) for terrain in terrains)
        named = {number: each for number, each in enumerate(words, first) if stated_ground(each)}
        for tile_id, marks in marked:
            counts = Counter(mark for mark in _numbers(marks) if mark in named)
            most = max(counts.values(), default=0)
            leading = {word for mark, count in counts.items() if count == most for word in named[mark]}
            if tile_id is not None and (ground := stated_ground(leading)):
                grounds.setdefault(tile_id, ground)
    return grounds


def _sets(
    tileset: Fields, tiles: dict[int, Fields]
) -> Iterator[tuple[list[Fields], int, list[tuple[int | None, object]]]]:
    """Each set's terrains, the number of its first, and each tile's marks."""
    for each in intact_parts(tileset, "wangsets"):
        marked = [
            (as_index(part.get("tileid")), part.get("wangid")) for part in intact_parts(each, "wangtiles")
        ]
        yield intact_parts(each, "colors"), 1, marked
    # Before Tiled 1.5 a tileset had one set, and the marks were on the tiles.
    if terrains := intact_parts(tileset, "terrains"):
        yield terrains, 0, [(tile_id, tile.get("terrain")) for tile_id, tile in tiles.items()]


def _numbers(marks: object) -> list[int]:
    """JSON has a list, and XML has commas."""
    listed = marks.split(",", _CORNERS_AND_EDGES) if isinstance(marks, str) else marks
    found = map(as_index, listed[:_CORNERS_AND_EDGES] if isinstance(listed, list) else ())
    return [number for number in found if number is not None]
