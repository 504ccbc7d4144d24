"""Fits a rulebook's rating to duels.

`python -m benchmarks.tuning.rating_fit risus trials.jsonl --designs 100` plays that many random designs,
adds them to the file, and prints the weights that fit all of it. A search's `--log` can add to the same file.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from math import exp, log
from pathlib import Path
from statistics import fmean

import numpy as np

from benchmarks.tuning.design_search import FIXED, Trials, changer_for, known_designs, rules_of
from game.engine.data import Data
from game.engine.rating import Formula, expected_score
from game.engine.rng import Rng
from game.storage.designs import stock_designs, workshop_of

MOST_CHANGES = 20
# In laps' worth of evidence: it keeps a weight small if few designs bear on it.
RIDGE = 0.05
STEPS = 25


def random_designs(rulebook: str, rules: tuple[str, ...], count: int, seed: int) -> Iterator[Data]:
    """Of the usual class: each is a known design after some random changes."""
    rng, changer = Rng(seed, "designs"), changer_for(rulebook, rules)
    known = known_designs(rulebook, rules)
    for _ in range(count):
        yield changer.varied(rng.pick(known), 2 + rng.below(MOST_CHANGES), rng)


def predicted(rulebook: str, design: Data, rules: Sequence[str]) -> float:
    """Its score against the stock, from the ratings alone."""
    rater = workshop_of(rulebook).rater
    own, *others = (rater.rate(each, Data(), rules) for each in (design, *stock_designs(rulebook).values()))
    return fmean(expected_score(own, other, rater.steepness) for other in others)


def fitted(rulebook: str, rules: tuple[str, ...], rows: Sequence[tuple[Data, int, float]]) -> Formula:
    """A logistic regression on each design's laps and score. The stock's ratings then average 100."""
    rater = workshop_of(rulebook).rater
    terms = [rater.terms(design, rules) for design, _, _ in rows]
    names = list(terms[0])
    measured = np.array([[each[name] for name in names] for each in terms])
    table = np.column_stack([measured - measured.mean(axis=0), np.ones(len(rows))])
    laps, scores = (np.array([row[place] for row in rows], dtype=float) for place in (1, 2))
    weights, ridge = np.zeros(len(names) + 1), RIDGE * np.eye(len(names) + 1)
    for _ in range(STEPS):
        guess = 1 / (1 + np.exp(-table @ weights))
        slope = table.T @ (laps * (scores - guess)) - ridge @ weights
        weights += np.linalg.solve((table.T * (laps * guess * (1 - guess))) @ table + ridge, slope)
    formula = Formula(
        {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=False)}, 0
    )
    stock = (formula.log_odds(rater.terms(design, rules)) for design in stock_designs(rulebook).values())
    base = -rater.steepness * log(fmean(exp(log_odds / rater.steepness) for log_odds in stock))
    return Formula(formula.weights, round(base, 3))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulebook", choices=FIXED)
    parser.add_argument("file", type=Path)
    parser.add_argument("--rules", type=rules_of, default=())
    parser.add_argument("--designs", type=int, default=0)
    parser.add_argument("--laps", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    trials = Trials(given.rulebook, given.rules, given.seed, log=given.file)
    for design in random_designs(given.rulebook, given.rules, given.designs, given.seed):
        trials.play([design], given.laps)
    lines = map(json.loads, given.file.read_text(encoding="utf-8").splitlines())
    rater = workshop_of(given.rulebook).rater
    rows = [(Data(line["design"]), line["laps"], line["score"]) for line in lines]
    rows = [row for row in rows if rater.rate(row[0], Data(), given.rules)]
    formula = fitted(given.rulebook, given.rules, rows)
    guesses = (1 / (1 + exp(-formula.log_odds(rater.terms(row[0], given.rules)))) for row in rows)
    error = fmean(abs(guess - row[2]) for guess, row in zip(guesses, rows, strict=True))
    print(f"{formula}\nOver the {len(rows)} trials that it was fitted to, its mean error is {error:.1%}.")


if __name__ == "__main__":
    main()
