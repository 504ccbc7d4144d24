"""What every section is given: the seed, the size of its samples, and the pool."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from benchmarks.pool import Pool
from game.ai.results import Outcome
from game.engine.scenario import Scenario
from game.play.arena import play_game

Item = TypeVar("Item")

# Every figure comes from this seed and those just after it. Tune nothing on them: rehearse instead.
SEED = 731_905_000
REHEARSAL_SEED = 2_000_000


class Bench(Pool):
    """A rehearsal has another seed, and takes only that share of each sample."""

    def __init__(self, rehearsal: float | None = None) -> None:
        self.seed = SEED if rehearsal is None else REHEARSAL_SEED
        self._share = rehearsal or 1

    def size(self, count: int) -> int:
        return ceil(count * self._share)

    def numbers(self, count: int) -> range:
        return range(self.size(count))

    def some(self, items: Sequence[Item]) -> list[Item]:
        return evenly(items, self.size(len(items)))

    def arena(self, scenarios: Sequence[Scenario], player: str, rival: str, games: int) -> list[Outcome]:
        """The scenarios take turns at a pair of games, in which the players swap seats."""
        return self.play(
            partial(play_game, scenarios[number // 2 % len(scenarios)], (player, rival), self.seed, number)
            for number in self.numbers(games)
        )


def evenly(items: Sequence[Item], most: int) -> list[Item]:
    count = min(most, len(items))
    return [items[number * len(items) // count] for number in range(count)]
