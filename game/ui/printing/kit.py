"""What a rulebook puts on paper. Each one with a map has a `printing.kit(skin)`, in the skin's words."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import NamedTuple, cast

from game.hexes.board import Terrain
from game.ui.skin import Drawing, Skin


class Card(NamedTuple):
    """`corner` names its deck, and the roll that picks it."""

    corner: str
    name: str
    picture: Drawing
    figures: Sequence[str]
    text: str


class Kit(NamedTuple):
    cards: Sequence[Card]
    # Headings, each with a few sentences.
    rules: Sequence[tuple[str, str]]
    ground: Mapping[Terrain, str]
    hills: str
    most_health: int


def kit_for(rulebook: str, skin: Skin) -> Kit:
    return cast(Kit, import_module(f"game.ui.{rulebook}.printing").kit(skin.playing(rulebook)))
