"""The whole bill and every problem, for a design with more than the workshop has room for."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal

from game.engine.design import Appraisal
from game.ui.bindings import Bindings, bind
from game.ui.draw.colours import YELLOW, Colour
from game.ui.screens.base import GameScreen
from game.ui.widgets.live import Heading, Words
from game.ui.widgets.scrolling import Scroller
from game.ui.workshop.prospects import Prospects, ProspectsTable
from game.ui.workshop.sheet import Bill, points


class BillScreen(GameScreen):
    BINDINGS: ClassVar[Bindings] = [bind("enter", "close", "back")]

    def __init__(self, appraisal: Appraisal, prospects: Prospects) -> None:
        super().__init__()
        self._appraisal, self._prospects = appraisal, prospects

    def body(self) -> ComposeResult:
        yield Horizontal(Heading("The bill"), Words(points(self._appraisal)), classes="design-title")
        with Scroller():
            if problems := (*self._appraisal.problems, *self._appraisal.warnings):
                yield Words("\n".join(map(self.skin.say, problems)), id="problems")
            yield Bill(lambda: self._appraisal, self.skin, whole=True)
            if self._prospects.target:
                yield ProspectsTable(lambda: self._prospects, self.skin)

    def prompt(self) -> tuple[str, Colour]:
        return "This is where the points go. Press Enter to go back.", YELLOW
