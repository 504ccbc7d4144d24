"""A seeded search for the design that does best against the stock.

`python -m benchmarks.tuning.design_search risus --rules fair --seed 3` runs one, and prints what it finds.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from attrs import define, field

from benchmarks.pool import Pool
from benchmarks.tuning.design_changes import Changer
from game.engine.data import Data
from game.engine.rng import Rng
from game.play.arena import try_design
from game.storage.designs import read_design, stock_designs, workshop_of

# Designs that earlier searches found, a folder a rulebook. Every search starts from them and the stock.
FOUND = Path(__file__).parents[1] / "found"
# Keys that would take a design out of its rulebook's usual class.
FIXED = {"risus": (), "thrash": ("kind", "merged", "forms"), "giants": ("size",)}
PARENTS = 4
# Of this many children that are thought up, one is played.
THOUGHT_UP = 12


class Effort(NamedTuple):
    """A lap is two duels against each stock design, one from each seat."""

    generations: int
    children: int
    # For the best few, on duels that had no part in picking them.
    final_laps: int


def changer_for(rulebook: str, rules: tuple[str, ...]) -> Changer:
    return Changer(workshop_of(rulebook), rules, fixed=FIXED[rulebook])


def known_designs(rulebook: str, rules: tuple[str, ...]) -> list[Data]:
    found = (read_design(path)[1] for path in sorted((FOUND / rulebook).glob("*.toml")))
    every = (*stock_designs(rulebook).values(), *found)
    return [design for design in every if workshop_of(rulebook).appraise(design, rules).legal]


@define
class Trials:
    """Each design's scores against the stock, lap by lap, with `normal` on both sides.

    With `log`, every trial is added to that file, for `rating_fit`.
    """

    rulebook: str
    rules: tuple[str, ...]
    seed: int
    pool: Pool = field(factory=Pool)
    log: Path | None = None
    laps: dict[Data, list[float]] = field(factory=dict)
    _played: int = 0

    def play(self, designs: Sequence[Data], laps: int = 1) -> list[list[float]]:
        """Each design's points in these duels alone. No two trials share their dice."""
        stock = stock_designs(self.rulebook)
        seeds = [Rng(self.seed, "trial", self._played + n).below(2**53) for n in range(len(designs))]
        self._played += len(designs)
        results = iter(
            self.pool.play(
                partial(
                    try_design, self.rulebook, design, {name: rival}, 2 * laps, rules=self.rules, seed=seed
                )
                for design, seed in zip(designs, seeds, strict=True)
                for name, rival in stock.items()
            )
        )
        played = []
        for design in designs:
            own = (result for each in islice(results, len(stock)) for result in each.values())
            played.append([outcome.points for result in own for outcome in result.outcomes])
            self._note(design, laps, fmean(played[-1]))
        return played

    def _note(self, design: Data, laps: int, score: float) -> None:
        self.laps.setdefault(design, []).extend([score] * laps)
        if self.log:
            with self.log.open("a", encoding="utf-8") as file:
                print(json.dumps({"design": design.thawed(), "laps": laps, "score": score}), file=file)

    def likely(self, design: Data) -> float:
        """Drawn towards a half, so that one lucky lap counts for little."""
        laps = self.laps[design]
        return (sum(laps) + 0.5) / (len(laps) + 1)

    def best(self, count: int) -> list[Data]:
        return sorted(self.laps, key=self.likely, reverse=True)[:count]


def _children(trials: Trials, count: int, rng: Rng) -> Iterator[Data]:
    """Half are picked by their rating. The rest are not, so as to find what the rating misses."""
    changer, parents = changer_for(trials.rulebook, trials.rules), trials.best(PARENTS)
    for number in range(count):
        parent = parents[number // 2 % len(parents)]
        made = (changer.varied(parent, 1 + rng.below(4), rng) for _ in range(THOUGHT_UP if number % 2 else 2))
        if new := [design for design in made if design not in trials.laps]:
            yield max(new, key=lambda design: changer.workshop.rater.rate(design, Data(), trials.rules))


def search(trials: Trials, effort: Effort) -> list[tuple[list[float], Data]]:
    """The best two designs, each with its points in fresh duels, best first."""
    rng = Rng(trials.seed, "search")
    trials.play(known_designs(trials.rulebook, trials.rules))
    for _ in range(effort.generations):
        trials.play(list(_children(trials, effort.children, rng)))
        trials.play(trials.best(PARENTS))
    best = trials.best(2)
    return sorted(
        zip(trials.play(best, effort.final_laps), best, strict=True), key=lambda pair: -fmean(pair[0])
    )


def rules_of(text: str) -> tuple[str, ...]:
    return tuple(filter(None, text.split(",")))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulebook", choices=FIXED)
    parser.add_argument("--rules", type=rules_of, default=())
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--generations", type=int, default=4)
    parser.add_argument("--children", type=int, default=8)
    parser.add_argument("--final-laps", type=int, default=8)
    parser.add_argument("--log", type=Path, help="a file to add every trial to")
    given = parser.parse_args()
    trials = Trials(given.rulebook, given.rules, given.seed, log=given.log)
    for points, design in search(trials, Effort(given.generations, given.children, given.final_laps)):
        print(f"{fmean(points):.0%} {json.dumps(design.thawed())}")


if __name__ == "__main__":
    main()
