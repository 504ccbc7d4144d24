"""The spread of a pool's total, and of a contest's result."""

from collections import defaultdict
from functools import lru_cache
from itertools import accumulate
from math import prod

from game.engine.chances import Bell, sums
from game.engine.rulebook import FACES
from game.rules.risus.harm import marks
from game.rules.risus.moves import Purpose
from game.rules.risus.pools import SIX, Pool, Pools, to_beat


@lru_cache(maxsize=1024)
def _pool_totals(dice: int, helps: bool) -> dict[int, float]:
    """Each size is one die more than the last, so all sizes together cost what the largest does."""
    if not dice:
        return {0: 1.0}
    die = Pool(Purpose.HIT, 1, helps)
    return sums([[die.score((face,)) for face in FACES]], _pool_totals(dice - 1, helps))


@lru_cache(maxsize=1024)
def totals(pools: Pools) -> dict[int, float]:
    found = {0: 1.0}
    for pool in pools:
        grown: dict[int, float] = defaultdict(float)
        for more, share in _pool_totals(pool.dice, pool.helps).items():
            for total, chance in found.items():
                grown[total + more] += chance * share
        found = dict(grown)
    return found


@lru_cache(maxsize=4096)
def bell(pools: Pools) -> Bell:
    dice = [(pool.dice, Bell.of(_pool_totals(1, pool.helps).items())) for pool in pools]
    return Bell(
        sum(count * bell.mean for count, bell in dice), sum(count * bell.variance for count, bell in dice)
    )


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
    spread, holds = totals(pools), [_tails(other) for other in others]
    # The least total of theirs that is not beaten by ours of 0.
    level = 1 - to_beat(0)
    won = 0.0
    for total, chance in spread.items():
        won += chance * prod(hold[0] - hold[total + level] for hold in holds if total + level < len(hold))
    return min(1.0, won)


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
