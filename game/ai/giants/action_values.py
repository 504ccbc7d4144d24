"""What an action is worth, wherever it is done from."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.giants.attacks import attacks_of, cached_odds, damage, harm
from game.ai.giants.goals import rescues, shut_pods
from game.ai.giants.weights import Weights
from game.rules.giants.action_table import ACTION_RULES, ATTACKS, NEEDS, reach_of
from game.rules.giants.actions import candidates, why_unable
from game.rules.giants.odds import expected_repair, task_chance
from game.rules.giants.state import Action, Job, State, Unit

POD = 20.0
# A rescuer fights only to clear the way.
ASIDE = 0.05
TARGETED_ACTIONS = (*ATTACKS, Action.REPAIR, *NEEDS, Action.ASSIST)


class Threat(NamedTuple):
    """An attack of a robot or a part: how far it goes, and the SP that it can expect in a turn."""

    reach: int
    damage: float


def threats(state: State, part: Unit, target: Unit) -> list[Threat]:
    times = 1 if part.combined else part.actions
    return [
        Threat(reach_of(part, action), times * damage(state, Job(action, part.letter), target))
        for action in attacks_of(state, part)
    ]


def damage_per_turn(state: State, unit: Unit, target: Unit) -> float:
    """The SP that all of it can expect in a turn, from the best range."""
    return sum(max(threat.damage for threat in threats(state, part, target)) for part in state.parts_of(unit))


def aims(state: State, unit: Unit) -> Iterator[tuple[Action, list[Unit]]]:
    """Each action that it can do to somebody, with those that it could be done to."""
    for action in TARGETED_ACTIONS:
        if not why_unable(state, unit, action) and (others := candidates(state, unit, action)):
            yield action, others


def cost(weights: Weights, action: Action) -> float:
    return weights.ep * ACTION_RULES[action].ep


def worth(weights: Weights, state: State, job: Job, target: Unit) -> float:
    if job.action in NEEDS:
        return POD * task_chance(state, job)
    lead = state.unit(job.lead)
    if job.action is Action.REPAIR:
        gain = weights.repair * expected_repair(state, job, target) * (1 + weights.focus * _worn(target) / 2)
    elif job.action is Action.ASSIST:
        gain = _assist(state, lead, target) if weights.assists else 0.0
    else:
        odds = cached_odds(state, job, target)
        gain = harm(odds, lead, target) * (1 + weights.focus * _worn(target))
        gain += weights.knockout * odds.knockout
    if rescues(state, lead):
        in_the_way = job.action in ATTACKS and any(
            target.at.distance(unit.at) <= 2 for unit in shut_pods(state)
        )
        return gain * ASIDE * (1 + 4 * in_the_way)
    return gain


def _worn(unit: Unit) -> float:
    return 1 - unit.sp / unit.full_sp


def _assist(state: State, unit: Unit, friend: Unit) -> float:
    """What it adds to the best attack that the friend has from where it stands."""
    helped = state.with_unit(unit._replace(assisting=friend.letter))
    jobs = [
        (Job(action, friend.letter), foe)
        for action in attacks_of(state, friend)
        for foe in state.enemies_of(friend)
        if friend.at.distance(foe.at) <= reach_of(friend, action)
    ]
    if not jobs:
        return 0.0
    job, foe = max(jobs, key=lambda attack: damage(state, *attack))
    return damage(helped, job, foe) - damage(state, job, foe)
