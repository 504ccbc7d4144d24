"""Chances. Only counts that can change the result are summed, and beyond `MOST_WORK` they are estimated.

Positions may be changed copies, to ask "what if?". Range is not checked here.
"""

from functools import lru_cache
from itertools import accumulate
from math import asin, exp, lgamma, log, pi, sqrt
from operator import mul, sub
from typing import NamedTuple

from game.engine.chances import Bell
from game.engine.rulebook import Move
from game.rules.giants.action_table import NEEDS
from game.rules.giants.actions import defences
from game.rules.giants.harm import DamageScale, damage_scale
from game.rules.giants.moves import DODGE
from game.rules.giants.pools import Pool, attack_pool, brace_pool, chase_pool, dodge_pool, task_pool
from game.rules.giants.state import Job, State, Unit

# How many dice a pool may come to, each with its chance.
Spread = tuple[tuple[int, float], ...]
_SUCCESS, _SIX, _FOUR_OR_FIVE = 1 / 2, 1 / 6, 2 / 5
# The most terms that are summed for one attack against one brace.
MOST_WORK = 6000


class Odds(NamedTuple):
    """`losses[n]` is the chance that the defender loses n SP. `damage` is the mean HP that people deal."""

    losses: tuple[float, ...]
    expected: float
    knockout: float
    damage: float
    estimated: bool = False

    @property
    def hurts(self) -> float:
        return max(0.0, 1 - self.losses[0])


@lru_cache(maxsize=4096)
def _binomial(dice: int, chance: float, most: int) -> tuple[float, ...]:
    """Of 0 to `most` successes."""
    good, bad, ways = log(chance), log(1 - chance), lgamma(dice + 1)
    return tuple(
        exp(ways - lgamma(n + 1) - lgamma(dice - n + 1) + n * good + (dice - n) * bad)
        for n in range(min(dice, most) + 1)
    )


@lru_cache(maxsize=4096)
def _spread(scale: Pool, base: int, rolled: int) -> Spread:
    return tuple(
        (scale.scaled(base + n), chance) for n, chance in enumerate(_binomial(rolled, _SUCCESS, rolled))
    )


def spread(pool: Pool) -> Spread:
    return _spread(pool._replace(sources=()), pool.base, pool.to_roll)


@lru_cache(maxsize=4096)
def _at_least(dice: Spread, most: int) -> tuple[float, ...]:
    """The chance of at least n successes, for n from 0 to `most`."""
    exactly = [0.0] * most
    for count, weight in dice:
        for n, chance in enumerate(_binomial(count, _SUCCESS, most - 1)):
            exactly[n] += weight * chance
    return tuple(max(0.0, chance) for chance in accumulate(exactly, sub, initial=1.0))


def chance_of(pool: Pool, needs: int) -> float:
    """Of at least this many successes."""
    return _at_least(spread(pool), needs)[needs]


def _braced(attack: Spread, brace: Spread, most: int) -> list[float]:
    """The chance of at least n damage, for n from 0 to `most`."""
    blocks = min(brace[-1][0], attack[-1][0])
    holds, within = _at_least(brace, blocks), [0.0] * most
    for dice, weight in attack:
        for sixes, chance in enumerate(_binomial(dice, _SIX, most - 1)):
            if not chance:
                continue
            others = _binomial(dice - sixes, _FOUR_OR_FIVE, most + blocks)
            for spare in range(most - sixes):
                # Fours and fives beyond `spare` must each be blocked.
                held = sum(others[:spare]) + sum(map(mul, others[spare:], holds))
                within[sixes + spare] += weight * chance * held
    return [1.0, *(max(0.0, 1 - chance) for chance in within)]


def _braced_work(attack: Spread, brace: Spread, most: int) -> int:
    blocks = min(brace[-1][0], attack[-1][0])
    return len(attack) * most * (most + blocks) + len(brace) * blocks


