"""Choosing the next stop. Any stop that can still be reached can be looked at."""

from collections.abc import Mapping
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Vertical

from game.campaign.route import Stop
from game.campaign.run import Run
from game.ui.bindings import Bindings, bind
from game.ui.campaign.pages import cards_in
from game.ui.campaign.route_picture import draw_route, open_stops
from game.ui.campaign.run_screen import RunScreen
from game.ui.campaign.stop_panel import StopPanel
from game.ui.draw.colours import CYAN, YELLOW, Colour
from game.ui.page import Page
from game.ui.screens.reading import ReadingScreen
from game.ui.widgets.picture import Picture


class RouteScreen(RunScreen[Stop]):
    BINDINGS: ClassVar[Bindings] = [
        bind("up", "look_across(-1)", "choose"),
        bind("down", "look_across(1)", "choose"),
        bind("left", "look_along(-1)", "look ahead"),
        bind("right", "look_along(1)", "look ahead"),
        bind("enter", "go", "go"),
        bind("c", "cards", "cards"),
    ]

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self._open = open_stops(run)
        self.stop = self._open[0]

    def body(self) -> ComposeResult:
        run = self.run
        yield self.top_line(f"Battle {len(run.path) + 1} of {len(run.route)}")
        with Vertical(id="page"):
            yield Picture(lambda canvas: draw_route(canvas, run, self.stop, self._click), id="route")
            yield StopPanel(run, self.skin, lambda: self.stop, self.action_go)
        yield self.crew_panel()

    def _row(self, depth: int) -> list[Stop]:
        return [stop for stop in self._open if stop.depth == depth]

    def action_look_across(self, by: int) -> None:
        row = self._row(self.stop.depth)
        self.stop = row[(row.index(self.stop) + by) % len(row)]

    def wheel(self, by: int) -> None:
        self.action_look_across(by)

    def action_look_along(self, by: int) -> None:
        if row := self._row(self.stop.depth + by):
            self.stop = min(row, key=lambda stop: abs(stop.lane - self.stop.lane))

    def _click(self, stop: Stop) -> None:
        if stop == self.stop:
            self.action_go()
        else:
            self.stop = stop

    def action_go(self) -> None:
        if self.stop in self.run.choices:
            self.dismiss(self.stop)
        else:
            self.stop = self._open[0]

    def _cards(self) -> list[tuple[str, str]]:
        briefing = self.run.campaign.briefing(self.run.party, self.stop)
        prize = [(self.told(briefing.prize), self.told(briefing.prize_about))] if briefing.prize_about else []
        named = [briefing.prize, *(foe.about for foe in briefing.foes)]
        return [*prize, *cards_in(named, self.skin, self.run.rulebook)]

    def action_cards(self) -> None:
        self.app.push_screen(ReadingScreen([Page("Prize and cards", self._cards())]))

    def prompt(self) -> tuple[str, Colour]:
        if self.stop not in self.run.choices:
            return "You can't go there yet. Press Enter to go back to your choices.", CYAN
        if len(self.run.choices) == 1:
            return "There is only one way on. Press Enter when you are ready!", YELLOW
        return "Which way? Look at each with ↑ ↓. Press Enter to go there.", YELLOW

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "cards" or bool(self._cards())

    def key_words(self) -> Mapping[str, str]:
        return {} if self.stop in self.run.choices else {"enter": "back"}
