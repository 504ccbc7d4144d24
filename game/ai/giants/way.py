"""Where a unit is heading, and how far it has to go."""

from collections.abc import Callable, Collection, Sequence

from game.ai.giants.blows import attacks_of
from game.ai.way import costs_of, straight_to, walk_to
from game.engine.rulebook import Move, Plan
from game.hexes.coords import Hex
from game.rules.giants.deeds import reach_of
from game.rules.giants.movement import GAIT, JUMP_REACH
from game.rules.giants.robot import Module
from game.rules.giants.state import State, Status, Unit

_WALKING = costs_of(GAIT)


def shut_pods(state: State) -> list[Unit]:
    return [it for it in state.pods() if it.status is not Status.OPENED]


def rescues(state: State, unit: Unit) -> bool:
    return any(not state.setup.enemies(unit.side, it.side) for it in shut_pods(state))


def own_pod(state: State, unit: Unit) -> Unit:
    """The rescuers share out the pods, nearest pair first. A spare one goes to its nearest."""
    pods = shut_pods(state)
    pairs = [(it, pod) for it in (unit, *state.friends_of(unit)) for pod in pods]
    pairs.sort(key=lambda pair: (pair[0].at.distance(pair[1].at), pair[0].letter))
    while pairs:
        robot, pod = pairs[0]
        if robot is unit:
            return pod
        pairs = [it for it in pairs if it[0] is not robot and it[1] is not pod]
    return min(pods, key=lambda it: unit.at.distance(it.at))


def goals_of(state: State, unit: Unit) -> list[Unit]:
    """Its own pod, or the pods that it must keep shut, or else its enemies."""
    return [own_pod(state, unit)] if rescues(state, unit) else shut_pods(state) or state.enemies_of(unit)


def in_the_way(state: State, unit: Unit) -> frozenset[Hex]:
    """Where others stand that may well stay there: all but its own side's robots that are on the march."""

    def marching(other: Unit) -> bool:
        reach = max((reach_of(other, it) for it in attacks_of(state, other)), default=1)
        return all(other.at.distance(it.at) > reach for it in (*state.enemies_of(other), *state.pods()))

    own = (it for it in state.friends_of(unit) if it.side == unit.side)
    return state.taken(but=unit) - {it.at for it in own if marching(it)}


def steps_to(
    state: State, unit: Unit, goals: Sequence[Unit], blocked: Collection[Hex] = ()
) -> Callable[[Hex], int]:
    """From any hex to the nearest goal, or in a straight line if there is no way."""
    places, costs = tuple(it.at for it in goals), _WALKING
    if unit.has(Module.JETS) and not unit.combined:
        costs = costs._replace(jump=JUMP_REACH, jump_cost=max(JUMP_REACH, state.speed_of(unit)))
    return walk_to(state.board, unit.at, places, costs, blocked) or straight_to(places)


def end_of(unit: Unit, plan: Plan) -> Hex:
    return next((it.at for it in reversed(plan) if it.at), unit.at)


def first_of(options: Sequence[Move], *wanted: Move) -> Move:
    return next((it for it in wanted if it in options), options[0])
