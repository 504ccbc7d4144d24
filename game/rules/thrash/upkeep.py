"""What a unit gets back as its turn starts, and what its booster and cloak cost."""

from game.rules.thrash.attacks import afforded, paid
from game.rules.thrash.heights import TAKE_OFF
from game.rules.thrash.moves import Cost, Refusal
from game.rules.thrash.state import Boost, Turn, Unit

GETTING_UP = 4
# The AP that a dazed pilot loses, and what each level of autopilot saves of it.
DAZE, AUTOPILOT_SAVES = 4, 2
CYCLING = 2
RAGE_OVER = 40
CLOAK_COST = Cost(ep=1)


def daze(unit: Unit) -> int:
    return max(0, DAZE - AUTOPILOT_SAVES * unit.machine.traits.autopilot)


def refreshed(unit: Unit) -> Unit:
    """As it will start its next turn, before any roll or choice."""
    machine = unit.machine
    return unit._replace(
        ap=0 if unit.shut_down else max(0, machine.ap - GETTING_UP * unit.down - daze(unit) * unit.dazed),
        dazed=False,
        sensors_down=False,
        powerless=unit.powerless and bool(unit.shut_down),
        down=False,
        health=min(unit.full_health, unit.health + machine.traits.nanotech),
        ep=min(machine.ep, unit.ep + CYCLING * (machine.generator == "cycling")),
        # By the book it stays hidden until it has chosen whether to pay again.
        cloaked=unit.cloaked and machine.book,
        lost=0,
        turn=Turn(began=unit.at, raging=(unit.lost or 0) > RAGE_OVER),
    )


def boost_cost(unit: Unit, boost: Boost) -> Cost | Refusal:
    """For the turn that is starting. `unit.boost` is still the last turn's."""
    machine, booster = unit.machine, unit.machine.booster
    if boost is Boost.OFF:
        return Cost()
    fitted = {Boost.FLY: machine.flies, Boost.SKIM: machine.skims, Boost.SWIM: machine.swims}
    if booster is None or not fitted[boost]:
        return Refusal.NOT_FITTED
    ep = (unit.boost is Boost.OFF) + ((unit.run + 1) % (booster.thrift + 1) == 0)
    taking_off = booster.runway and boost is Boost.FLY and not unit.flying
    return afforded(unit, Cost((machine.ap + 1) // 2 * taking_off, ep * machine.boosts_on_ep))


def boosts(unit: Unit) -> dict[Boost, Cost]:
    """All that it can pay for, `off` first."""
    return {boost: cost for boost in Boost if isinstance(cost := boost_cost(unit, boost), Cost)}


def after_boost(unit: Unit, boost: Boost) -> Unit:
    """`boost` is one of `boosts`."""
    if boost is Boost.OFF:
        return unit.grounded()
    altitude = unit.altitude if unit.flying else TAKE_OFF * unit.kit.book
    was = paid(unit, boosts(unit)[boost])
    now = was._replace(altitude=altitude) if boost is Boost.FLY else was.grounded()
    return now._replace(boost=boost, run=unit.run + 1)


def stalls(unit: Unit) -> bool:
    """Whether its booster would go off if its turn ended now."""
    booster = unit.machine.booster
    must_move = unit.boost is Boost.SKIM or (unit.flying and booster is not None and booster.runway)
    return must_move and not unit.turn.moved
