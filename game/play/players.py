"""Putting a player's name, colour and robot into a match."""

from attrs import evolve

from game.engine.setup import Setup, Side
from game.storage.profiles import Profile


def as_player(side: Side, profile: Profile) -> Side:
    """A name or a colour that the side has been given stays."""
    return evolve(side, name=side.name or profile.name, colour=side.colour or profile.colour)


def with_robot(setup: Setup, side: int, profile: Profile) -> Setup:
    """The side's first mecha takes the name of the player's robot, unless it has been given one."""
    units = list(setup.units)
    first = next((at for at, unit in enumerate(units) if unit.side == side and not unit.critter), None)
    if first is not None:
        units[first] = evolve(units[first], name=units[first].name or profile.robot)
    return evolve(setup, units=tuple(units))
