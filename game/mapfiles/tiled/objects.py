"""An object with what it inherits from its template and its tile."""

from typing import NamedTuple

from game.mapfiles.tiled.fields import GID_BITS, Fields, as_index, text
from game.mapfiles.tiled.files import LinkedFiles
from game.mapfiles.tiled.tilesets import Tilesets

# How far across and down an object its own x and y are.
_ANCHORS = {
    (vertical + horizontal) or "center": (across / 2, down / 2)
    for down, vertical in enumerate(("top", "", "bottom"))
    for across, horizontal in enumerate(("left", "", "right"))
}


class MapObject(NamedTuple):
    fields: Fields
    labels: tuple[str, ...]
    anchor: tuple[float, float]


class Objects:
    def __init__(self, tilesets: Tilesets, files: LinkedFiles) -> None:
        self._tilesets, self._files = tilesets, files
        self._templates: dict[str, tuple[Fields, Tilesets]] = {}

    def complete(self, own: Fields) -> MapObject:
        template, template_tilesets = self._template(text(own, "template"))
        fields = {key: template[key] for key in ("name", "gid", "width", "height") if key in template} | own
        tile: Fields = {}
        anchor = _ANCHORS["topleft"]
        if gid := as_index(fields.get("gid")):
            tileset, tile = (self._tilesets if "gid" in own else template_tilesets).tile(gid & GID_BITS)
            anchor = _ANCHORS.get(text(tileset, "objectalignment").lower(), _ANCHORS["bottomleft"])
        classes = ((text(each, "class"), text(each, "type")) for each in (own, template, tile))
        return MapObject(fields, (text(fields, "name"), *next(filter(any, classes), ("", ""))), anchor)

    def _template(self, source: str) -> tuple[Fields, Tilesets]:
        """Its object, whose gid goes by the template's own tileset."""
        if source not in self._templates:
            template = (source and self._files.find(source, "template")) or {}
            thing, tileset = (template.get(key) for key in ("object", "tileset"))
            listed = []
            if isinstance(tileset, dict):
                folder, slash, _ = source.replace("\\", "/").rpartition("/")
                first = as_index(tileset.get("firstgid")) or 1
                listed.append({"firstgid": first, "source": folder + slash + text(tileset, "source")})
            self._templates[source] = thing if isinstance(thing, dict) else {}, Tilesets(listed, self._files)
        return self._templates[source]
