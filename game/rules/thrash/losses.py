"""Losing health, being knocked down, and going out."""

from game.rules.thrash import events
from game.rules.thrash.cockpit import can_eject, next_driver
from game.rules.thrash.events import Log
from game.rules.thrash.heights import note_fall
from game.rules.thrash.hiding import uncloak
from game.rules.thrash.machine import Driver, Medium
from game.rules.thrash.odds import shock_to_fall
from game.rules.thrash.state import State, Status, Turn, Unit
from game.rules.thrash.upkeep import daze

# The pilot loses one health for so many of a critical's, but one is never the end of a fit pilot.
COCKPIT_SHARE, WORST_COCKPIT_HIT = 4, 6


def hurt(state: State, unit: Unit, by: Unit, amount: int, log: Log) -> State:
    falls = amount >= shock_to_fall(unit)
    lost = None if unit.lost is None else unit.lost + amount
    shock = 0 if unit.machine.is_warship else unit.shock + amount
    unit = unit._replace(health=unit.health - amount, shock=shock, lost=lost)
    log.append(events.Hurt(unit.letter, by.letter, amount, max(0, unit.health)))
    if unit.health <= 0:
        wearer = _wearer(unit)
        if not wearer:
            return put_out(state, unit, log)
        log.append(events.TookOver(unit.letter, Driver.WEARER))
        return let_go(state.with_unit(wearer), unit.letter, log)
    if unit.machine.pilot.link and amount // 3:
        state = hurt_pilot(state, unit, amount // 3, log)
        unit = state.unit(unit.letter)
    if falls and unit.active:
        log.append(events.KnockedDown(unit.letter))
        note_fall(unit, log)
        unit = unit.grounded()._replace(down=True, shock=0, ap=0, pace=0)
    return state.with_unit(unit)


def _wearer(unit: Unit) -> Unit | None:
    """What is left of a suit that has just broken. Its wearer takes the rest of the blow."""
    machine = unit.machine
    if not machine.book or machine.kind != "suit" or machine.medium is not Medium.AIR:
        return None
    if unit.pilot is None or (health := min(unit.full_health, unit.pilot + unit.health)) <= 0:
        return None
    left = unit.grounded()._replace(driver=Driver.WEARER, health=health, pilot=None, shock=0, hot=False)
    return left.uncloaked()


def hit_cockpit(state: State, unit: Unit, loss: int, log: Log) -> State:
    """By the book, after a critical. A suit has no cockpit."""
    if not unit.machine.book or unit.pilot is None or unit.machine.kind == "suit":
        return state
    harm = min(max(1, loss // COCKPIT_SHARE), WORST_COCKPIT_HIT)
    if daze(unit):
        log.append(events.Dazed(unit.letter))
    return hurt_pilot(state, unit._replace(dazed=bool(daze(unit))), harm, log)


def hurt_pilot(state: State, unit: Unit, amount: int, log: Log) -> State:
    if unit.pilot is None:
        return state.with_unit(unit)
    left = max(0, unit.pilot - amount)
    log.append(events.PilotHurt(unit.letter, amount, left))
    unit = unit._replace(pilot=left)
    return state.with_unit(unit) if left else lose_pilot(state, unit, log)


def lose_pilot(state: State, unit: Unit, log: Log) -> State:
    if not (driver := next_driver(unit.machine, unit.driver)):
        return put_out(state, unit, log)
    log.append(events.TookOver(unit.letter, driver))
    unit = unit._replace(driver=driver, dazed=False)
    return state.with_unit(unit._replace(pilot=unit.machine.pilot.health, ap=min(unit.ap, unit.machine.ap)))


def eject(unit: Unit, log: Log) -> Unit:
    log.append(events.Ejected(unit.letter))
    return unit._replace(ejected=True)


def put_out(state: State, unit: Unit, log: Log) -> State:
    wrecked = 2 * unit.health <= -unit.full_health
    status = Status.WRECKED if wrecked else Status.DISABLED
    unit = uncloak(unit, log) if unit.traces else unit
    if can_eject(unit.machine) and not unit.ejected:
        unit = eject(unit, log)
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
