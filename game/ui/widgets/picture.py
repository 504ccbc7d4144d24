"""A widget that shows a canvas, and repaints only the lines that changed."""

from collections.abc import Callable
from functools import partial

from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from game.ui.draw.canvas import Canvas, segments
from game.ui.widgets.live import Acted, Live
from game.ui.widgets.touch import is_touched


class Picture(Widget, Live):
    def __init__(self, draw: Callable[[Canvas], None], id: str | None = None) -> None:
        super().__init__(id=id)
        self._draw = draw
        self.canvas = Canvas(0, 0)

    def redraw(self) -> None:
        old, self.canvas = self.canvas, Canvas(*self.size)
        if self.size.area:
            self._draw(self.canvas)
        changed = [y for y, row in enumerate(self.canvas.rows) if old.rows[y : y + 1] != [row]]
        if changed:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in changed))

    def on_show(self) -> None:
        """Hidden, it has no size to draw at, and Textual may still hold the lines from before."""
        self.redraw()

    def render_line(self, y: int) -> Strip:
        if self.size != (self.canvas.width, self.canvas.height):
            self.redraw()
        return Strip(segments(self.canvas.rows[y]), self.canvas.width)

    def on_click(self, event: events.Click) -> None:
        # A finger may land a row below or above a button.
        rows = (event.y, event.y - 1, event.y + 1) if is_touched(self) else (event.y,)
        if (y := next((y for y in rows if self.canvas.button_at(event.x, y)), None)) is not None:
            event.stop()
            self.post_message(Acted(partial(self._press, event.x, y)))

    def _press(self, x: int, y: int) -> None:
        """An earlier click or key may have taken the button away while this one waited its turn."""
        if self.display and (action := self.canvas.button_at(x, y)):
            action()
