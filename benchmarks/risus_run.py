"""Risus's campaign, as `campaign --rulebook risus --simulate` plays it, and by Enter alone"""

import sys
from collections.abc import Iterator
from statistics import median

from benchmarks.campaign import SEED
from benchmarks.figure import Figure
from benchmarks.top_line import TOP_LINE, play_by_top_line
from game.campaign.run import Run, RunPhase
from game.engine.data import Data
from game.play.simulate import numbered_run, step
from game.ui.campaign.marker import Marker

# A run takes seconds, so these are a rough check. `python -m benchmarks.risus_run 4` plays 4 times as many.
RUNS = 15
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


def finished(player: str, number: int, design: Data | None = None, seed: int = SEED) -> Run:
    run = numbered_run("risus", seed, 1, number)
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
    def share(name: str, won: list[Run], of: int, **target: float) -> Figure:
        return Figure(f"{name} wins, of {of} runs", len(won) / of, "{:.0%}", note="", **target)

    normal = _won("normal", runs)
    yield share("normal", normal, runs, at_least=0.35, at_most=0.65)
    coins, points = ([getattr(run.party, key) for run in normal] or [0] for key in ("coins", "spare_points"))
    yield Figure("  coins left by a winner, median", median(coins), "{:.0f}", at_most=4)
    yield Figure("  points left, median", median(points), "{:.0f}", at_most=10)
    yield share("random", _won("random", 2 * runs), 2 * runs, under=0.02)
    yield share("normal, starting in the salvo design,", _won("normal", runs, SALVO), runs, at_most=0.65)
    top_line = _won(TOP_LINE, runs)
    yield share("Enter alone", top_line, runs)
    yield share("hard", _won("hard", runs), runs, at_least=len(top_line) / runs + 0.2)


if __name__ == "__main__":
    for figure in measure(RUNS * int(sys.argv[1])):
        print(figure, flush=True)
