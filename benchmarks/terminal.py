"""the game in a pseudo-terminal at 120x40, side by side with a bare Textual menu"""

import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figure import Figure
from benchmarks.presses import presses_in_hot_seat
from benchmarks.pseudo_terminal import Running
from benchmarks.watching import seconds_a_round, seconds_a_wild_round

STARTS = 9
PRESSES = 240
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


def _starts(home: Path) -> Iterator[Figure]:
    """In turns, so that a busy machine slows all alike."""
    ways = {"bare": (BARE, "Adventure"), "title": (GAME, "Adventure"), "battle": (BATTLE, "Round 1")}
    times: dict[str, list[float]] = {name: [] for name in ways}
    for _ in range(STARTS):
        for name, (command, sign) in ways.items():
            with Running(command, home) as running:
                times[name].append(running.until(sign))
    bare, title, battle = (statistics.median(times[name]) for name in ways)
    yield Figure("a bare Textual menu is up", bare, "{:.2f} s")
    yield Figure("the title screen, against that", title / bare, "{:.2f}x", at_most=1.25)
    yield Figure("a battle, against that", battle / bare, "{:.2f}x", at_most=2.2)


def _battle(name: str, options: tuple[str, ...], home: Path) -> Iterator[Figure]:
    with Running((*BATTLE, *options), home) as running:
        running.until("forward")
        running.settle(1.0)
        waits = sorted(1000 * running.press(PLANNING[press % len(PLANNING)]) for press in range(PRESSES))
        yield Figure(f"{name}: a key is answered, median", waits[PRESSES // 2], "{:.1f} ms", at_most=20)
        yield Figure(f"{name}: 95th percentile", waits[PRESSES * 95 // 100], "{:.1f} ms", at_most=50)
        yield Figure(f"{name}: most memory", running.peak_megabytes(), "{:.0f} MB", under=120)
        running.settle(1.0)
        before = running.cpu_seconds()
        running.settle(IDLE_SECONDS)
        # The kernel counts in hundredths of a second, so one tick is the least that can be seen.
        share = (running.cpu_seconds() - before) / IDLE_SECONDS
        yield Figure(f"{name}: CPU while waiting", share, "{:.1%}", under=0.005)


def measure() -> Iterator[Figure]:
    yield from seconds_a_round()
    yield from seconds_a_wild_round()
    yield from presses_in_hot_seat()
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        with Running(
            (*GAME, "map", "generate", str(home / "big.hexmap"), "--size", "200x200"), home
        ) as making:
            making.until("big.hexmap")
        yield from _starts(home)
        yield from _battle("default map", (), home)
        yield from _battle("200x200", ("--map", str(home / "big.hexmap")), home)
