"""What a turn's attacks do to a target that reacts as well as its AP allow."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from math import fsum
from typing import NamedTuple

from game.rules.thrash.attacks import may_react, reactions
from game.rules.thrash.harm import totals
from game.rules.thrash.odds import Odds, odds
from game.rules.thrash.state import Attack, Reaction, State, Unit

# Two dodges: more AP than this are no more use against one enemy.
MOST_RESERVE = 6
# What one or two reactions can cost.
RESERVES = (0, 2, 3, 4, 5, 6)
# The health that a point of a shield or barrier is worth.
GUARD_WORTH = {Reaction.SHIELD: 1.0, Reaction.BARRIER: 0.5}
# By the book, the last point of a barrier still stops a whole round's attacks.
LAST_OF_A_BARRIER = 6.0


class Defence(NamedTuple):
    """One way to meet an attack. `expected` is the health lost, and the wear on a shield or barrier."""

    ap: int
    expected: float
    odds: Odds
    # The points that a shield or barrier can expect to lose.
    wear: float = 0.0


Defences = tuple[Defence, ...]


class Harm(NamedTuple):
    """The health that it can expect to lose, and the chances that it goes out or is knocked down."""

    damage: float = 0.0
    out: float = 0.0
    down: float = 0.0


@lru_cache(maxsize=8192)
def defence_of(ap: int, found: Odds) -> Defence:
    blow, wear, worth = found.blow, 0.0, 0.0
    if blow.guard:
        lost = [(blow.guarded(roll).lost, share) for roll, share in totals(blow.dice, blow.die).items()]
        wear = fsum(points * share for points, share in lost)
        worth = GUARD_WORTH[blow.reaction] * wear
        if _lasts_the_round(found):
            worth += LAST_OF_A_BARRIER * wear / blow.guard
    return Defence(ap, round(found.expected + found.chance * worth, 9), found, found.chance * wear)


def _lasts_the_round(found: Odds) -> bool:
    return found.blow.stops_all and found.blow.reaction is Reaction.BARRIER


def defences(state: State, unit: Unit, target: Unit, attack: Attack) -> Defences:
    """Doing nothing comes last."""
    ways = list(reactions(target, attack).items())
    if not may_react(state, unit, target):
        ways = ways[-1:]
    return tuple(defence_of(cost.ap, odds(state, unit, target, attack, reaction)) for reaction, cost in ways)


def expected(met: Defences) -> float:
    return fsum(defence.expected for defence in met)


def _followed(met: Defences, ways: Defences, ap: int) -> Iterator[Defences]:
    """By each of the ways that are still open to meet one more attack."""
    left = ap - sum(defence.ap for defence in met)
    raised = any(_lasts_the_round(defence.odds) for defence in met)
    for way in ways:
        blow = way.odds.blow
        if way.ap > left or (raised and not _lasts_the_round(way.odds)):
            continue
        worn = sum(it.wear for it in met if it.odds.blow.reaction is blow.reaction) if blow.guard else 0
        if raised and worn:
            yield (*met, way._replace(expected=way.expected * max(0.0, 1 - worn / blow.guard)))
        # A blow wears a guard out. By the book a worn shield stops as much as a new one.
        elif not worn or (blow.stops_all and 2 * worn < blow.guard):
            yield (*met, way)


@lru_cache(maxsize=4096)
def _tail(found: Odds) -> tuple[float, ...]:
    """The chance to lose at least 0, 1, 2... health."""
    spread = found.spread()
    return tuple(accumulate(spread.get(loss, 0.0) for loss in range(max(spread), -1, -1)))[::-1]


@lru_cache(maxsize=4096)
def _short_of(attacks: tuple[Odds, ...], health: int) -> tuple[float, ...]:
    """The chance of each total loss that is less than `health`."""
    if not attacks:
        return (1.0,)
    before, spread = _short_of(attacks[:-1], health), attacks[-1].spread()
    found = [0.0] * min(health, len(before) + max(spread))
    for loss, chance in spread.items():
        for total, so_far in enumerate(before[: max(0, health - loss)], loss):
            found[total] += so_far * chance
    return tuple(found)


def _at_least(met: Defences, health: int) -> float:
    tails = [_tail(defence.odds) for defence in met]
    if sum(len(tail) - 1 for tail in tails) < health:
        return 0.0
    last = tails[-1]
    if len(met) == 2:
        first = tails[0]
        return fsum(
            (first[loss] - (first[loss + 1] if loss + 1 < len(first) else 0.0)) * last[max(0, health - loss)]
            for loss in range(max(0, health - len(last) + 1), len(first))
        )
    before = _short_of(tuple(defence.odds for defence in met[:-1]), health)
    finished = (
        before[loss] * last[health - loss] for loss in range(max(0, health - len(last) + 1), len(before))
    )
    return max(0.0, 1 - fsum(before)) + fsum(finished)


@lru_cache(maxsize=4096)
def _promising(attacks: tuple[Defences, ...], ap: int) -> list[Defences]:
    """Of the ways to meet them that use the same AP and guards, only the best."""
    if not attacks:
        return [()]
    best: dict[object, Defences] = {}
    for before in _promising(attacks[:-1], ap):
        for met in _followed(before, attacks[-1], ap):
            key = sum(it.ap for it in met), frozenset(it.odds.blow.reaction for it in met if it.wear)
            best[key] = min(best[key], met, key=expected) if key in best else met
    return list(best.values())


@lru_cache(maxsize=16384)
def best_defences(attacks: tuple[Defences, ...], ap: int) -> Defences:
    if not attacks:
        return ()
    ways = (met for before in _promising(attacks[:-1], ap) for met in _followed(before, attacks[-1], ap))
    return min(ways, key=expected)


@lru_cache(maxsize=16384)
def hasty_defences(attacks: tuple[Defences, ...], ap: int) -> Defences:
    """The best against each attack as it comes, with no thought for the next."""
    met: Defences = ()
    for ways in attacks:
        met = min(_followed(met, ways, ap), key=expected)
    return met


@lru_cache(maxsize=16384)
def harm_of(met: Defences, health: int, to_fall: int) -> Harm:
    out = _at_least(met, health)
    down = _at_least(met, to_fall) - out if to_fall < health else 0.0
    return Harm(expected(met), out, down)


def harm(attacks: tuple[Defences, ...], ap: int, health: int, to_fall: int) -> Harm:
    """Of some attacks on a target with this much AP and health."""
    return harm_of(best_defences(attacks, min(ap, MOST_RESERVE)), health, to_fall)
