"""A unit changing hands, switching off or being destroyed, and what that does to its mines and cables."""

from attrs import evolve

from game.rules.bolly.events import CableDropped, Destroyed, Log, WentInactive
from game.rules.bolly.state import State, Status, Unit


def drop_cables(state: State, end: str, log: Log) -> State:
    dropped = [cable for cable in state.cables if end in (cable.unit, cable.target)]
    log.extend(CableDropped(cable.target, cable.unit) for cable in dropped)
    return evolve(state, cables=tuple(cable for cable in state.cables if cable not in dropped))


def change_hands(state: State, unit: Unit, log: Log) -> State:
    """Shots by it and at it are called off, and the round is not a quiet one."""
    state = state.with_unit(unit, changed_hands=(*state.changed_hands, unit.letter))
    return drop_cables(state, unit.letter, log)


def go_inactive(state: State, letter: str, log: Log) -> State:
    log.append(WentInactive(letter))
    return change_hands(state, evolve(state.unit(letter), status=Status.INACTIVE), log)


def destroy(state: State, letter: str, log: Log) -> State:
    log.append(Destroyed(letter))
    unit = evolve(state.unit(letter), hp=0, status=Status.DESTROYED)
    state = state.with_unit(unit, mines=tuple(mine for mine in state.mines if mine.target != letter))
    return drop_cables(state, letter, log)
