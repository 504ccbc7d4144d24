"""A quick guess at who is winning: each side gangs up on one enemy after another, and counts its losses."""

from collections.abc import Sequence
from math import fsum, prod
from typing import NamedTuple

from game.ai.risus.race import Turns, fighter, turns_to_beat
from game.rules.risus.state import State, Unit

# An enemy that takes more turns than this to catch is not worth waiting for.
LONG_CHASE = 2.5


class Effort(NamedTuple):
    """One unit against one enemy: the `turns` that it needs alone, and its knock-outs a turn once there."""

    turns: float
    pace: float


def _effort(state: State, unit: Unit, foe: Unit, turns: Turns, share: float, delay: float) -> Effort:
    """`share` is how much of its ammo is meant for this enemy."""
    pair, steady = (unit.letter, foe.letter), turns.locked
    if pair in state.locks or pair[::-1] in state.locks or unit.closing == foe.letter:
        needs = turns.locked
    elif foe.closing == unit.letter:
        needs = turns.nearly
    else:
        needs = share * turns.apart + (1 - share) * turns.empty
        steady = max(steady, turns.empty - LONG_CHASE)
    return Effort(delay + max(1.0, needs), 1 / max(1.0, steady))


def _together(efforts: Sequence[Effort]) -> float:
    """The turns that they need. Ammo is a head start on the job, and closing in adds to it."""
    jobs = [effort.turns * effort.pace for effort in efforts]
    job = prod(min(1.0, job) for job in jobs) + fsum(max(0.0, job - 1) for job in jobs)
    return job / fsum(effort.pace for effort in efforts)


def _losses(ours: list[list[Effort]], theirs: list[list[Effort]]) -> float:
    """The share of its units that a side loses while it beats the others, best bargain first."""
    foes = [
        (_together(on_it), fsum(1 / effort.turns for effort in by_it) / len(by_it))
        for on_it, by_it in zip(zip(*ours, strict=True), theirs, strict=True)
    ]
    time = lost = 0.0
    for turns, threat in sorted(foes, key=lambda pair: pair[0] / pair[1]):
        time += turns
        lost += threat * time
    return lost / len(ours)


def chance_to_win(state: State, ours: Sequence[Unit], theirs: Sequence[Unit]) -> float:
    """For a state in which someone is about to act, with at least one active unit on each hand."""
    order = [letter for letter in state.order if state.unit(letter).active]
    now = order.index(state.task.unit)
    fighters = {unit.letter: fighter(state, unit) for unit in (*ours, *theirs)}
    held = {letter for pair in state.locks for letter in pair}
    held |= {unit.letter for unit in state.units if unit.closing}

    def efforts(unit: Unit, foes: Sequence[Unit]) -> list[Effort]:
        delay = unit.stunned + (order.index(unit.letter) - now) % len(order) / len(order) - 0.25
        mine, share = fighters[unit.letter], 0.0 if unit.letter in held else 1 / len(foes)
        found = []
        for foe in foes:
            its = fighters[foe.letter]
            meets = its.stands if unit.thrusters else its.comes
            turns = turns_to_beat(mine.arms, unit.thrusters, its.body, its.guards, its.eager, meets)
            found.append(_effort(state, unit, foe, turns, share, delay / len(foes)))
        return found

    by_us, by_them = [efforts(unit, theirs) for unit in ours], [efforts(foe, ours) for foe in theirs]
    we_lose, they_lose = _losses(by_us, by_them), _losses(by_them, by_us)
    return they_lose / (we_lose + they_lose)
