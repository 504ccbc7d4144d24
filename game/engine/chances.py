"""Exact chances for sums of dice."""

from collections import defaultdict
from collections.abc import Iterable, Sequence


def sums(dice: Iterable[Sequence[int]]) -> dict[int, float]:
    """The chance of each total. A die is given as what each of its faces scores."""
    spread = {0: 1.0}
    for scores in dice:
        grown: dict[int, float] = defaultdict(float)
        for total, chance in spread.items():
            for score in scores:
                grown[total + score] += chance / len(scores)
        spread = dict(grown)
    return spread
