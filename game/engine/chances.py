"""Chances for sums of dice: exact, or estimated by a bell curve."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import erfc, sqrt
from typing import NamedTuple


def sums(dice: Iterable[Sequence[int]], onto: Mapping[int, float] | None = None) -> dict[int, float]:
    """The chance of each total. A die is given as what each of its faces scores."""
    spread = dict(onto or {0: 1.0})
    for scores in dice:
        grown: dict[int, float] = defaultdict(float)
        for total, chance in spread.items():
            for score in scores:
                grown[total + score] += chance / len(scores)
        spread = dict(grown)
    return spread


class Bell(NamedTuple):
    """The normal curve that stands in for a whole number made by dice."""

    mean: float
    variance: float

    @staticmethod
    def of(chances: Iterable[tuple[int, float]]) -> "Bell":
        each = list(chances)
        mean = sum(value * chance for value, chance in each)
        return Bell(mean, sum((value - mean) ** 2 * chance for value, chance in each))

    def times(self, factor: int) -> "Bell":
        return Bell(self.mean * factor, self.variance * factor**2)

    def minus(self, other: "Bell") -> "Bell":
        """The two are rolled apart."""
        return Bell(self.mean - other.mean, self.variance + other.variance)

    def at_least(self, total: int) -> float:
        gap = total - 0.5 - self.mean
        return erfc(gap / sqrt(2 * self.variance)) / 2 if self.variance else float(gap < 0)
