"""A list of fields, each with a value that ← and → change."""

from collections.abc import Callable, Sequence
from string import ascii_lowercase
from typing import ClassVar, NamedTuple, TypeVar

from rich.cells import cell_len, set_cell_size
from textual.content import Content

from game.ui.bindings import Bindings, bind
from game.ui.draw.canvas import Action, clip
from game.ui.draw.colours import DIM, GOOD, NIGHT, PANEL, TEXT, YELLOW, Colour
from game.ui.keys import Key
from game.ui.widgets.lists import RowList
from game.ui.widgets.live import marked, styled
from game.ui.widgets.touch import FINGER_WIDE, is_touched

Option = TypeVar("Option")
_VALUE_WIDE = 16


class FormField(NamedTuple):
    """← and → call `change`. `more` has its own key, and Enter too if it is alone."""

    label: str
    value: str
    about: str
    change: Callable[[int], None] | None
    more: Key | None = None
    ink: Colour = TEXT


class FormButton(NamedTuple):
    """The big button above the fields. Enter presses it from any field that has no use for Enter."""

    label: str
    about: str
    does: str
    action: Action


def next_of(options: Sequence[Option], now: object, by: int) -> Option:
    """Round and round. From something that is not an option, the first."""
    found = next((index for index, option in enumerate(options) if option == now), None)
    return options[0 if found is None else (found + by) % len(options)]


class FieldList(RowList[FormButton | FormField]):
    """The first row is the button."""

    BINDINGS: ClassVar[Bindings] = [
        bind("left", "change(-1)", "change"),
        bind("right", "change(1)", "change"),
        *(bind(key, f"more({key!r})") for key in ascii_lowercase),
    ]

    @property
    def field(self) -> FormField | None:
        return self.row if isinstance(self.row, FormField) else None

    def lines_in(self, row: FormButton | FormField) -> int:
        return 2 if isinstance(row, FormButton) or 2 * len(self.rows) + 8 <= self.app.size.height else 1

    def words(self, row: FormButton | FormField, lit: bool, width: int) -> Content:
        marker = "► " if lit else "  "
        if isinstance(row, FormButton):
            return styled(set_cell_size(marker + row.label, width), NIGHT, YELLOW if lit else GOOD, True)
        # Where no field has a second button, the labels get its room.
        room = 15 if any(isinstance(other, FormField) and other.more for other in self.rows) else 22
        label = styled(set_cell_size(marker + clip(row.label, room - 3), room), row.ink, bold=True)
        ink, paper = (NIGHT, YELLOW) if lit else (TEXT, PANEL)
        value = clip(row.value, _VALUE_WIDE)
        value = set_cell_size(" " * (_VALUE_WIDE // 2 - cell_len(value) // 2) + value, _VALUE_WIDE)
        less, more = (
            styled(arrow if row.change else "  ", ink if lit else DIM, paper) for arrow in (" ◄", "► ")
        )
        box, split = (
            less + styled(value, ink, paper, lit) + more,
            FINGER_WIDE if is_touched(self) else len(less),
        )
        box = marked(box[:split], "less") + marked(box[split:], "value")
        button = marked(styled(f" {row.more.does} ", TEXT if lit else DIM, PANEL), "more") if row.more else ""
        return label + box + " " + button

    def clicked(self, row: FormButton | FormField, part: str) -> None:
        if isinstance(row, FormButton):
            row.action()
        elif row.change and part in ("less", "value"):
            row.change(-1 if part == "less" else 1)
        elif row.more and part:
            row.more.action()

    @property
    def enter(self) -> Key | FormButton:
        field, button = self.field, self.rows[0]
        assert isinstance(button, FormButton)
        return field.more if field and field.more and not field.change else button

    def choose(self, row: FormButton | FormField) -> None:
        self.enter.action()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        field = self.field
        if action == "more":
            return bool(field and field.more and (field.more.name,) == parameters)
        return action != "change" or bool(field and field.change)

    def action_change(self, by: int) -> None:
        if self.field and self.field.change:
            self.field.change(by)

    def action_more(self, key: str) -> None:
        if self.field and self.field.more:
            self.field.more.action()
