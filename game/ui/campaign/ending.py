"""The end of a run: its story and its score."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from game.campaign.run import Run, RunPhase
from game.ui.bindings import Bindings, bind
from game.ui.campaign.pictures import draw_centred, member_portrait
from game.ui.campaign.route_picture import draw_route
from game.ui.campaign.run_screen import RunScreen
from game.ui.campaign.words import outcome, story
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BAD, DIM, NIGHT, TEXT, YELLOW, Colour
from game.ui.widgets.live import Words, styled
from game.ui.widgets.picture import Picture
from game.ui.widgets.scrolling import Scroller

# The hero of a lost run is still on its feet.
_DENTED = 0.5


class EndingScreen(RunScreen[None]):
    """`honours` are a place in the hall of fame, or a tier unlocked."""

    BINDINGS: ClassVar[Bindings] = [bind("enter", "close", "go on"), bind("escape", "close")]

    def __init__(self, run: Run, honours: Sequence[str]) -> None:
        super().__init__(run)
        self._honours, self._won = honours, run.stage is RunPhase.WON

    def body(self) -> ComposeResult:
        run = self.run
        title = styled("★ CHAMPION! ★" if self._won else "THE END OF THE ROAD", bold=True)
        yield Words(title + f"\n{outcome(run, self.skin)}", id="banner", classes="won" if self._won else "")
        with Vertical(id="page"):
            yield Picture(lambda canvas: draw_route(canvas, run), id="route")
            with Horizontal():
                with Vertical(id="hero"):
                    yield Picture(self._draw_hero)
                    small_print = f"\nTier {run.tier}{', gentle' * run.gentle}\nRun number {run.seed}"
                    yield Words(
                        styled(f" Score {run.score} ", NIGHT, YELLOW, True) + styled(small_print, DIM)
                    )
                with Vertical(classes="beside"):
                    if self._honours:
                        yield Words("\n".join(f"★ {honour}" for honour in self._honours), id="honours")
                    yield Scroller(Static(self._story()))

    def _draw_hero(self, canvas: Canvas) -> None:
        run = self.run
        hero = run.campaign.crew(run.party)[0]
        draw_centred(canvas, [member_portrait(self.skin, run.rulebook, hero, 0 if self._won else _DENTED)])

    def _story(self) -> Table:
        table = Table.grid(padding=(0, 1))
        table.add_column(justify="right", no_wrap=True)
        for chapter, words in zip(self.run.story, story(self.run, self.skin), strict=True):
            # Each begins with its number, which goes in the margin.
            table.add_row(*map(Text, words.split(" ", 1)), style=TEXT if chapter.won else BAD)
        return table

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "team"

    def wheel(self, by: int) -> None:
        self.query_one(Scroller).scroll_relative(y=by)

    def prompt(self) -> tuple[str, Colour]:
        cheer = "You did it!" if self._won else "Every run is different."
        return f"{cheer} Press Enter to set up a new run.", YELLOW

    def key_words(self) -> Mapping[str, str]:
        return {"up": "read", "down": "read"}
