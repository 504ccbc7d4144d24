"""How strong a unit is, as one number. Two units of 100 are about a match for one of 200."""

import math
from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from typing import Protocol

from attrs import frozen

from game.engine.data import Data

# Of an average stock design.
USUAL_RATING = 100
HIGHEST_RATING = 999_999

# What a rulebook measures of a design, by name. Most are logarithms.
Terms = Mapping[str, float]


@frozen
class Formula:
    """`base` and the weighted terms add up to the log-odds of beating an average stock design.

    `python -m benchmarks.tuning.rating_fit` fits them to duels.
    """

    weights: Mapping[str, float]
    base: float

    def log_odds(self, terms: Terms) -> float:
        return self.base + math.fsum(weight * terms[name] for name, weight in self.weights.items())


class Rater(Hashable, Protocol):
    # Twice the rating multiplies the odds of winning by 2 to this power.
    steepness: float
    # Whether a team is as strong as its ratings' sum. Otherwise they foretell only a duel.
    adds_up: bool

    def terms(self, design: Data, rules: Sequence[str]) -> Terms:
        """Of any design that fits the form, however wrong."""

    def rate(self, design: Data | None, extras: Data, rules: Sequence[str]) -> int:
        """0 for a unit that can do no damage."""

    def health(self, design: Data | None, extras: Data) -> int:
        """What a scenario's `hp` replaces, and a side's extra HP adds to."""


@lru_cache(maxsize=256)
def cached_rating(rater: Rater, design: Data | None, extras: Data, rules: tuple[str, ...]) -> int:
    return rater.rate(design, extras, rules)


def rating_of(log_odds: float, steepness: float) -> int:
    power = min(log_odds / steepness, math.log(HIGHEST_RATING / USUAL_RATING))
    return max(1, round(USUAL_RATING * math.exp(power)))


def expected_score(rating: float, against: float, steepness: float) -> float:
    if not against:
        return 1.0 if rating else 0.5
    odds = float((rating / against) ** steepness)
    return odds / (1 + odds)
