"""Changing form, merging, splitting and ejecting, judged by a fixed measure so that none is soon undone."""

from math import fsum

from game.ai.thrash.hunting import nearest_enemy
from game.ai.thrash.threats import firepower
from game.rules.thrash.cockpit import next_driver
from game.rules.thrash.state import State, Status, Unit

# Apart, their fire dwindles as they go out one by one.
APART = 0.7


def _might(state: State, unit: Unit, foe: Unit) -> tuple[float, float]:
    """When it is fresh: its damage a turn, and the turns that it lasts."""
    fresh = unit.grounded()._replace(status=Status.ACTIVE, ep=unit.machine.ep, health=unit.full_health)
    return firepower(state, fresh, foe), unit.full_health / max(1.0, firepower(state, foe, fresh))


def _gain(state: State, unit: Unit, changed: Unit) -> float:
    """How many times stronger it would be, against the nearest enemy."""
    foe = nearest_enemy(state, unit)
    (power, lasts), (new_power, new_lasts) = (_might(state, other, foe) for other in (unit, changed))
    return (1 + new_power) * new_lasts / ((1 + power) * lasts)


def form_gain(state: State, unit: Unit, form: int) -> float:
    return _gain(state, unit, unit._replace(form=form))


def eject_gain(state: State, unit: Unit) -> float:
    """0 if nobody would take over."""
    driver = next_driver(unit.machine, unit.driver)
    return _gain(state, unit, unit._replace(driver=driver)) if driver else 0.0


def merged_gain(state: State, unit: Unit, whole: Unit) -> float:
    """How many times stronger a gestalt is than its parts."""
    foe = nearest_enemy(state, unit)
    power, lasts = _might(state, whole, foe)
    powers, lives = zip(*(_might(state, part, foe) for part in state.parts_of(whole)), strict=True)
    return (1 + power) * lasts / (APART * (1 + fsum(powers)) * fsum(lives))
