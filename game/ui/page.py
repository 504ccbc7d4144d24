"""A page of the help, as plain data."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from game.ui.draw.canvas import Canvas


class Figure(NamedTuple):
    """A picture of so many cells. `draw` is given its top left corner."""

    width: int
    height: int
    draw: Callable[[Canvas, int, int], None]


class Page(NamedTuple):
    """Each entry is a word in the margin and the text beside it. `figures` go by that word."""

    title: str
    entries: Sequence[tuple[str, str]]
    figures: Mapping[str, Figure] = MappingProxyType({})
