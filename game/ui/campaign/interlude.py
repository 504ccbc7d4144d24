"""A short animation between two questions of a run."""

from typing import ClassVar

from textual.app import ComposeResult

from game.campaign.run import Run
from game.ui.bindings import Bindings, bind
from game.ui.campaign.run_screen import RunScreen
from game.ui.draw.canvas import Action, Canvas
from game.ui.widgets.picture import Picture

_STEP_SECONDS = 0.08


class Interlude(RunScreen[None]):
    """Subclasses `draw` each `step`. It ends at Enter, Escape or a click, or by itself unless it `WAITS`."""

    BINDINGS: ClassVar[Bindings] = [bind("enter", "close", "go on"), bind("escape", "close")]
    STEPS: ClassVar[int]
    WAITS: ClassVar[bool] = False

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.step = 0
        self._then: Action = lambda: None

    def play(self, then: Action) -> None:
        """With animations off, `then` comes at once."""
        if self.game.pace:
            self._then = then
            self.app.push_screen(self)
        else:
            then()

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Picture(self._draw)

    def _draw(self, canvas: Canvas) -> None:
        self.draw(canvas)
        canvas.button(0, 0, canvas.width, canvas.height, self.close)

    def on_mount(self) -> None:
        self._timer = self.set_interval(_STEP_SECONDS * self.game.pace, lambda: self.act(self._advance))

    def _advance(self) -> None:
        self.step += 1
        if self.step >= self.STEPS and self.WAITS:
            self._timer.stop()
        elif self.step >= self.STEPS:
            self.close()

    def close(self) -> None:
        if self.is_active:
            self.app.pop_screen()
            self._then()

    def action_close(self) -> None:
        self.close()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("team", "help")
