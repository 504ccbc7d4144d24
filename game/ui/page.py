"""A page of the help, as plain data."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from game.ui.draw.canvas import Canvas
from game.ui.skin import Skin

# A heading, and the text that goes with it.
Entry = tuple[str, str]
Chapters = Mapping[str, Iterable[Entry]]
GAP = ("", "")


class Figure(NamedTuple):
    """A picture of so many cells. `draw` is given its top left corner."""

    width: int
    height: int
    draw: Callable[[Canvas, int, int], None]


class Page(NamedTuple):
    """Each entry is a word in the margin and the text beside it. `figures` go by that word."""

    title: str
    entries: Sequence[Entry]
    figures: Mapping[str, Figure] = MappingProxyType({})
    # About keys and colours. It comes last on the full screen, and plain mode leaves it out.
    screen_advice: Sequence[Entry] = ()


def said(skin: Skin, entries: Iterable[Entry]) -> list[Entry]:
    """In the skin's words."""
    return [(skin.say(word), skin.say(text)) for word, text in entries]


def spaced(entries: Iterable[Entry]) -> list[Entry]:
    return [line for entry in entries for line in (GAP, entry)][1:]
