"""The tilesets of a map, inside it or in files of their own."""

from bisect import bisect_right

from game.bad_input import BadInput
from game.mapfiles.landforms import Landform
from game.mapfiles.tiled.fields import GID_BITS, Fields, as_index, text, whole
from game.mapfiles.tiled.files import LinkedFiles
from game.mapfiles.tiled.names import Splitter, ground_of
from game.mapfiles.tiled.terrain_sets import marked_grounds

_MOST_TILESETS = 1000


class Tilesets:
    """A tileset whose file is lost has no tiles."""

    def __init__(self, listed: list[Fields], files: LinkedFiles) -> None:
        if len(listed) > _MOST_TILESETS:
            raise BadInput(f"the map has too many tilesets. The most is {_MOST_TILESETS:,}.")
        by_first = {whole(each, "firstgid", "a tileset", 1): each for each in listed}
        self._firsts = sorted(by_first)
        self._sets: list[tuple[Fields, dict[int, Fields]]] = []
        for tileset in map(by_first.__getitem__, self._firsts):
            if source := text(tileset, "source"):
                tileset = files.find(source, "tileset") or {}
            self._sets.append((tileset, _tiles(tileset)))

    def tile(self, gid: int) -> tuple[Fields, Fields]:
        """Its tileset, and what that says of it."""
        if not (after := bisect_right(self._firsts, gid)):
            return {}, {}
        tileset, tiles = self._sets[after - 1]
        return tileset, tiles.get(gid - self._firsts[after - 1], {})

    def grounds(self) -> dict[int, Landform]:
        """By gid, for the tiles that have a name."""
        splitter, named = Splitter(), {}
        ends = [*self._firsts[1:], GID_BITS + 1]
        for first, end, (tileset, tiles) in zip(self._firsts, ends, self._sets, strict=False):
            marked = marked_grounds(tileset, tiles, splitter)
            for tile_id in tiles.keys() | marked.keys():
                if 0 < first + tile_id < min(end, GID_BITS + 1) and (
                    ground := ground_of(tiles.get(tile_id, {}), marked.get(tile_id), splitter)
                ):
                    named[first + tile_id] = ground
        return named


def _tiles(tileset: Fields) -> dict[int, Fields]:
    """By id. Old JSON has objects keyed by id, and keeps the properties apart."""
    listed, properties = tileset.get("tiles"), tileset.get("tileproperties")
    pairs: list[tuple[object, object]] = []
    if isinstance(listed, list):
        pairs += [(tile.get("id"), tile) for tile in listed if isinstance(tile, dict)]
    elif isinstance(listed, dict):
        pairs += listed.items()
    if isinstance(properties, dict):
        pairs += [(key, {"properties": each}) for key, each in properties.items()]
    tiles: dict[int, Fields] = {}
    for key, tile in pairs:
        if isinstance(tile, dict) and (tile_id := as_index(key)) is not None:
            tiles.setdefault(tile_id, {}).update(tile)
    return tiles
