"""A rough look at the next round, as a game of ranges along a line."""

from functools import lru_cache
from typing import NamedTuple

from game.hexes.coords import HALF_TURN
from game.rules.bolly.state import Unit

# Farther apart than this, two mecha are taken to have nothing to do with each other for two rounds.
HORIZON = 16

Trades = tuple[tuple[float, float], ...]


class Mobility(NamedTuple):
    """Roughly how many hexes a mecha can gain or give in a move, and still attack."""

    forward: int
    back: int


def mobility_of(unit: Unit, turns: int) -> Mobility:
    """`turns` is how far it is from facing its enemy. Backing off takes turning away, and partly back."""
    if unit.on_foot:
        return Mobility(unit.full_mp, unit.full_mp)
    jump = unit.kit.jump
    return Mobility(max(jump, unit.full_mp - turns), max(jump, unit.full_mp - (HALF_TURN - turns)))


def behind_cover(trades: Trades, screen: float) -> Trades:
    """With that part of the lines of fire blocked. Nothing comes between neighbours."""
    return (*trades[:2], *((given * (1 - screen), taken * (1 - screen)) for given, taken in trades[2:]))


@lru_cache(maxsize=20_000)
def outlook(trades: Trades, apart: int, me: Mobility, foe: Mobility, keen: float) -> float:
    """`trades` has the worth given and taken at each range. Either side is as likely to move first."""

    def ranges(start: int, mobility: Mobility) -> range:
        return range(min(HORIZON, max(1, start - mobility.forward)), min(HORIZON, start + mobility.back) + 1)

    def keenest(start: int) -> int:
        return max(ranges(start, foe), key=lambda distance: trades[distance][1])

    net = [given - taken for given, taken in trades]
    first = max(
        keen * net[keenest(mine)] + (1 - keen) * min(net[theirs] for theirs in ranges(mine, foe))
        for mine in ranges(apart, me)
    )
    answers = {theirs: max(net[mine] for mine in ranges(theirs, me)) for theirs in ranges(apart, foe)}
    second = keen * answers[keenest(apart)] + (1 - keen) * min(answers.values())
    return (first + second) / 2
