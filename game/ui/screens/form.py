"""A screen of choices under one big button, with room beside them to show what they make."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import TEXT, YELLOW, Colour
from game.ui.keys import Key
from game.ui.screens.base import GameScreen, Result
from game.ui.widgets.fields import FieldList, FormButton, FormField
from game.ui.widgets.live import Heading, Words, styled
from game.ui.widgets.picture import Picture


class Form(GameScreen[Result]):
    """Subclasses give `caption`, `fields`, and `draw_beside` or a whole `beside`."""

    def __init__(self, on_button: bool = False) -> None:
        super().__init__()
        self.field_list = FieldList(lambda: [self.button(), *self.fields()], first=0 if on_button else 1)

    def caption(self) -> str:
        raise NotImplementedError

    def button(self) -> FormButton:
        return FormButton("Done", "Press Enter when you are done.", "done", self.close)

    def fields(self) -> list[FormField]:
        raise NotImplementedError

    def footnote(self) -> tuple[str, Colour]:
        """Words for the room under the fields."""
        return "", TEXT

    def draw_beside(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def beside(self) -> ComposeResult:
        yield Picture(self.draw_beside)

    def body(self) -> ComposeResult:
        with Horizontal():
            with Vertical(classes="left"):
                yield Heading(self.caption)
                yield self.field_list
                yield Words(lambda: styled(*self.footnote()), classes="footnote")
            with Vertical(classes="beside"):
                yield from self.beside()

    def prompt(self) -> tuple[str, Colour]:
        return self.field_list.row.about if self.field_list.row else "", YELLOW

    def key_words(self) -> Mapping[str, str]:
        if not self.field_list.rows:
            return {}
        more = self.field_list.field and self.field_list.field.more
        return {"enter": self.field_list.enter.does, **({more.name: more.does} if more else {})}

    def keys(self) -> list[Key]:
        """Enter comes after the keys of the field."""
        return sorted(super().keys(), key=lambda key: key.name in ("enter", "escape", "question_mark"))
