"""The whole bill and every problem, for a design with more than the workshop has room for."""

from functools import partial

from game.engine.design import Appraisal
from game.ui.draw.canvas import Canvas, wrap
from game.ui.draw.colours import BAD, DIM, YELLOW, Colour
from game.ui.keys import Key
from game.ui.screens.base import page
from game.ui.screens.canvas_screen import CanvasScreen, heading
from game.ui.workshop.sheet import draw_entry, draw_points, entries

_WIDE = 60


class BillScreen(CanvasScreen):
    def __init__(self, appraisal: Appraisal) -> None:
        super().__init__()
        self._appraisal, self._first = appraisal, 0

    def wheel(self, by: int) -> None:
        self._first += by

    def draw(self, canvas: Canvas) -> None:
        heading(canvas, "The bill")
        draw_points(canvas, canvas.width - 1, 0, self._appraisal)
        faults = [
            line for problem in self._appraisal.problems for line in wrap(self.skin.say(problem), _WIDE)
        ]
        listed, room = list(entries(self._appraisal, self.skin)), canvas.height - 3
        x, count = page(canvas, _WIDE)[0], len(faults) + len(listed)
        self._first = max(0, min(self._first, count - room))
        for y, number in enumerate(range(count)[self._first :][:room], 2):
            if number < len(faults):
                canvas.write(x, y, faults[number], BAD)
            else:
                draw_entry(canvas, x, y, _WIDE, listed[number - len(faults)])
        if self._first + room < count:
            canvas.write(x, canvas.height - 1, "▼ more", DIM)

    def prompt(self) -> tuple[str, Colour]:
        return "This is where the points go. Press Enter to go back.", YELLOW

    def keys(self) -> list[Key]:
        return [
            Key("up", "scroll", partial(self.wheel, -1)),
            Key("down", "scroll", partial(self.wheel, 1)),
            Key("enter", "back", self.close),
            self.back_key(),
        ]
