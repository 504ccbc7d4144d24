"""Widgets that show the state of their screen, and read it again after every key and click."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import zip_longest

from textual.color import Color
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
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


class FittedLines(Widget, Live):
    """Lines that are made to fit the widget's size. A change needs no layout, and repaints only its line."""

    def __init__(self, lines: Callable[[Size], Sequence[Content]], id: str | None = None) -> None:
        super().__init__(id=id)
        self._read = lines
        self._shown: Sequence[Content] = ()
        self._fitted_to = Size()

    def redraw(self) -> None:
        old, size = self._shown, self.size
        self._shown, self._fitted_to = self._read(size) if size.area else (), size
        pairs = enumerate(zip_longest(old, self._shown, fillvalue=Content()))
        if changed := [Region(0, y, size.width, 1) for y, (was, now) in pairs if not was.is_same(now)]:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        size, style = self.size, self.visual_style
        if size != self._fitted_to:
            self._shown, self._fitted_to = self._read(size), size
        line = self._shown[y] if y < len(self._shown) else Content()
        return Strip(line.render_segments(style)).adjust_cell_length(size.width, style.rich_style)


class ClickableLines(FittedLines):
    def __init__(
        self, lines: Callable[[Size], Sequence[Content]], clicked: Action, id: str | None = None
    ) -> None:
        super().__init__(lines, id)
        self._clicked = clicked

    def on_click(self) -> None:
        self.post_message(Acted(self._clicked))


def spread(left: Content, right: Content, width: int) -> Content:
    """One line, with these at its two ends. `left` is cut short if both don't fit."""
    room = max(0, width - right.cell_length - bool(right))
    return left.truncate(room, ellipsis=True, pad=True) + " " * bool(right) + right


def on_paper(words: Content, ink: Colour, paper: Colour, bold: bool = False) -> Content:
    """The colours that it has already stay on top."""
    return words.stylize_before(_style(ink, paper, bold))
