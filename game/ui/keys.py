"""A key carries its own help text. The key bar, its buttons and the help screen are all made from that."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from game.ui.draw.canvas import Action, Canvas
from game.ui.draw.colours import DIM, YELLOW
from game.ui.keymap import label_of, same_key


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
    name = same_key(name)
    return next((key for key in keys if key.name == name), None)


def grouped(keys: Iterable[Key]) -> list[list[Key]]:
    """Neighbours that do the same share one description: `← → turn`. With none, a key is unlisted."""
    return [list(group) for does, group in groupby(keys, key=lambda key: key.does) if does]


def draw_keys(canvas: Canvas, y: int, keys: Iterable[Key]) -> None:
    groups = grouped(keys)

    def width(gap: int) -> int:
        return (
            1
            - gap
            + sum(sum(len(key.label) + 1 for key in group) + len(group[0].does) + gap for group in groups)
        )

    while width(2) > canvas.width and (spare := [group for group in groups if group[0].spare]):
        groups.remove(spare[-1])
    gap, x = next((gap for gap in (3, 2) if width(gap) <= canvas.width), 1), 1
    for group in groups:
        for key in group:
            after = "/" if key is not group[-1] and any(len(key.label) > 1 for key in group) else " "
            start, x = x, canvas.write(x, y, key.label + after, YELLOW, bold=True)
            canvas.button(start, y, x - start + (len(key.does) if key is group[-1] else 0), 1, key.action)
        x = canvas.write(x, y, group[0].does, DIM) + gap
