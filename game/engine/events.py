"""The events that are the same in several rulebooks. Each rulebook's `events` names those that it has."""

from attrs import frozen

from game.engine.rulebook import Event
from game.hexes.terrain import Terrain


@frozen
class RoundBegan(Event):
    round: int


@frozen
class InitiativeRolled(Event):
    side: int
    face: int


@frozen
class InitiativeTied(Event):
    sides: tuple[int, ...]


@frozen
class UnitEvent(Event):
    """`unit` does it or has it done to them."""

    unit: str


@frozen
class PulledFree(UnitEvent):
    terrain: Terrain
    face: int


@frozen
class StuckFast(UnitEvent):
    ends_plan = True
    terrain: Terrain
    face: int


@frozen
class Waded(UnitEvent):
    face: int
