"""Putting a player's name, colour and robot into a match."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from attrs import evolve

from game.engine.scenario import Recruit
from game.engine.setup import Placed, Side
from game.storage.profiles import Profile

Unit = TypeVar("Unit", Recruit, Placed)


def as_player(side: Side, profile: Profile) -> Side:
    """A name or a colour that the side has been given stays."""
    return evolve(side, name=side.name or profile.name, colour=side.colour or profile.colour)


def with_robots(units: Iterable[Unit], players: Mapping[int, Profile]) -> tuple[Unit, ...]:
    """Each player's first mecha takes the name of their robot, unless it has been given one."""
    robots = {side: player.robot for side, player in players.items()}
    named = []
    for unit in units:
        robot = "" if unit.critter else robots.pop(unit.side, "")
        named.append(evolve(unit, name=unit.name or robot))
    return tuple(named)
