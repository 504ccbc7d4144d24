"""Choosing the next stop. Any stop of this land that can still be reached can be looked at."""

from collections.abc import Mapping
from functools import cache
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Vertical

from game.campaign.route import Stop, StopKind, lands_of
from game.campaign.run import Run
from game.ui.bindings import Bindings, bind
from game.ui.campaign.pages import stop_page
from game.ui.campaign.route_picture import RoutePicture, open_stops
from game.ui.campaign.run_screen import RunScreen
from game.ui.campaign.stop_facts import StopFacts
from game.ui.campaign.stop_panel import StopPanel
from game.ui.campaign.words import land_name
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BAD, CYAN, YELLOW, Colour
from game.ui.screens.reading import ReadingScreen
from game.ui.widgets.picture import Picture


class RouteScreen(RunScreen[Stop]):
    BINDINGS: ClassVar[Bindings] = [
        bind("up", "look_across(-1)", "choose"),
        bind("down", "look_across(1)", "choose"),
        bind("left", "look_along(-1)", "look"),
        bind("right", "look_along(1)", "look"),
        bind("enter", "go", "go"),
        bind("c", "more", "more"),
    ]

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self._open = open_stops(run)
        self.stop = run.open_choices[0]
        self._facts_at = cache(lambda depth, lane: StopFacts(run, run.route[depth - 1][lane], self.skin))

    @property
    def _facts(self) -> StopFacts:
        return self._facts_at(self.stop.depth, self.stop.lane)

    def _title(self) -> str:
        run, (number, land), lands = self.run, self.run.land, len(lands_of(self.run.route))
        if lands == 1:
            return f"Battle {run.depth} of {len(run.route)}"
        return f"Land {number} of {lands}: {land_name(run, land, self.skin)}"

    def body(self) -> ComposeResult:
        yield self.top_line(self._title())
        with Vertical(id="page"):
            yield Picture(self._draw_route, id="route")
            yield Picture(self._draw_stop, id="stop")
        yield self.crew_panel()

    def _draw_route(self, canvas: Canvas) -> None:
        RoutePicture(canvas, self.run, self.skin, self.stop, self._click).draw()

    def _draw_stop(self, canvas: Canvas) -> None:
        canvas.button(0, 1, canvas.width, canvas.height, self.action_more)
        StopPanel(canvas, self._facts, self.skin, self.action_go).draw()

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
        if self.stop in self.run.open_choices:
            self.dismiss(self.stop)
        else:
            self.stop = self.run.open_choices[0]

    def action_more(self) -> None:
        if self.stop.is_fight:
            self.app.push_screen(ReadingScreen([stop_page(self._facts, self.skin)]))

    def _warning(self) -> str:
        """For one who is about to pass a camp that they need."""
        run = self.run
        if self.stop.kind is StopKind.CAMP or all(stop.kind is not StopKind.CAMP for stop in run.choices):
            return ""
        hero, stocks = run.campaign.crew(run.party)[0], run.campaign.stocks(run.party)
        if 2 * hero.health <= hero.full:
            return "Careful, your mecha is badly hurt!"
        return "Careful, few houses are left!" * any(2 * stock.amount < stock.most for stock in stocks)

    def prompt(self) -> tuple[str, Colour]:
        if self.stop not in self.run.choices:
            return "You can't go there yet. Press Enter to go back to your choices.", CYAN
        if self._facts.briefing.barred:
            return "You can't take this one. Press Enter to go back to your choices.", CYAN
        if warning := self._warning():
            return self.skin.say(f"{warning} The camp can help. Choose it with ↑ ↓."), BAD
        if len(self.run.choices) == 1:
            return "There is only one way on. Press Enter when you are ready!", YELLOW
        return "Which way? Look at each with ↑ ↓. Press Enter to go there.", YELLOW

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "look_across":
            return len(self._row(self.stop.depth)) > 1
        return action != "more" or self.stop.is_fight

    def key_words(self) -> Mapping[str, str]:
        return {} if self.stop in self.run.open_choices else {"enter": "back"}
