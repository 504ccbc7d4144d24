"""The scenarios that come with the game, each with a preview."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.scenario import Scenario
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import YELLOW, Colour
from game.ui.keys import Key
from game.ui.menu import Item, Menu
from game.ui.screens.base import GameScreen, heading
from game.ui.screens.battle_plan import BattlePlan
from game.ui.screens.form import FORM_WIDE

OWN = "Make your own"


class ScenarioList(GameScreen):
    def __init__(self, scenarios: Sequence[Scenario], first: int, then: Callable[[Scenario], object]) -> None:
        super().__init__()
        self._drafts, self._then = [BattlePlan(scenario) for scenario in scenarios], then
        self.menu = Menu(
            [Item(scenario.title or OWN, partial(self._choose, scenario)) for scenario in scenarios], True
        )
        self.menu.index = first

    def _choose(self, scenario: Scenario) -> None:
        self.close()
        self._then(scenario)

    def wheel(self, by: int) -> None:
        self.menu.move(by)

    def draw(self, canvas: Canvas) -> None:
        heading(canvas, "Scenarios")
        draft, high = self._drafts[self.menu.index], min(self.menu.height, canvas.height - 10)
        self.menu.draw(canvas, 1, 2, FORM_WIDE, high)
        canvas.paragraph(3, high + 3, FORM_WIDE - 2, *draft.remark(self.skin))
        draft.draw(canvas, FORM_WIDE + 3, canvas.width - FORM_WIDE - 4, self.skin)

    def prompt(self) -> tuple[str, Colour]:
        return "Press Enter to pick this one. You can still change who plays.", YELLOW

    def keys(self) -> list[Key]:
        return [*self.menu.keys("pick"), self.back_key(), self.help_key()]
