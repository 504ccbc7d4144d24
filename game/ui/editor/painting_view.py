"""The board, with a left button that paints. The other buttons drag it about, as in a battle."""

from textual import events
from textual.geometry import Offset
from textual.message import Message

from game.hexes.board import Board
from game.hexes.coords import Hex
from game.ui.draw.zoom import SMALL
from game.ui.skin import Skin
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.touch import Swipe

_LEFT = 1


class PaintingView(BoardView):
    # A map is best painted whole.
    LEAST_ZOOM = SMALL

    class Stroked(Message):
        def __init__(self, hexes: list[Hex], first: bool) -> None:
            super().__init__()
            self.hexes, self.first = hexes, first

    def __init__(self, skin: Skin, board: Board) -> None:
        super().__init__(skin, board)
        self.paints = True
        self._last: Offset | None = None

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._last = None
        if self.paints and event.button == _LEFT:
            event.prevent_default()
            self._stroke_to(event.offset)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if not event.button:
            self._last = None
        elif self._last is not None:
            event.prevent_default()
            self._stroke_to(event.offset)

    def on_mouse_up(self) -> None:
        self._last = self._grabbed = None

    def swiped(self, swipe: Swipe) -> None:
        if not self.paints:
            super().swiped(swipe)
            return
        self._last = None if swipe.is_first else swipe.before - self.region.offset
        if swipe.is_first:
            self._stroke_to(swipe.start - self.region.offset)
        self._stroke_to(swipe.now - self.region.offset)

    def _stroke_to(self, end: Offset) -> None:
        """A quick mouse skips cells, so the way between is painted too."""
        start = end if self._last is None else self._last
        steps = max(abs(end.x - start.x), abs(end.y - start.y), 1)
        cells = (start.blend(end, step / steps) for step in range(steps + 1))
        hexes = [at for at in dict.fromkeys(map(self.hex_at, cells)) if at]
        self.post_message(self.Stroked(hexes, first=self._last is None))
        self._last = end
