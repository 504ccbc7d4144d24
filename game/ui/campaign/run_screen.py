"""What the screens of a run share: its top line, its crew, and the pages that tell of both."""

from typing import ClassVar

from textual.containers import Horizontal
from textual.content import Content

from game.campaign.rules import Line
from game.campaign.run import Run
from game.campaign.words import counted
from game.engine.setup import Side
from game.ui.bindings import Bindings, bind
from game.ui.campaign.crew import CrewPanel
from game.ui.campaign.pages import run_page, team_pages
from game.ui.campaign.stocks import stock_words
from game.ui.campaign.words import told
from game.ui.keys import Key
from game.ui.registry import presenter_for
from game.ui.screens.base import GameScreen, Result
from game.ui.screens.reading import ReadingScreen, keys_page
from game.ui.skin import Skin
from game.ui.widgets.live import Heading, Words


class RunScreen(GameScreen[Result]):
    BINDINGS: ClassVar[Bindings] = [bind("t", "team", "team"), bind("escape", "close", "leave")]
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (110, "wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "short"), (36, "tall")]  # noqa: RUF012

    def __init__(self, run: Run) -> None:
        super().__init__()
        self.run = run

    def bookmark(self) -> dict[str, str]:
        return {} if self.run.over else {"run": self.run.rulebook}

    @property
    def skin(self) -> Skin:
        return super().skin.dressed([Side(colour=self.run.colour)]).playing(self.run.rulebook)

    def told(self, line: Line) -> str:
        return told(line, self.skin, self.run.rulebook)

    def top_line(self, title: str) -> Horizontal:
        run = self.run
        stocks = [stock_words(stock, self.skin) for stock in run.campaign.stocks(run.party)]
        chances = [Content(counted(run.chances, "chance"))] * run.gentle
        score = Words(f"Tier {run.tier}  Score {run.score}", id="score", classes="spare" if stocks else "")
        standing = Words(Content("  ").join([*stocks, *chances]), id="standing")
        return Horizontal(Heading(self.skin.say(title)), score, standing, id="top-line")

    def crew_panel(self) -> CrewPanel:
        return CrewPanel(self.run, self.skin, self.action_team)

    def keys(self) -> list[Key]:
        """The screen's own come first."""
        return sorted(super().keys(), key=lambda key: key.name in ("t", "escape", "question_mark"))

    def action_team(self) -> None:
        self.app.push_screen(ReadingScreen(team_pages(self.run, self.skin)))

    def action_help(self) -> None:
        rules = presenter_for(self.run.rulebook, self.skin).help()
        self.app.push_screen(ReadingScreen([run_page(self.run, self.skin), *rules, keys_page(self.keys())]))

    def wheel(self, by: int) -> None:
        """The mouse wheel turned where there was nothing to scroll."""

    def on_mouse_scroll_up(self) -> None:
        self.act(lambda: self.wheel(-1))

    def on_mouse_scroll_down(self) -> None:
        self.act(lambda: self.wheel(1))
