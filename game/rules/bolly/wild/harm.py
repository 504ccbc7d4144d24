"""Wounds that no die decides, and mending."""

from collections.abc import Iterator
from contextlib import contextmanager

from attrs import evolve

from game.rules.bolly.events import Log
from game.rules.bolly.state import NO_SIDE, State, Unit
from game.rules.bolly.wild.critters import CRITTERS, TRICK_DAMAGE, Critter
from game.rules.bolly.wild.events import Cause, Harmed, Mended, PartActed
from game.rules.bolly.wild.parts import BUBBLE

_NO_CRITTER = Critter("", 0, 0)


def kind_of(unit: Unit) -> Critter:
    """For a mecha or a barrel, one that does nothing."""
    return CRITTERS.get(unit.critter, _NO_CRITTER)


def is_barrel(target: Unit) -> bool:
    return target.side == NO_SIDE


def acts(unit: Unit, part: str, log: Log) -> int:
    """How many times the part works. If the unit has it, it announces itself."""
    if times := unit.times(part):
        log.append(PartActed(unit.letter, part))
    return times


@contextmanager
def announcing(unit: Unit, part: str, log: Log) -> Iterator[None]:
    """The part announces itself ahead of what it logs, and not at all if it does nothing."""
    start = len(log)
    yield
    if len(log) > start:
        log.insert(start, PartActed(unit.letter, part))


def use_once(state: State, unit: Unit, part: str, log: Log) -> State | None:
    """None unless it has the part, and has not used it up in this battle."""
    if part not in unit.parts or unit.uses_left(part) <= 0:
        return None
    log.append(PartActed(unit.letter, part))
    return state.with_unit(evolve(unit, spent=(*unit.spent, part)))


def wound(state: State, letter: str, amount: int, cause: Cause, by: str | None, log: Log) -> State:
    unit = state.unit(letter)
    if not (amount and unit.on_board):
        return state
    if shielded := use_once(state, unit, BUBBLE, log):
        return shielded
    log.append(Harmed(letter, amount, cause, by))
    return state.with_unit(evolve(unit, wounds=unit.wounds + amount, hurt_by=by or unit.hurt_by))


def open_up(state: State, letter: str, by: str | None, log: Log) -> State:
    """What a can opener or a mine does to a critter. No boss is ended in one roll."""
    unit = state.unit(letter)
    return wound(state, letter, TRICK_DAMAGE if kind_of(unit).boss else unit.hp, Cause.OPENED, by, log)


def mend(state: State, letter: str, most: int, log: Log) -> State:
    unit = state.unit(letter)
    if amount := min(most, unit.full_hp - unit.hp):
        log.append(Mended(letter, amount))
    return state.with_unit(evolve(unit, hp=unit.hp + amount))
