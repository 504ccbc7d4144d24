"""Small boxes over another screen: a menu, and a question with a typed answer."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Input, Static

from game.bad_input import safe_line
from game.ui.draw.canvas import Action, Canvas, wrap
from game.ui.draw.colours import PANEL, YELLOW, Colour
from game.ui.keys import Key
from game.ui.menu import Item, Menu
from game.ui.screens.base import GameScreen
from game.ui.widgets.picture import Picture


class Dialog(GameScreen):
    """The screen below shows through, dimmed."""


class AskMenu(Dialog):
    """It closes before the chosen action runs."""

    def __init__(self, title: str, items: Sequence[Item], text: str = "") -> None:
        super().__init__()
        self._title = title
        self._width = 64 if text else 36
        self._lines = wrap(text, self._width - 6)[:12]
        self.menu = Menu(
            [item._replace(action=item.action and partial(self._choose, item.action)) for item in items]
        )
        self._rows = min(self.menu.height, 16 - len(self._lines))

    def _choose(self, action: Action) -> None:
        self.close()
        action()

    def body(self) -> ComposeResult:
        box = Picture(self.draw, id="body")
        box.styles.width = self._width
        box.styles.height = self._rows + 4 + len(self._lines) + bool(self._lines)
        yield box

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(0, 0, canvas.width, canvas.height, PANEL)
        canvas.frame(0, 0, canvas.width, canvas.height, YELLOW)
        canvas.centre(canvas.width // 2, 0, f" {self._title} ", YELLOW, bold=True)
        for y, line in enumerate(self._lines, 2):
            canvas.write(3, y, line)
        self.menu.draw(canvas, 3, canvas.height - 2 - self._rows, canvas.width - 6, self._rows)

    def wheel(self, by: int) -> None:
        self.menu.move(by)

    def prompt(self) -> tuple[str, Colour]:
        return self.menu.item.about or "Choose one, then press Enter.", YELLOW

    def keys(self) -> list[Key]:
        return [*self.menu.keys(), self.back_key()]


def notice(title: str, text: str) -> AskMenu:
    return AskMenu(title, [Item("OK", lambda: None, "Press Enter.")], text)


class AskText(Dialog):
    AUTO_FOCUS = "Input"

    def __init__(self, question: str, text: str, longest: int, then: Callable[[str], object]) -> None:
        super().__init__()
        self._question, self._longest, self._then = question, longest, then
        self._input = Input(text, max_length=longest, compact=True)

    def body(self) -> ComposeResult:
        with Vertical(id="box"):
            yield Static(self._question + "\n", markup=False)
            yield self._input

    def prompt(self) -> tuple[str, Colour]:
        return "Type it, then press Enter.", YELLOW

    def keys(self) -> list[Key]:
        return [Key("enter", "done", self._done), self.back_key()]

    def _done(self) -> None:
        self.close()
        self._then(safe_line(self._input.value, self._longest))
