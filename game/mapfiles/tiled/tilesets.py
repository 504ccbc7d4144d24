"""The tilesets of a map, inside it or in files of their own."""

import stat
from pathlib import Path

from game.bad_input import BadInput, plain
from game.mapfiles.textfile import MOST_BYTES, read_text
from game.mapfiles.tiled.document import parse
from game.mapfiles.tiled.fields import GID_BITS, Fields, as_number, parts, text, whole
from game.mapfiles.tiled.names import Ground, Splitter, ground_of

_MOST_TILESETS = 1000
# Tags, brackets and commas: what parsing costs goes by these, more than by bytes.
_MOST_MARKS = 400_000
_MOST_LISTED = 6


def named_tiles(document: Fields, path: Path, warnings: list[str]) -> dict[int, Ground]:
    """By gid."""
    tilesets = parts(document, "tilesets")
    if len(tilesets) > _MOST_TILESETS:
        raise BadInput(f"the map has too many tilesets. The most is {_MOST_TILESETS:,}.")
    by_first = {whole(each, "firstgid", "a tileset", 1): each for each in tilesets}
    firsts = sorted(by_first)
    files, splitter, named, lost = _Files(path.parent), Splitter(), {}, []
    for first, end in zip(firsts, [*firsts[1:], GID_BITS + 1], strict=False):
        tileset: Fields | None = by_first[first]
        if source := text(by_first[first], "source"):
            tileset = files.find(source)
        if tileset is None:
            lost.append(source)
            continue
        for tile_id, tile in _tiles(tileset).items():
            if 0 < first + tile_id < min(end, GID_BITS + 1) and (ground := ground_of(tile, splitter)):
                named[first + tile_id] = ground
    if lost:
        listed = ", ".join(f'"{plain(each)}"' for each in lost[:_MOST_LISTED])
        warnings.append(
            f"{path}: these tilesets are missing or unreadable, so their tiles have no names: "
            f"{listed}{' and more' * (len(lost) > _MOST_LISTED)}. Put a copy of each beside the map."
        )
    return named


class _Files:
    """All of a map's tileset files share one file's limits, however many it names."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._bytes, self._marks = MOST_BYTES, _MOST_MARKS

    def find(self, source: str) -> Fields | None:
        source = source[-4096:].replace("\\", "/")
        bare = source.rpartition("/")[2]
        # Two slashes name another computer on Windows, which a map must not make us call.
        for name in [bare] if source.startswith(("//", "/??/")) else dict.fromkeys([source, bare]):
            try:
                if tileset := self._read(self._folder / name):
                    return tileset
            except (OSError, ValueError, BadInput):
                continue
        return None

    def _read(self, path: Path) -> Fields | None:
        found = path.stat()
        # The system's own files pass for plain ones of no size, and reading one may never end.
        if not stat.S_ISREG(found.st_mode) or not 0 < found.st_size <= self._bytes:
            return None
        self._bytes -= found.st_size
        typed = read_text(path)
        marks = sum(map(typed.count, "<{[,"))
        if marks > self._marks:
            return None
        self._marks -= marks
        tileset = parse(typed)
        old_keys = tileset.keys() & {"tiles", "tileproperties", "image"}
        return tileset if tileset.get("type", "tileset" if old_keys else "") == "tileset" else None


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
        tile_id = as_number(key)
        if isinstance(tile, dict) and tile_id is not None and tile_id >= 0 and tile_id.is_integer():
            tiles.setdefault(int(tile_id), {}).update(tile)
    return tiles
