"""A list to choose from, by arrow keys or by clicking."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.ui.draw.canvas import Action
from game.ui.keys import Key


class Item(NamedTuple):
    """With no action it is dimmed, and can't be chosen. `detail` goes below it, and `aside` on the right."""

    label: str
    action: Action | None = None
    about: str = ""
    detail: str = ""
    aside: str = ""
    # It looks as if it had no action, but can still be lit and read about.
    dim: bool = False


class Menu:
    """With `look_first`, a click only moves the highlight and a second click chooses."""

    def __init__(self, items: Sequence[Item], look_first: bool = False) -> None:
        self.items = list(items)
        self.look_first = look_first
        self.index = next((number for number, item in enumerate(self.items) if item.action), 0)

    @property
    def item(self) -> Item:
        return self.items[self.index]

    @property
    def height(self) -> int:
        return sum(1 + bool(item.detail) for item in self.items)

    def only_its_choice(self) -> "Menu":
        """The highlighted line, to be looked at."""
        return Menu([self.item._replace(action=lambda: None)])

    def move(self, by: int) -> None:
        live = [number for number, item in enumerate(self.items) if item.action]
        if live:
            self.index = live[(live.index(self.index) + by) % len(live)]

    def choose(self) -> None:
        if self.item.action:
            self.item.action()

    def click(self, index: int) -> None:
        looked, self.index = self.index == index, index
        if looked or not self.look_first:
            self.choose()

    def keys(self, does: str = "go") -> list[Key]:
        return [
            Key("up", "choose", partial(self.move, -1)),
            Key("down", "choose", partial(self.move, 1)),
            Key("enter", does, self.choose),
        ]
