"""Risus's campaign, as `campaign --rulebook risus --simulate` plays it, and by Enter alone"""

import sys
from collections.abc import Iterator
from functools import partial
from statistics import median

from benchmarks.campaign import SEED
from benchmarks.figure import Figure
from benchmarks.top_line import TOP_LINE, play_by_top_line
from game.campaign.run import Run, RunPhase
from game.engine.data import Data
from game.play.simulate import numbered_run, step
from game.ui.campaign.marker import Marker

# Of `hard`, whose run takes 10 s. That is a rough check: `python -m benchmarks.risus_run 14` plays more.
RUNS = 5
# Everything on one volley of missiles.
SALVO = Data(
    {
        "name": "Volley",
        "armor": 3,
        "shield": 2,
        "weapons": [{"name": "Rockets", "dice": 5, "ammo": 6, "tags": ["missile"]}],
    }
)


def by_enter_alone(run: Run) -> Run:
    """It takes whatever is lit, in battles and between them."""
    marker = Marker()
    while not run.over:
        if run.stage is RunPhase.BATTLE:
            play_by_top_line(match := run.battle(TOP_LINE))
            run = run.after(match)
        elif camp := run.camp:
            offer = camp.lit(marker.word_at(camp.place))
            marker.took(camp.place, offer)
            run = run.take(offer.word)
        else:
            marker, run = Marker(), run.go(run.open_choices[0].lane)
    return run


def finished(player: str, number: int, design: Data | None = None) -> Run:
    run = numbered_run("risus", SEED, 1, number)
    if design:
        run = step(run, player).rebuilt(design)
    if player == TOP_LINE:
        return by_enter_alone(run)
    while not run.over:
        run = step(run, player)
    return run


def _won(player: str, runs: int, design: Data | None = None) -> list[Run]:
    ended = (finished(player, number, design) for number in range(runs))
    return [run for run in ended if run.stage is RunPhase.WON]


def measure(runs: int = RUNS) -> Iterator[Figure]:
    won = _won("normal", 3 * runs)
    yield Figure(
        f"normal wins, of {3 * runs} runs", len(won) / (3 * runs), "{:.0%}", at_least=0.35, at_most=0.65
    )
    coins, points = [run.party.coins for run in won], [run.party.spare_points for run in won]
    yield Figure("  coins left by a winner, median", median(coins or [0]), "{:.0f}", at_most=4)
    yield Figure("  points left, median", median(points or [0]), "{:.0f}", at_most=10)
    yield _share("random", "random", 4 * runs)(under=0.02)
    yield _share("normal in the salvo design", "normal", 2 * runs, SALVO)(at_most=0.65)
    yield (top_line := _share("Enter alone", TOP_LINE, 3 * runs)())
    yield _share("hard", "hard", runs)(at_least=top_line.value + 0.2)


def _share(name: str, player: str, runs: int, design: Data | None = None) -> partial[Figure]:
    """It lacks only its target."""
    return partial(Figure, f"{name} wins, of {runs} runs", len(_won(player, runs, design)) / runs, "{:.0%}")


if __name__ == "__main__":
    for figure in measure(int(sys.argv[1])):
        print(figure, flush=True)
