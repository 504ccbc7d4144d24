"""What takes hold once every physical attack is rolled: spins and thefts."""

from collections.abc import Collection

from attrs import evolve

from game.rules.bolly.events import CableDropped, Spun, Stolen, WentInactive
from game.rules.bolly.state import Declaration, State, Status, Unit
from game.rules.bolly.steps import Log


def spin(state: State, targets: list[str], log: Log) -> State:
    for letter in dict.fromkeys(targets):
        if targets.count(letter) % 2:
            unit = state.unit(letter)
            unit = unit.moved(facing=unit.facing.turned(3))
            log.append(Spun(letter, unit.at, unit.facing))
            state = state.with_unit(unit)
    return state


def steal(state: State, thefts: list[Declaration], log: Log) -> State:
    # Of two thieves on one target, the earlier in initiative gets it.
    thieves: dict[str, Unit] = {}
    for theft in sorted(thefts, key=lambda theft: state.side_order.index(state.unit(theft.unit).side)):
        thieves.setdefault(theft.target, state.unit(theft.unit))
    for letter, thief in thieves.items():
        log.append(Stolen(letter, thief.letter, thief.side))
        state = _change_hands(state, evolve(state.unit(letter), side=thief.side), log)
    for thief in thieves.values():
        # A thief's old mecha is empty, unless it has just been stolen in its turn.
        if thief.letter not in thieves:
            state = go_inactive(state, thief.letter, log)
    return state


def go_inactive(state: State, letter: str, log: Log) -> State:
    log.append(WentInactive(letter))
    return _change_hands(state, evolve(state.unit(letter), status=Status.INACTIVE), log)


def _change_hands(state: State, unit: Unit, log: Log) -> State:
    state = state.with_unit(unit, changed_hands=(*state.changed_hands, unit.letter))
    return drop_cables(state, [unit.letter], log)


def drop_cables(state: State, ends: Collection[str], log: Log) -> State:
    kept = []
    for cable in state.cables:
        if cable.unit in ends or cable.target in ends:
            log.append(CableDropped(cable.target, cable.unit))
        else:
            kept.append(cable)
    return evolve(state, cables=tuple(kept))
