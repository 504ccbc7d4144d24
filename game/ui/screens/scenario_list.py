"""The scenarios that come with the game, each with a preview."""

from collections.abc import Mapping, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from game.engine.scenario import Scenario
from game.ui.draw.colours import YELLOW, Colour
from game.ui.menu import Item
from game.ui.screens.base import GameScreen
from game.ui.screens.scenario_builder import ScenarioBuilder
from game.ui.widgets.lists import MenuList
from game.ui.widgets.live import Heading, Words, styled
from game.ui.widgets.picture import Picture

OWN = "Make your own"


class ScenarioList(GameScreen[Scenario]):
    def __init__(self, scenarios: Sequence[Scenario], first: int) -> None:
        super().__init__()
        self._plans = [ScenarioBuilder(scenario) for scenario in scenarios]
        items = [Item(scenario.title or OWN, partial(self.dismiss, scenario)) for scenario in scenarios]
        self.menu = MenuList(items, first, look_first=True)

    @property
    def _plan(self) -> ScenarioBuilder:
        return self._plans[self.menu.highlighted or 0]

    def body(self) -> ComposeResult:
        with Horizontal():
            with Vertical(classes="left"):
                yield Heading("Scenarios")
                yield self.menu
                yield Words(lambda: styled(*self._plan.remark(self.skin)), classes="footnote")
            yield Vertical(Picture(lambda canvas: self._plan.draw(canvas, self.skin)), classes="beside")

    def prompt(self) -> tuple[str, Colour]:
        return "Press Enter to pick this one. You can still change who plays.", YELLOW

    def key_words(self) -> Mapping[str, str]:
        return {"enter": "pick"}
