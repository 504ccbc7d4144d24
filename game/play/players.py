"""Putting a player's name, colour and robot into a match."""

from attrs import evolve

from game.engine.setup import Setup, Side
from game.storage.profiles import Profile


def as_player(side: Side, profile: Profile) -> Side:
    """What the player has not chosen stays as it was."""
    return evolve(side, name=profile.name or side.name, colour=profile.colour or side.colour)


def with_robot(setup: Setup, side: int, profile: Profile) -> Setup:
    """The side's first mecha takes the name of the player's robot, unless it has been given one."""
    units = list(setup.units)
    first = next((at for at, unit in enumerate(units) if unit.side == side and not unit.critter), None)
    if first is not None:
        units[first] = evolve(units[first], name=units[first].name or profile.robot)
    return evolve(setup, units=tuple(units))
