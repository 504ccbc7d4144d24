"""A seeded search for the design that does best against the stock.

`python -m benchmarks.design_search risus --rules fair --seed 3` runs one, and prints what it finds.
"""

import argparse
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from attrs import define, field

from benchmarks.design_changes import Changer
from game.engine.data import Data
from game.engine.rng import Rng
from game.play.arena import try_design
from game.storage.designs import read_design, stock_designs, workshop_of

# Designs that earlier searches found, a folder a rulebook. Every search starts from them and the stock.
FOUND = Path(__file__).parent / "found"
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
    # Starting processes takes longer than most trials do.
    jobs: int = 1
    log: Path | None = None
    laps: dict[Data, list[float]] = field(factory=dict)

    def play(self, design: Data, laps: int = 1) -> float:
        """The score in these laps alone. No two trials share their dice."""
        seed = Rng(self.seed, "trial", sum(map(len, self.laps.values()))).below(2**53)
        stock = stock_designs(self.rulebook)
        results = try_design(
            self.rulebook, design, stock, 2 * laps, rules=self.rules, seed=seed, jobs=self.jobs
        )
        score = fmean(result.score for result in results.values())
        self.laps.setdefault(design, []).extend([score] * laps)
        if self.log:
            with self.log.open("a", encoding="utf-8") as file:
                print(json.dumps({"design": design.thawed(), "laps": laps, "score": score}), file=file)
        return score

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


def search(trials: Trials, effort: Effort, starts: Iterable[Data] = ()) -> list[tuple[float, Data]]:
    """The best two designs, each with its score in fresh duels, best first."""
    rng = Rng(trials.seed, "search")
    for design in (*known_designs(trials.rulebook, trials.rules), *starts):
        trials.play(design)
    for _ in range(effort.generations):
        for design in list(_children(trials, effort.children, rng)):
            trials.play(design)
        for design in trials.best(PARENTS):
            trials.play(design)
    final = [(trials.play(design, effort.final_laps), design) for design in trials.best(2)]
    return sorted(final, key=lambda pair: -pair[0])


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
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--log", type=Path, help="a file to add every trial to")
    given = parser.parse_args()
    trials = Trials(given.rulebook, given.rules, given.seed, given.jobs, given.log)
    for score, design in search(trials, Effort(given.generations, given.children, given.final_laps)):
        print(f"{score:.0%} {json.dumps(design.thawed())}")


if __name__ == "__main__":
    main()