def _counted(dice: Bell, chance: float) -> Bell:
    """How many of the dice show something that has this chance."""
    return Bell(dice.mean * chance, dice.mean * chance * (1 - chance) + dice.variance * chance**2)


def _braced_roughly(attack: Spread, brace: Spread, most: int) -> list[float]:
    """As `_braced`. Damage stays below n only if both the sixes and the unblocked hits do."""
    dice = Bell.of(attack)
    sixes, through = _counted(dice, _SIX), _counted(dice, _SUCCESS).minus(_counted(Bell.of(brace), _SUCCESS))
    # Every six is also a hit, so the two tend to be low together.
    shared = dice.mean * _SIX * (1 - _SUCCESS) + dice.variance * _SIX * _SUCCESS
    together = 2 / pi * asin(min(1.0, shared / sqrt(sixes.variance * through.variance)))
    lows = ((1 - sixes.at_least(n), 1 - through.at_least(n)) for n in range(1, most + 1))
    return [1.0, *(1 - one * other - together * (min(one, other) - one * other) for one, other in lows)]


@lru_cache(maxsize=1024)
def _escapes(dodge: Spread, chase: Spread) -> float:
    most = dodge[-1][0]
    mine, theirs = _at_least(dodge, most + 1), _at_least(chase, most + 1)
    return sum((theirs[n] - theirs[n + 1]) * mine[n + 1] for n in range(most))


def dodge_chance(state: State, job: Job, defender: Unit) -> float:
    return _escapes(spread(dodge_pool(state, defender)), spread(chase_pool(state, job, defender)))


@lru_cache(maxsize=16384)
def _odds(attack: Spread, brace: Spread | None, escapes: float, to_sp: DamageScale, sp: int) -> Odds:
    most = min(to_sp.enough, attack[-1][0])
    estimated = bool(brace and most and _braced_work(attack, brace, most) > MOST_WORK)
    if brace:
        reaches = tuple((_braced_roughly if estimated else _braced)(attack, brace, most))
    else:
        reaches = _at_least(attack, most)
    losses = [escapes] + [0.0] * to_sp.most
    for damage, chance in enumerate(map(sub, reaches, (*reaches[1:], 0.0))):
        losses[to_sp.sp(damage)] += (1 - escapes) * max(0.0, chance)
    expected = sum(n * chance for n, chance in enumerate(losses))
    return Odds(tuple(losses), expected, sum(losses[sp:]), (1 - escapes) * sum(reaches[1:]), estimated)


def attack_odds(state: State, job: Job, defender: Unit, dodging: bool = False) -> Odds:
    """`defender` is a single robot, a person, or the part that braces."""
    return _defended(state, job, spread(attack_pool(state, job, defender)), defender, dodging)


def _defended(state: State, job: Job, attack: Spread, defender: Unit, dodging: bool) -> Odds:
    attacker = state.unit(job.lead)
    to_sp = damage_scale(state, attacker, defender)
    if dodging:
        return _odds(attack, None, dodge_chance(state, job, defender), to_sp, defender.sp)
    return _odds(attack, spread(brace_pool(state, defender, attacker)), 0.0, to_sp, defender.sp)


def defence_odds(state: State, job: Job, target: Unit) -> dict[Move, Odds]:
    """For each defence that the target has. Its parts share its size, so the attack is the same on all."""
    attack = spread(attack_pool(state, job, target))
    return {
        move: _defended(state, job, attack, state.unit(move.target or ""), move.word == DODGE)
        for move in defences(state, target)
    }


def best_defended(state: State, job: Job, target: Unit) -> Odds:
    """Against the defence that loses the least."""
    return min(defence_odds(state, job, target).values(), key=lambda odds: (odds.expected, odds.damage))


def task_chance(state: State, job: Job) -> float:
    """Of digging out or opening a pod."""
    return chance_of(task_pool(state, job), NEEDS[job.action])


def expected_repair(state: State, job: Job, patient: Unit) -> float:
    return sum(_at_least(spread(task_pool(state, job)), patient.full_sp - patient.sp)[1:])
