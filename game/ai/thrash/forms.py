"""Changing form, merging and splitting. Each is judged by a fixed measure, so none is undone next turn."""

from math import fsum

from game.ai.thrash.threats import firepower
from game.rules.thrash.state import State, Status, Unit

# Apart, their fire dwindles as they go out one by one.
APART = 0.7


def _might(state: State, unit: Unit, foe: Unit) -> tuple[float, float]:
    """When it is fresh: its damage a turn, and the turns that it lasts."""
    fresh = unit.grounded()._replace(status=Status.ACTIVE, ep=unit.machine.ep, health=unit.full_health)
    return firepower(state, fresh, foe), unit.full_health / max(1.0, firepower(state, foe, fresh))


def _nearest(state: State, unit: Unit) -> Unit:
    return min(state.enemies_of(unit), key=lambda other: unit.at.distance(other.at))


def form_gain(state: State, unit: Unit, form: int) -> float:
    """How many times stronger it would be in another form, against the nearest enemy."""
    foe = _nearest(state, unit)
    (power, lasts), (new_power, new_lasts) = (
        _might(state, other, foe) for other in (unit, unit._replace(form=form))
    )
    return (1 + new_power) * new_lasts / ((1 + power) * lasts)


def merged_gain(state: State, unit: Unit, whole: Unit) -> float:
    """How many times stronger a gestalt is than its parts."""
    foe = _nearest(state, unit)
    power, lasts = _might(state, whole, foe)
    powers, lives = zip(*(_might(state, part, foe) for part in state.parts_of(whole)), strict=True)
    return (1 + power) * lasts / (APART * (1 + fsum(powers)) * fsum(lives))
