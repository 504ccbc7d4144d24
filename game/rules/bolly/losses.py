"""A unit changing hands, switching off or being destroyed."""

from attrs import evolve

from game.rules.bolly.effects.lasting import LASTING_RULES
from game.rules.bolly.events import Destroyed, Log, WentInactive
from game.rules.bolly.state import State, Status, Unit


def release_effects(state: State, letter: str, log: Log) -> State:
    for rule in LASTING_RULES.values():
        state = rule.release(state, letter, log)
    return state


def change_hands(state: State, unit: Unit, log: Log) -> State:
    """Shots by it and at it are called off, and the round is not a quiet one."""
    state = state.with_unit(unit, changed_hands=(*state.changed_hands, unit.letter))
    return release_effects(state, unit.letter, log)


def go_inactive(state: State, letter: str, log: Log) -> State:
    log.append(WentInactive(letter))
    return change_hands(state, evolve(state.unit(letter), status=Status.INACTIVE), log)


def destroy(state: State, letter: str, log: Log) -> State:
    log.append(Destroyed(letter))
    state = state.with_unit(evolve(state.unit(letter), hp=0, status=Status.DESTROYED))
    return release_effects(state, letter, log)
