"""What one or two attacks do to a target that reacts as well as its AP allow."""

from functools import lru_cache
from itertools import accumulate, product
from math import fsum
from typing import NamedTuple

from game.rules.thrash.attacks import reactions
from game.rules.thrash.harm import totals
from game.rules.thrash.odds import Odds, odds
from game.rules.thrash.state import Attack, Reaction, State, Unit

# Two dodges: more AP than this are no more use against one enemy.
MOST_RESERVE = 6
# What one or two reactions can cost.
RESERVES = (0, 2, 3, 4, 5, 6)
# The health that a point of a shield or barrier is worth.
GUARD_WORTH = {Reaction.SHIELD: 1.0, Reaction.BARRIER: 0.5}


class Defence(NamedTuple):
    """One way to meet an attack. `expected` is the health lost, and the wear on a shield or barrier."""

    ap: int
    expected: float
    odds: Odds


Defences = tuple[Defence, ...]


class Harm(NamedTuple):
    """The health that it can expect to lose, and the chances that it goes out or is knocked down."""

    damage: float = 0.0
    out: float = 0.0
    down: float = 0.0


@lru_cache(maxsize=8192)
def defence_of(ap: int, found: Odds) -> Defence:
    blow, wear = found.blow, 0.0
    if blow.guard:
        rolls = totals(blow.dice, blow.die).items()
        wear = GUARD_WORTH[blow.reaction] * fsum(blow.guarded(roll).lost * share for roll, share in rolls)
    return Defence(ap, round(found.expected + found.chance * wear, 9), found)


def defences(state: State, unit: Unit, target: Unit, attack: Attack) -> Defences:
    """Doing nothing comes last."""
    ways = reactions(target).items()
    return tuple(defence_of(cost.ap, odds(state, unit, target, attack, reaction)) for reaction, cost in ways)


def expected(met: Defences) -> float:
    return fsum(defence.expected for defence in met)


def _payable(met: Defences, ap: int) -> bool:
    """A shield or barrier is counted on only once, as a blow wears it out."""
    guards = [defence.odds.blow.reaction for defence in met if defence.odds.blow.guard]
    return sum(defence.ap for defence in met) <= ap and len(set(guards)) == len(guards)


@lru_cache(maxsize=4096)
def _tail(found: Odds) -> tuple[float, ...]:
    """The chance to lose at least 0, 1, 2... health."""
    spread = found.spread()
    return tuple(accumulate(spread.get(loss, 0.0) for loss in range(max(spread), -1, -1)))[::-1]


def _at_least(met: Defences, health: int) -> float:
    last = _tail(met[-1].odds)
    first = _tail(met[0].odds) if len(met) > 1 else (1.0,)
    return fsum(
        (first[loss] - (first[loss + 1] if loss + 1 < len(first) else 0.0)) * last[max(0, health - loss)]
        for loss in range(max(0, health - len(last) + 1), len(first))
    )


@lru_cache(maxsize=16384)
def best_defences(attacks: tuple[Defences, ...], ap: int) -> Defences:
    ways = (met for met in product(*attacks) if _payable(met, ap))
    return min(ways, key=expected)


@lru_cache(maxsize=16384)
def hasty_defences(attacks: tuple[Defences, ...], ap: int) -> Defences:
    """The best against each attack as it comes, with no thought for the next."""
    met: Defences = ()
    for ways in attacks:
        met = min(((*met, way) for way in ways if _payable((*met, way), ap)), key=expected)
    return met


@lru_cache(maxsize=16384)
def harm_of(met: Defences, health: int, to_fall: int) -> Harm:
    out = _at_least(met, health)
    down = _at_least(met, to_fall) - out if to_fall < health else 0.0
    return Harm(expected(met), out, down)


def harm(attacks: tuple[Defences, ...], ap: int, health: int, to_fall: int) -> Harm:
    """Of one or two attacks on a target with this much AP and health."""
    return harm_of(best_defences(attacks, min(ap, MOST_RESERVE)), health, to_fall)
