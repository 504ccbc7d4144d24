"""Keys and their help. The key bar and the help page are both made from a screen's `Key`s."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from game.ui.draw.canvas import Action
from game.ui.keymap import label_of


class Key(NamedTuple):
    """`name` is Textual's name for the usual key. A `spare` key is left off the bar when there is no room."""

    name: str
    does: str
    action: Action
    spare: bool = False

    @property
    def label(self) -> str:
        return label_of(self.name)


def key_named(keys: Iterable[Key], name: str) -> Key | None:
    return next((key for key in keys if key.name == name), None)


def grouped(keys: Iterable[Key]) -> list[list[Key]]:
    """Neighbours that do the same share one description: `← → turn`. With none, a key is unlisted."""
    return [list(group) for does, group in groupby(keys, key=lambda key: key.does) if does]
