"""What ground a tile is, going by the words that its maker put on it."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from game.bad_input import BadInput
from game.hexes.terrain import Terrain
from game.mapfiles.landforms import Landform, stated_ground, sure_ground
from game.mapfiles.tiled.fields import Fields, as_number, text

_MOST_TEXT = 2_000_000
_LETTERS = re.compile(r"[^\W\d_]{3,}")


class Splitter:
    """Splitting is slow, so one of these serves all of a map's tiles, or all its objects, up to a limit."""

    def __init__(self) -> None:
        self._room = _MOST_TEXT

    def words(self, labels: Iterable[str]) -> set[str]:
        label = " ".join(labels)
        self._room -= len(label)
        if self._room < 0:
            raise BadInput(
                f"its names and properties are too long. The most is {_MOST_TEXT:,} letters in all."
            )
        return set(_split(label))


def _split(label: str) -> Iterator[str]:
    """In lower case, split at non-letters and where lower case turns upper. Short words may be skipped."""
    for found in _LETTERS.finditer(label):
        run, start = found[0], 0
        if not (run[1:].islower() or run.isupper()):
            for end, (before, letter) in enumerate(pairwise(run), 1):
                if before.islower() and letter.isupper():
                    yield run[start:end].lower()
                    start = end
        yield run[start:].lower()


def ground_of(tile: Fields, marked: Landform | None, splitter: Splitter) -> Landform | None:
    """None for a nameless tile. `marked` is what its Terrain Sets say."""
    properties = list(_members(tile.get("properties")))
    by_name = {name.lower(): value for name, value in reversed(properties)}
    picture = re.split(r"[/\\]", text(tile, "image")[-300:])[-1]
    pool = [text(tile, "class"), text(tile, "type"), picture, *_texts(tile.get("properties"))]
    stated = splitter.words(_texts(by_name.get("terrain")))
    ground = sure_ground(stated) or sure_ground(splitter.words(pool)) or stated_ground(stated) or marked
    for key in ("level", "elevation"):
        if (level := as_number(by_name.get(key))) is not None and level.is_integer():
            return (ground or Landform(Terrain.OPEN))._replace(level=int(level))
    return ground


def _members(properties: object) -> Iterator[tuple[str, object]]:
    """Old JSON, and a class in any JSON, has a plain object where the others have a list."""
    if isinstance(properties, dict):
        yield from properties.items()
    elif isinstance(properties, list):
        for each in properties:
            if isinstance(each, dict) and text(each, "type") not in ("file", "color", "object", "bool"):
                yield text(each, "name"), each.get("value")


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    for _, member in _members(value):
        yield from _texts(member)
