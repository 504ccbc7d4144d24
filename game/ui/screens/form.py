"""A screen of choices under one big button, with room beside them to show what they make."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from game.ui.draw.canvas import Action, Canvas, clip
from game.ui.draw.colours import DIM, GOOD, NIGHT, PANEL, TEXT, YELLOW, Colour
from game.ui.keys import Key
from game.ui.screens.base import GameScreen, heading

Option = TypeVar("Option")
FORM_WIDE = 42


class Field(NamedTuple):
    """One line of a form. ← and → call `change`. `more` has its own key, and Enter too if it is alone."""

    label: str
    value: str
    about: str
    change: Callable[[int], None] | None
    more: Key | None = None
    ink: Colour = TEXT


def next_of(options: Sequence[Option], now: object, by: int) -> Option:
    """Round and round. From something that is not an option, the first."""
    found = next((index for index, option in enumerate(options) if option == now), None)
    return options[0 if found is None else (found + by) % len(options)]


class Form(GameScreen):
    """Subclasses give `caption`, `fields` and `draw_beside`. The button and Enter call `finish`."""

    button = "Done"
    enter_does = "done"
    button_about = "Press Enter when you are done."

    def __init__(self, row: int = 0) -> None:
        super().__init__()
        # -1 is the button.
        self._row = row

    def caption(self) -> str:
        raise NotImplementedError

    def fields(self) -> list[Field]:
        raise NotImplementedError

    def draw_beside(self, canvas: Canvas, x: int, width: int) -> None:
        raise NotImplementedError

    def footnote(self) -> tuple[str, Colour]:
        """Words for the room under the fields."""
        return "", TEXT

    def finish(self) -> None:
        self.close()

    @property
    def field(self) -> Field | None:
        return self.fields()[self._row] if self._row >= 0 else None

    def _move(self, by: int) -> None:
        self._row = (self._row + 1 + by) % (len(self.fields()) + 1) - 1

    def _click(self, row: int, action: Action) -> None:
        self._row = row
        action()

    def wheel(self, by: int) -> None:
        self._move(by)

    def draw(self, canvas: Canvas) -> None:
        heading(canvas, clip(self.caption(), FORM_WIDE))
        fields, ready = self.fields(), self._row < 0
        canvas.fill(1, 2, FORM_WIDE, 1, YELLOW if ready else GOOD)
        canvas.write(1, 2, f"{'►' if ready else ' '} {self.button}", NIGHT, bold=True)
        canvas.button(1, 2, FORM_WIDE, 1, self.finish)
        step = 2 if 2 * len(fields) + 8 <= canvas.height else 1
        # Where no field has a second button, the labels get its room.
        left = 16 if any(field.more for field in fields) else 23
        room = canvas.height - 4
        first = max(0, min(self._row - room // 2, len(fields) - room))
        for row, field in list(enumerate(fields))[first : first + room]:
            self._draw_field(canvas, left, 4 + step * (row - first), row, field)
        for more, y, arrow, by in ((first, 4, "▲", -1), (first + room < len(fields), room + 3, "▼", 1)):
            if more:
                canvas.write(FORM_WIDE + 1, y, arrow, NIGHT, DIM)
                canvas.button(FORM_WIDE + 1, y, 1, 1, partial(self._move, by))
        below = 6 + step * (len(fields) - 1)
        words, ink = self.footnote()
        canvas.paragraph(3, below, FORM_WIDE - 2, words, ink, canvas.height - below)
        self.draw_beside(canvas, FORM_WIDE + 3, canvas.width - FORM_WIDE - 4)

    def _draw_field(self, canvas: Canvas, left: int, y: int, row: int, field: Field) -> None:
        def button(x: int, width: int, action: Action) -> None:
            canvas.button(x, y, width, 1, partial(self._click, row, action))

        here = row == self._row
        ink, paper = (NIGHT, YELLOW) if here else (TEXT, PANEL)
        canvas.write(1, y, f"{'►' if here else ' '} {clip(field.label, left - 4)}", field.ink, bold=True)
        canvas.fill(left, y, 20, 1, paper)
        button(1, left - 1, self.redraw)
        if field.more:
            canvas.write(left + 21, y, f" {field.more.does} ", TEXT if here else DIM, PANEL)
            button(left, 27, field.more.action)
        if field.change:
            canvas.write(left, y, " ◄" + " " * 16 + "► ", ink if here else DIM)
            button(left, 4, partial(field.change, -1))
            button(left + 4, 16, partial(field.change, 1))
        canvas.centre(left + 10, y, clip(field.value, 16), ink, bold=here)

    def prompt(self) -> tuple[str, Colour]:
        return self.field.about if self.field else self.button_about, YELLOW

    def keys(self) -> list[Key]:
        keys = [Key("up", "choose", partial(self._move, -1)), Key("down", "choose", partial(self._move, 1))]
        field, enter = self.field, Key("enter", self.enter_does, self.finish)
        if field and field.change:
            keys += [
                Key("left", "change", partial(field.change, -1)),
                Key("right", "change", partial(field.change, 1)),
            ]
        if field and field.more:
            keys.append(field.more)
            enter = enter if field.change else field.more._replace(name="enter")
        return [*keys, enter, self.back_key(), self.help_key()]
