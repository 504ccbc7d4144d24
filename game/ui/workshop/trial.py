"""Testing a design: the computer fights duels with it against each of the stock."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from game.ai.results import ArenaResult
from game.engine.data import Data
from game.play.arena import try_design
from game.play.evenness import EVEN
from game.storage.designs import sparring_partners
from game.ui.bindings import Bindings, bind
from game.ui.draw.canvas import clip
from game.ui.draw.colours import BAD, CYAN, DIM, GOOD, YELLOW, Colour
from game.ui.screens.base import GameScreen
from game.ui.widgets.live import Heading, Words
from game.ui.widgets.scrolling import Scroller
from game.ui.widgets.table import Cells, TextTable
from game.ui.workshop.sheet import bar

# Against each rival. More duels are added to them on request.
DUELS = 40
# One duel from each seat.
_LAP = 2
_QUICK, _CAREFUL = "rush", "normal"
_BAR = 20


class _Stopped(Exception):
    pass


def _verdict(result: ArenaResult) -> tuple[str, Colour]:
    won, drawn, lost = result.tally
    if drawn > won + lost:
        return "Mostly draws", YELLOW
    if abs(result.score - 0.5) <= EVEN:
        return "About even", YELLOW
    return ("Yours is stronger", GOOD) if result.score > 0.5 else ("Yours is weaker", BAD)


def _score_row(name: str, result: ArenaResult | None) -> list[Text]:
    named = Text(clip(name, 17), "bold")
    if result is None:
        return [named, bar(_BAR, 0, DIM), Text(), Text()]
    (words, ink), (won, drawn, lost) = _verdict(result), result.tally
    counts = Text(f"{won:>3}{drawn:>6}{lost:>5}")
    return [named, bar(_BAR, won / len(result.outcomes), ink), counts, Text(words, ink)]


class TrialScreen(GameScreen):
    BINDINGS: ClassVar[Bindings] = [
        bind("m", "test", "test more"),
        bind("c", "other_player", "other test"),
        bind("enter", "finish", "back"),
    ]

    def __init__(self, rulebook: str, design: Data, rules: tuple[str, ...] = ()) -> None:
        super().__init__()
        self._rulebook, self._design, self._rules = rulebook, design, rules
        self._rivals = sparring_partners(rulebook, design, rules)
        self.results: dict[str, ArenaResult] = {}
        self.busy, self._stopping = True, False
        self._player, self._played, self._laps = _QUICK, 0, 0

    def on_mount(self) -> None:
        self.action_test()
        self.set_interval(0.1, self.redraw)

    def on_unmount(self) -> None:
        self._stopping = True

    def action_test(self) -> None:
        self.busy, self._played = True, 0
        self.run_worker(self._fight, thread=True)

    def action_other_player(self) -> None:
        self._player = _CAREFUL if self._player == _QUICK else _QUICK
        self.results, self._laps = {}, 0
        self.action_test()

    def action_finish(self) -> None:
        self.close()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action in ("close", "help") or not self.busy

    def _fight(self) -> None:
        """A lap at a time, so that every rate shows early and then settles."""
        lap = partial(try_design, self._rulebook, self._design, self._rivals, _LAP, self._count)
        with suppress(_Stopped):
            for _ in range(DUELS // _LAP):
                self._laps += 1
                found = lap(rules=self._rules, players=(self._player, self._player), seed=self._laps)
                self.results = {
                    name: ArenaResult(self.results.get(name, ArenaResult(())).outcomes + result.outcomes)
                    for name, result in found.items()
                }
        self.busy = False

    def _count(self, played: int) -> None:
        if self._stopping:
            raise _Stopped
        self._played += 1

    def body(self) -> ComposeResult:
        with Horizontal(classes="design-title"):
            yield Heading(lambda: "Quick test" if self._player == _QUICK else "Careful test")
            yield Words(clip(self._design["name"], 40))
        with Scroller(can_focus=False):
            yield Words(self._progress)
            yield TextTable(
                ("Against".ljust(17), "How often yours wins", "Won Drawn Lost", ""),
                self._scores,
                numbers_from=4,
            )
            yield Words(self._margin, classes="dim")

    def _progress(self) -> Content:
        total = DUELS * len(self._rivals)
        count = self.skin.say(f"  {self._played} of {total} duels")
        return Content.from_rich_text(bar(50, self._played / max(1, total), CYAN)) + count

    def _scores(self) -> Cells:
        rows = [_score_row(rival["name"], self.results.get(name)) for name, rival in self._rivals.items()]
        if self.results:
            rows.append(_score_row("ALL OF THEM", self._every()))
        if 2 * len(self._rivals) + 11 > self.app.size.height:
            return rows
        # Blank rows keep the bars apart.
        return [line for row in rows for line in ([Text()] * len(row), row)][1:]

    def _every(self) -> ArenaResult:
        return ArenaResult(sum((result.outcomes for result in self.results.values()), ()))

    def _margin(self) -> str:
        every = self._every()
        if not every.outcomes:
            return ""
        luck = f"Luck may add or take {every.margin:.0%}."
        return self.skin.say(f"From {len(every.outcomes)} duels. {luck}")

    def prompt(self) -> tuple[str, Colour]:
        if self.busy:
            pilots = "Hasty" if self._player == _QUICK else "Careful"
            return f"{pilots} computer pilots are playing both sides. Press Esc to stop.", YELLOW
        if self._player == _QUICK:
            return "Press Enter to go on building, or C for a slow test with careful pilots.", YELLOW
        return "Press Enter to go on building, or M to test some more.", YELLOW

    def key_words(self) -> Mapping[str, str]:
        other = "careful test" if self._player == _QUICK else "quick test"
        return {"escape": "stop"} if self.busy else {"c": other}
