"""A Tiled file as plain data. XML is given the shape of Tiled's JSON, so one reader serves both."""

import re
from xml.etree.ElementTree import Element

from game.bad_input import BadInput
from game.mapfiles.jsontext import parse_json
from game.mapfiles.textfile import CODE_FENCE
from game.mapfiles.tiled.fields import SAVE_AGAIN, Fields
from game.mapfiles.tiled.xmltext import TileLists, parse_xml

_FIRST_MARK = re.compile(r"\S")
_LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "group": "group"}


def parse(typed: str) -> Fields:
    """Raises `BadInput` for the caller to add the file's name to."""
    if "```" in typed:
        typed = CODE_FENCE.sub("", typed, count=2)
    if not (first := _FIRST_MARK.search(typed)):
        raise BadInput("the file is empty. Draw a map in Tiled and save it.")
    try:
        found = _from_xml(*parse_xml(typed, first.start())) if first[0] == "<" else parse_json(typed)
    except BadInput as fault:
        raise BadInput(f"{fault}. {SAVE_AGAIN}") from None
    return found if isinstance(found, dict) else {}


def _from_xml(root: Element, lists: TileLists) -> Fields:
    if root.tag == "tileset":
        return _tileset(root)
    if root.tag == "template":
        return {each.tag: each.attrib for each in root} | {"type": "template"}
    if root.tag != "map":
        return {}
    tilesets = [_tileset(each) for each in root.findall("tileset")]
    return {**root.attrib, "type": "map", "layers": _layers(root, lists), "tilesets": tilesets}


def _layers(parent: Element, lists: TileLists) -> list[Fields]:
    return [_layer(each, lists) for each in parent if each.tag in _LAYER_TYPES]


def _layer(element: Element, lists: TileLists) -> Fields:
    layer: Fields = {**element.attrib, "type": _LAYER_TYPES[element.tag]}
    if element.tag == "group":
        layer["layers"] = _layers(element, lists)
    elif element.tag == "objectgroup":
        layer["objects"] = _attributes(element, "object")
    elif (data := element.find("data")) is not None:
        layer["encoding"], layer["compression"] = data.get("encoding"), data.get("compression")
        layer["data"] = lists[data] or data.text
        layer["chunks"] = [
            {**each.attrib, "data": lists[each] or each.text} for each in data.findall("chunk")
        ]
    return layer


def _tileset(element: Element) -> Fields:
    return {
        **element.attrib,
        "type": "tileset",
        "tiles": [_tile(each) for each in element.findall("tile")],
        "terrains": _attributes(element, "terraintypes/terrain"),
        "wangsets": [
            {"colors": _attributes(each, "wangcolor"), "wangtiles": _attributes(each, "wangtile")}
            for each in element.findall("wangsets/wangset")
        ],
    }


def _attributes(parent: Element, path: str) -> list[Fields]:
    return [each.attrib for each in parent.findall(path)]


def _tile(element: Element) -> Fields:
    image = element.find("image")
    source = "" if image is None else image.get("source")
    return {**element.attrib, "image": source, "properties": _properties(element)}


def _properties(element: Element) -> list[Fields]:
    """Text of several lines is written inside its element, as are a class's members and a list's items."""
    return [
        {"value": _properties(each) or each.text, **each.attrib}
        for holder in (element, *element.findall("properties"))
        for each in holder
        if each.tag in ("property", "item")
    ]
