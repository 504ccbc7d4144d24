"""The best runs of attacks by the book, where AP is the only limit and there are too many to try them all."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

# It plans again after each attack, so it may go on to make more.
MOST_PLANNED = 8
Run = tuple[int, ...]


class Weighed(NamedTuple):
    ap: int
    value: float


def best_runs(longer: Callable[[Run], Iterable[Run]], weigh: Callable[[Run], Weighed | None]) -> list[Run]:
    """Cheapest first, and each worth more than the one before. Only the best for its AP is built on."""
    waiting: dict[int, tuple[float, Run]] = {0: (0.0, ())}
    found: list[tuple[float, Run]] = []
    while waiting:
        value, run = waiting.pop(min(waiting))
        if run and (not found or value > found[-1][0]):
            found.append((value, run))
        for more in longer(run) if len(run) < MOST_PLANNED else ():
            if (it := weigh(more)) and (it.ap not in waiting or it.value > waiting[it.ap][0]):
                waiting[it.ap] = it.value, more
    return [run for _, run in found]
