"""Testing a design: the computer fights duels with it against each of the stock."""

import statistics
from contextlib import suppress
from functools import partial

from game.ai.arena import try_design
from game.ai.results import ArenaResult
from game.engine.data import Data
from game.storage.designs import sparring_partners
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import BAD, CYAN, DIM, GOOD, YELLOW, Colour
from game.ui.keys import Key
from game.ui.screens.base import page
from game.ui.screens.canvas_screen import CanvasScreen, heading
from game.ui.workshop.sheet import draw_bar

# Against each rival. More duels are added to them on request.
DUELS = 40
# One duel from each seat.
_LAP = 2
_QUICK, _CAREFUL = "rush", "normal"
_EVEN = 0.1


class _Stopped(Exception):
    pass


def _verdict(score: float) -> tuple[str, Colour]:
    if abs(score - 0.5) <= _EVEN:
        return "About even", YELLOW
    return ("Yours is stronger", GOOD) if score > 0.5 else ("Yours is weaker", BAD)


class TrialScreen(CanvasScreen):
    def __init__(self, rulebook: str, design: Data, rules: tuple[str, ...] = ()) -> None:
        super().__init__()
        self._rulebook, self._design, self._rules = rulebook, design, rules
        self._rivals = sparring_partners(rulebook, design, rules)
        self.results: dict[str, ArenaResult] = {}
        self.busy, self._stopping = True, False
        self._player, self._played, self._laps = _QUICK, 0, 0

    def on_mount(self) -> None:
        self._test()
        self.set_interval(0.1, self.redraw)

    def on_unmount(self) -> None:
        self._stopping = True

    def _test(self) -> None:
        self.busy, self._played = True, 0
        self.run_worker(self._fight, thread=True)

    def _other_player(self) -> None:
        self._player = _CAREFUL if self._player == _QUICK else _QUICK
        self.results, self._laps = {}, 0
        self._test()

    def _fight(self) -> None:
        """A lap at a time, so that every rate shows early and then settles."""
        lap = partial(try_design, self._rulebook, self._design, self._rivals, _LAP, self._count)
        with suppress(_Stopped):
            for _ in range(DUELS // _LAP):
                self._laps += 1
                found = lap(rules=self._rules, player=self._player, seed=self._laps)
                self.results = {
                    name: ArenaResult(self.results.get(name, ArenaResult(())).outcomes + result.outcomes)
                    for name, result in found.items()
                }
        self.busy = False

    def _count(self, played: int) -> None:
        if self._stopping:
            raise _Stopped
        self._played += 1

    def draw(self, canvas: Canvas) -> None:
        heading(
            canvas, "Quick test" if self._player == _QUICK else "Careful test", clip(self._design["name"], 40)
        )
        x, results, total = page(canvas)[0] + 2, self.results, DUELS * len(self._rivals)
        draw_bar(canvas, x, 2, 50, self._played / max(1, total), CYAN)
        canvas.write(x + 52, 2, self.skin.say(f"{self._played} of {total} duels"))
        canvas.write(x, 4, "Against", DIM)
        canvas.write(x + 22, 4, "How often yours wins", DIM)
        step = 2 if 2 * len(self._rivals) + 9 <= canvas.height else 1
        for number, (name, rival) in enumerate(self._rivals.items()):
            score = results[name].score if name in results else None
            self._draw_score(canvas, x, 5 + step * number, rival["name"], score)
        if results:
            y, every = (
                5 + step * len(results),
                ArenaResult(sum((result.outcomes for result in results.values()), ())),
            )
            self._draw_score(
                canvas, x, y, "ALL OF THEM", statistics.fmean(result.score for result in results.values())
            )
            rng = f"Luck may add or take {every.margin:.0%}."
            words = f"From {len(every.outcomes)} duels. {rng} A draw is half a win."
            canvas.write(x, y + 2, self.skin.say(words), DIM)

    def _draw_score(self, canvas: Canvas, x: int, y: int, name: str, score: float | None) -> None:
        words, ink = ("", DIM) if score is None else _verdict(score)
        canvas.write(x, y, clip(name, 21), bold=True)
        draw_bar(canvas, x + 22, y, 28, score or 0, ink)
        if score is not None:
            canvas.write(x + 51, y, f"{score:>4.0%}  {words}", ink)

    def prompt(self) -> tuple[str, Colour]:
        if self.busy:
            return f"The computer ({self._player}) is playing both sides. Press Esc to stop.", YELLOW
        if self._player == _QUICK:
            return "Press Enter to go on building, or C for a slow test with careful pilots.", YELLOW
        return "Press Enter to go on building, or M to test some more.", YELLOW

    def keys(self) -> list[Key]:
        if self.busy:
            return [self.back_key("stop")]
        other = Key("c", "careful test" if self._player == _QUICK else "quick test", self._other_player)
        return [Key("enter", "back", self.close), self.back_key(), Key("m", "test more", self._test), other]
