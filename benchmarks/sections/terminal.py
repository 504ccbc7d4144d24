"""The game in a pseudo-terminal, side by side with a bare Textual menu."""

import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.bench import Bench
from benchmarks.figure import PERCENT, Figure, Row, Rows, Target, checks, percentile, row
from benchmarks.instruments.pseudo_terminal import Running

STARTS = 9
PRESSES = 200
IDLE_SECONDS = 3
GAME = (sys.executable, "-c", "from game.cli import main; main()")
BARE = (
    sys.executable,
    "-c",
    """
from textual.app import App
from textual.widgets import OptionList
class Bare(App):
    def compose(self):
        yield OptionList("Play", "Adventure", "Maps", "Quit")
Bare().run()
""",
)
# With this seed the person moves first, so the battle is up when it asks for a move.
BATTLE = (*GAME, "play", "--sides", "human,normal", "--seed", "5")
UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
# Each changes the plan, and together they leave it as it was.
PLANNING = (UP, RIGHT, UP, DOWN, DOWN, DOWN, LEFT, UP, DOWN, DOWN)


def _starts(bench: Bench, home: Path) -> Row:
    """In turns, so that a busy machine slows all alike."""
    ways = {"bare": (BARE, "Adventure"), "title": (GAME, "Adventure"), "battle": (BATTLE, "Round 1")}
    times: dict[str, list[float]] = {name: [] for name in ways}
    for _ in bench.numbers(STARTS):
        for name, (command, sign) in ways.items():
            with Running(command, home) as running:
                times[name].append(running.until(sign))
    bare, title, battle = (median(times[name]) for name in ways)
    return row(
        "Starting",
        Figure("bare menu", bare, "s", count=len(times["bare"])),
        Figure("title", title / bare, "×", Target(at_most=1.25)),
        Figure("battle", battle / bare, "×", Target(at_most=2.2)),
    )


def _battle(bench: Bench, name: str, options: tuple[str, ...], home: Path) -> Rows:
    with Running((*BATTLE, *options), home) as running:
        running.until("forward")
        running.settle(1.0)
        waits = [1000 * running.press(PLANNING[press % len(PLANNING)]) for press in bench.numbers(PRESSES)]
        yield row(
            name,
            Figure("median key", median(waits), "ms", Target(at_most=20), len(waits)),
            Figure("95th percentile", percentile(waits, 95), "ms", Target(at_most=50)),
            Figure("memory", running.peak_megabytes(), "MB", Target(under=120)),
        )
        running.settle(1.0)
        before = running.cpu_seconds()
        running.settle(IDLE_SECONDS)
        # The kernel counts in hundredths of a second, so one tick is the least that can be seen.
        busy = (running.cpu_seconds() - before) / IDLE_SECONDS
        yield checks(Figure(f"CPU while waiting, {name}", busy, PERCENT, Target(under=0.005)))


def measure(bench: Bench) -> Rows:
    """A pseudo-terminal at 120x40. Starts take turns with a bare Textual menu, and are medians."""
    with tempfile.TemporaryDirectory() as folder:
        home, big = Path(folder), str(Path(folder, "big.hexmap"))
        with Running(
            (*GAME, "map", "generate", big, "--size", "200x200", "--seed", str(bench.seed)), home
        ) as making:
            making.until("big.hexmap")
        yield _starts(bench, home)
        yield from _battle(bench, "usual map", (), home)
        yield from _battle(bench, "200x200", ("--map", big), home)
