"""Who drives a machine by the book, once its pilot is hurt or gone or its suit is broken."""

from attrs import evolve

from game.rules.thrash.machine import PERSONS_HEALTH, Driver, Machine, Medium, Traits

# The style of a passenger or an autopilot.
STAND_IN_STYLE = 2
FIGHTING_AUTOPILOT = 2
ESCAPE_POD = 2


def driven_by(machine: Machine, driver: Driver) -> Machine:
    pilot = machine.pilot
    if driver is Driver.WEARER:
        weapons = tuple(
            evolve(weapon, stowed=True) if _needs_the_suit(weapon.kind, weapon.mount) else weapon
            for weapon in machine.weapons
        )
        return evolve(
            machine,
            weapons=weapons,
            traits=_flaws(machine.traits),
            booster=None,
            pilot=evolve(pilot, health=None),
        )
    style = min(pilot.style, STAND_IN_STYLE)
    health = PERSONS_HEALTH if driver is Driver.PASSENGER else None
    stand_in = evolve(pilot, style=style, health=health, link=False, paralysis=False, zero_g=0)
    return evolve(machine, pilot=stand_in, ap=machine.ap - (pilot.style - style))


def _needs_the_suit(kind: str, mount: str) -> bool:
    return kind == "blast" or mount in ("built-in", "hardpoint")


def _flaws(traits: Traits) -> Traits:
    """Those that still act when its advantages have shut down."""
    return Traits(bad_aim=traits.bad_aim, slow_lock=traits.slow_lock, weak_points=traits.weak_points)


def next_driver(machine: Machine, driver: Driver) -> Driver | None:
    """One passenger can take over, and after that the autopilot."""
    if not machine.book or driver is Driver.WEARER:
        return None
    if driver is Driver.PILOT and machine.traits.passengers:
        return Driver.PASSENGER
    return Driver.AUTOPILOT if machine.traits.autopilot and driver is not Driver.AUTOPILOT else None


def can_eject(machine: Machine) -> bool:
    """Out of the air it takes a sealed pod."""
    traits = machine.traits
    if not machine.book or machine.pilot.health is None:
        return False
    return bool(
        traits.eject if machine.medium is Medium.AIR else traits.eject >= ESCAPE_POD and traits.sealed
    )
