"""The exact spread of a pool's total, and of a contest's result."""

from collections import defaultdict
from functools import lru_cache
from itertools import accumulate
from math import prod

from game.engine.chances import sums
from game.engine.rulebook import FACES
from game.rules.risus.harm import marks
from game.rules.risus.pools import SIX, Pool, Pools, to_beat


@lru_cache(maxsize=1024)
def totals(pools: Pools) -> dict[int, float]:
    return sums([pool.score((face,)) for face in FACES] for pool in pools for _ in range(pool.dice))


@lru_cache(maxsize=1024)
def _tails(pools: Pools) -> list[float]:
    spread = totals(pools)
    return list(accumulate(spread.get(total, 0.0) for total in range(max(spread), -1, -1)))[::-1]


def at_least(pools: Pools, total: int) -> float:
    tails = _tails(pools)
    return tails[total] if total < len(tails) else 0.0


@lru_cache(maxsize=4096)
def beats(pools: Pools, *others: Pools) -> float:
    """The chance of beating the best of the others."""

    def beaten(other: Pools, total: int) -> float:
        return sum(chance for against, chance in totals(other).items() if total >= to_beat(against))

    spread = totals(pools).items()
    return min(1.0, sum(chance * prod(beaten(it, total) for it in others) for total, chance in spread))


@lru_cache(maxsize=4096)
def grades(pools: Pools, own: Pool, shield: Pool) -> dict[tuple[int, int], float]:
    """The chance of each grade of a damage roll, with each number of sixes on the helping shield."""
    found: dict[tuple[int, int], float] = defaultdict(float)
    for helped, shield_chance in totals((shield,)).items():
        for total, chance in totals((own,)).items():
            reached = [at_least(pools, mark) for mark in (0, *marks(total + helped))] + [0.0]
            for grade in range(len(reached) - 1):
                found[grade, helped // SIX] += shield_chance * chance * (reached[grade] - reached[grade + 1])
    return {result: chance for result, chance in found.items() if chance > 0}
