"""A list to choose from, by arrow keys or by clicking."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from game.ui.draw.canvas import Action, Canvas, clip
from game.ui.draw.colours import DIM, NIGHT, TEXT, YELLOW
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

    def draw(self, canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
        lines = [
            (number, text, second)
            for number, item in enumerate(self.items)
            for second, text in enumerate((item.label, item.detail)[: 1 + bool(item.detail)])
        ]
        chosen = next((row for row, line in enumerate(lines) if line[0] == self.index), 0)
        first = max(0, min(chosen - (height - 1) // 2, len(lines) - height))
        for row, (number, text, second) in enumerate(lines[first : first + height], y):
            live = self.items[number].action is not None
            bright = live and not (second or self.items[number].dim)
            if aside := "" if second else self.items[number].aside:
                text = set_cell_size(clip(text, room := width - 5 - cell_len(aside)), room) + f" {aside}"
            if live and number == self.index:
                canvas.fill(x, row, width, 1, DIM if self.items[number].dim else YELLOW)
                canvas.write(x, row, clip(("  " if second else "► ") + text, width), NIGHT, bold=not second)
            else:
                canvas.write(x + 2, row, clip(text, width - 2), TEXT if bright else DIM)
            if live:
                canvas.button(x, row, width, 1, partial(self.click, number))
        for more, row, arrow, by in (
            (first, y, "▲", -1),
            (first + height < len(lines), y + height - 1, "▼", 1),
        ):
            if more:
                canvas.write(x + width - 1, row, arrow, NIGHT, DIM)
                canvas.button(x + width - 2, row, 2, 1, partial(self.move, by))
