"""Wounds that no die decides, and mending."""

from attrs import evolve

from game.rules.bolly.events import Log
from game.rules.bolly.state import NO_SIDE, State, Unit
from game.rules.bolly.wild.critters import CRITTERS, Critter
from game.rules.bolly.wild.events import Cause, Harmed, Mended, PartActed
from game.rules.bolly.wild.parts import BUBBLE

_NO_CRITTER = Critter("", 0, 0)


def kind_of(unit: Unit) -> Critter:
    """For a mecha or a barrel, one that does nothing."""
    return CRITTERS.get(unit.critter, _NO_CRITTER)


def is_barrel(target: Unit) -> bool:
    return target.side == NO_SIDE


def acts(unit: Unit, part: str, log: Log) -> bool:
    """Whether it has the part, which then announces itself."""
    if has := part in unit.parts:
        log.append(PartActed(unit.letter, part))
    return has


def use_once(state: State, unit: Unit, part: str, log: Log) -> State | None:
    """None unless it has the part, and has not used it in this battle."""
    if part in unit.spent or not acts(unit, part, log):
        return None
    return state.with_unit(evolve(unit, spent=(*unit.spent, part)))


def wound(state: State, letter: str, amount: int, cause: Cause, by: str | None, log: Log) -> State:
    unit = state.unit(letter)
    if not (amount and unit.on_board):
        return state
    if shielded := use_once(state, unit, BUBBLE, log):
        return shielded
    log.append(Harmed(letter, amount, cause, by))
    return state.with_unit(evolve(unit, wounds=unit.wounds + amount, hurt_by=by or unit.hurt_by))


def mend(state: State, letter: str, most: int, log: Log) -> State:
    unit = state.unit(letter)
    if amount := min(most, unit.full_hp - unit.hp):
        log.append(Mended(letter, amount))
    return state.with_unit(evolve(unit, hp=unit.hp + amount))
