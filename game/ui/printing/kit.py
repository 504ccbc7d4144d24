"""What a rulebook puts on paper."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.ui.page import Entry
from game.ui.skin import Drawing


class Card(NamedTuple):
    """`corner` names its deck, and the roll that picks it."""

    corner: str
    name: str
    picture: Drawing
    figures: Sequence[str]
    text: str


class Kit(NamedTuple):
    cards: Sequence[Card]
    rules: Sequence[Entry]
    ground: Mapping[Terrain, Entry]
    hills: Entry
    most_health: int
    # Each feature's name and rule, and the rules that they bring with them.
    features: Mapping[Feature, Entry]
    feature_rules: Sequence[Entry]
