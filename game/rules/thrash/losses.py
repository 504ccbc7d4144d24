"""Losing health, being knocked down, and going out."""

from game.rules.thrash import events
from game.rules.thrash.events import Log
from game.rules.thrash.odds import shock_to_fall
from game.rules.thrash.state import State, Status, Turn, Unit


def hurt(state: State, unit: Unit, by: Unit, amount: int, log: Log) -> State:
    falls = amount >= shock_to_fall(unit)
    lost = None if unit.lost is None else unit.lost + amount
    unit = unit._replace(health=unit.health - amount, shock=unit.shock + amount, lost=lost)
    log.append(events.Hurt(unit.letter, by.letter, amount, max(0, unit.health)))
    if unit.health <= 0:
        return put_out(state, unit, log)
    if unit.machine.pilot.link and amount // 3:
        state = hurt_pilot(state, unit, amount // 3, log)
        unit = state.unit(unit.letter)
    if falls and unit.active:
        log.append(events.KnockedDown(unit.letter))
        unit = unit.grounded()._replace(down=True, shock=0, ap=0, pace=0)
    return state.with_unit(unit)


def hurt_pilot(state: State, unit: Unit, amount: int, log: Log) -> State:
    if unit.pilot is None:
        return state.with_unit(unit)
    left = max(0, unit.pilot - amount)
    log.append(events.PilotHurt(unit.letter, amount, left))
    unit = unit._replace(pilot=left)
    return state.with_unit(unit) if left else put_out(state, unit, log)


def put_out(state: State, unit: Unit, log: Log) -> State:
    wrecked = 2 * unit.health <= -unit.full_health
    status = Status.WRECKED if wrecked else Status.DISABLED
    log.append(events.Out(unit.letter, wrecked))
    for gone in (unit, *state.parts_of(unit)):
        gone = gone.grounded()._replace(status=status, at=unit.at, health=0, ap=0, held=None, turn=Turn())
        state = state.with_unit(gone)
    for pod in state.units:
        if pod.pod_of == unit.letter:
            log.append(events.PodLaunched(pod.letter, unit.letter, unit.at))
            state = state.with_unit(pod._replace(status=Status.ACTIVE, at=unit.at, ap=0))
    return let_go(state, unit.letter, log)


def let_go(state: State, wielder: str, log: Log, weapon: int | None = None) -> State:
    """Frees whatever a unit has entangled, with one weapon or with any."""
    for unit in state.units:
        if unit.held and unit.held.by == wielder and weapon in (None, unit.held.weapon):
            log.append(events.Released(unit.letter))
            state = state.with_unit(unit._replace(held=None))
    return state
