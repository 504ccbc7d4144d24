"""Where a unit is heading, and how far it has to go."""

from collections.abc import Callable, Collection, Sequence

from game.ai.distances import costs_of, straight_to, walk_to
from game.ai.giants.attacks import attacks_of
from game.engine.rulebook import Move, Plan
from game.hexes.coords import Hex
from game.rules.giants.action_table import reach_of
from game.rules.giants.movement import GAIT, JUMP_REACH
from game.rules.giants.on_foot import got_in
from game.rules.giants.robot import Module
from game.rules.giants.state import State, Status, Unit

_WALKING = costs_of(GAIT)
# In a battle of more units than this, less is thought about.
CROWD = 16


def crowded(state: State) -> bool:
    return len(state.units) > CROWD


def shut_pods(state: State) -> list[Unit]:
    return [unit for unit in state.pods() if unit.status is not Status.OPENED]


def rescues(state: State, unit: Unit) -> bool:
    return any(not state.setup.enemies(unit.side, other.side) for other in shut_pods(state))


def own_pod(state: State, unit: Unit) -> Unit:
    """The rescuers share out the pods, nearest pair first. A spare one goes to its nearest."""
    pods = shut_pods(state)
    pairs = [(other, pod) for other in (unit, *state.friends_of(unit)) for pod in pods]
    pairs.sort(key=lambda pair: (pair[0].at.distance(pair[1].at), pair[0].letter))
    while pairs:
        robot, pod = pairs[0]
        if robot is unit:
            return pod
        pairs = [pair for pair in pairs if pair[0] is not robot and pair[1] is not pod]
    return min(pods, key=lambda other: unit.at.distance(other.at))


def goals_of(state: State, unit: Unit) -> list[Unit]:
    """Its own pod, or the pods that it must keep shut, or else its enemies. On foot, maybe its robot."""
    if unit.parked and not (rescues(state, unit) and own_pod(state, unit).status is Status.DUG):
        return [got_in(unit)]
    return [own_pod(state, unit)] if rescues(state, unit) else shut_pods(state) or state.enemies_of(unit)


def nearest(unit: Unit, others: Sequence[Unit], most: int) -> list[Unit]:
    """In the order that they came in."""
    kept = {other.letter for other in sorted(others, key=lambda other: unit.at.distance(other.at))[:most]}
    return [other for other in others if other.letter in kept]


def in_the_way(state: State, unit: Unit) -> frozenset[Hex]:
    """Where others stand that may well stay there: all but its own side's robots that are on the march."""

    def marching(other: Unit) -> bool:
        reach = max((reach_of(other, action) for action in attacks_of(state, other)), default=1)
        return all(other.at.distance(each.at) > reach for each in (*state.enemies_of(other), *state.pods()))

    own = (friend for friend in state.friends_of(unit) if friend.side == unit.side)
    return state.taken(but=unit) - {other.at for other in own if marching(other)}


def steps_to(
    state: State, unit: Unit, goals: Sequence[Unit], blocked: Collection[Hex] = ()
) -> Callable[[Hex], int]:
    """From any hex to the nearest goal, or in a straight line if there is no way."""
    places, costs = tuple(other.at for other in goals), _WALKING
    if unit.has(Module.JETS) and not unit.combined:
        costs = costs._replace(jump=JUMP_REACH, jump_cost=max(JUMP_REACH, state.speed_of(unit)))
    return walk_to(state.board, unit.at, places, costs, blocked) or straight_to(places)


def end_of(unit: Unit, plan: Plan) -> Hex:
    return next((move.at for move in reversed(plan) if move.at), unit.at)


def first_of(options: Sequence[Move], *wanted: Move) -> Move:
    return next((move for move in wanted if move in options), options[0])
