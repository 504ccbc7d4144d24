"""A screen that is one picture."""

from textual.app import ComposeResult

from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import YELLOW
from game.ui.screens.base import Result
from game.ui.screens.modes import ModeScreen
from game.ui.widgets.picture import Picture


class CanvasScreen(ModeScreen[Result]):
    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Picture(self.draw, id="body")

    def on_mouse_scroll_up(self) -> None:
        self.act(lambda: self.wheel(-1))

    def on_mouse_scroll_down(self) -> None:
        self.act(lambda: self.wheel(1))

    def wheel(self, by: int) -> None:
        """The mouse wheel turned."""


def heading(canvas: Canvas, text: str, aside: str = "") -> None:
    canvas.write(1, 0, text.upper(), YELLOW, bold=True)
    canvas.right(canvas.width - 1, 0, aside)
