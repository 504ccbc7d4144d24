"""Widgets that show the state of their screen, and read it again after every key and click."""

from collections.abc import Callable
from functools import cache

from textual.color import Color
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.style import Style
from textual.widget import Widget
from textual.widgets import Static

from game.ui.draw.canvas import Action
from game.ui.draw.colours import Colour


class Live:
    def redraw(self) -> None:
        raise NotImplementedError


class Acted(Message):
    """Something was clicked. The game runs the action in its turn among the keys."""

    def __init__(self, action: Action) -> None:
        super().__init__()
        self.action = action


def styled(text: str, ink: Colour = "", paper: Colour = "", bold: bool = False) -> Content:
    """The text is never read as markup."""
    return Content(text).stylize(_style(ink, paper, bold))


@cache
def _style(ink: Colour, paper: Colour, bold: bool) -> Style:
    return Style(Color.parse(paper) if paper else None, Color.parse(ink) if ink else None, bold or None)


def marked(content: Content, part: str) -> Content:
    """A click on it has `part` as `event.style.meta["part"]`."""
    return content.stylize(Style.from_meta({"part": part}))


class Words(Static, Live):
    """Text, or a function that gives it. It is never read as markup."""

    def __init__(
        self, words: str | Content | Callable[[], str | Content], id: str | None = None, classes: str = ""
    ) -> None:
        self._read = words if callable(words) else lambda: words
        self._shown = Content()
        super().__init__(self._shown, markup=False, id=id, classes=classes)

    def on_mount(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        words = Content.from_text(self._read(), markup=False)
        if not words.is_same(self._shown):
            self._shown = words
            self.update(words, layout=self.styles.auto_dimensions)


class Heading(Words):
    def __init__(self, words: str | Callable[[], str]) -> None:
        super().__init__(lambda: (words() if callable(words) else words).upper())


class FittedWords(Widget, Live):
    """Text that is made to fit the widget's size, so that a change never needs a new layout."""

    def __init__(self, words: Callable[[Size], Content], id: str | None = None) -> None:
        super().__init__(id=id)
        self._read = words
        self._shown, self._fitted_to = Content(), Size()

    def redraw(self) -> None:
        self._fitted_to = self.size
        if self.size.area and not (words := self._read(self.size)).is_same(self._shown):
            self._shown = words
            self.refresh()

    def render(self) -> Content:
        if self.size != self._fitted_to:
            self._shown, self._fitted_to = self._read(self.size), self.size
        return self._shown


def spread(left: Content, right: Content, width: int) -> Content:
    """One line, with these at its two ends. `left` is cut short if both don't fit."""
    room = max(0, width - right.cell_length - bool(right))
    return left.truncate(room, ellipsis=True, pad=True) + " " * bool(right) + right


def on_paper(words: Content, ink: Colour, paper: Colour, bold: bool = False) -> Content:
    """The colours that it has already stay on top."""
    return words.stylize_before(_style(ink, paper, bold))
