"""Tunes `hard`'s weights: `python -m benchmarks.tuning.tuner --mecha 3 --trials 200 danger keen`.

Each trial nudges each named weight up or down at random, and plays the same pair of games with
the nudges and with their opposites. A weight's lean is the score that raising it gained, over all the trials.
"""

import argparse
import math
import statistics
from collections.abc import Sequence
from functools import partial
from typing import Any

from attrs import asdict, evolve

from benchmarks.instruments.boards import shipped_boards
from game.ai.bolly import PLAYERS
from game.ai.bolly.hard import Hard
from game.ai.bolly.weights import HardWeights
from game.ai.results import Z_95
from game.engine.rng import Rng
from game.engine.scenario import Scenario
from game.play.arena import play_game
from game.play.parallel import in_parallel

# The yardsticks take their turns, or it would learn to beat only itself.
RIVALS = ("hard", "normal", "rush")
NUDGE = 0.4
TUNABLE = {name: value for name, value in asdict(HardWeights()).items() if isinstance(value, float)}
SHARES = ("keen", "team_keen", "mine", "mine_wins", "dodgeable", "stays", "unsettled")


def nudged(signs: dict[str, int]) -> HardWeights:
    values = {name: TUNABLE[name] * (1 + NUDGE * sign) for name, sign in signs.items()}
    capped: dict[str, Any] = {name: min(1.0, to) if name in SHARES else to for name, to in values.items()}
    return evolve(HardWeights(), **capped)


def trial(names: Sequence[str], mecha: int, seed: int, number: int) -> dict[str, float]:
    """The score that raising each weight seemed to gain."""
    rng = Rng(seed, "tuner", number)
    signs = {name: rng.pick((-1, 1)) for name in names}
    board = rng.pick(list(shipped_boards().values()))
    players, gain = ("nudged", RIVALS[number % len(RIVALS)]), 0.0
    for way in (1, -1):
        PLAYERS["nudged"] = Hard(nudged({name: way * sign for name, sign in signs.items()}))
        try:
            for game in (2 * number, 2 * number + 1):
                gain += way * play_game(Scenario(board, mecha=mecha), players, seed, game).points / 2
        finally:
            del PLAYERS["nudged"]
    return {name: gain * sign for name, sign in signs.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", nargs="+", choices=TUNABLE, metavar="WEIGHT")
    parser.add_argument("--mecha", type=int, default=3)
    parser.add_argument("--trials", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    trials = in_parallel(partial(trial, args.weights, args.mecha, args.seed), range(args.trials))
    for name in args.weights:
        gains = [trial[name] for trial in trials]
        lean, margin = statistics.fmean(gains), Z_95 * statistics.pstdev(gains) / math.sqrt(len(gains))
        better = getattr(nudged({name: 1 if lean > 0 else -1}), name)
        verdict = f"try {better:.2f}" if abs(lean) > margin else "keep"
        print(f"{name:10} {TUNABLE[name]:6.2f}  lean {lean:+.1%} +-{margin:.1%}  {verdict}")


if __name__ == "__main__":
    main()
