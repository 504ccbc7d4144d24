"""What can happen in wild Bolly. Damage lands at the end of the round, as `Hurt`."""

from enum import StrEnum

from attrs import frozen

from game.engine.rulebook import Event
from game.hexes.coords import Facing, Hex
from game.hexes.features import Feature
from game.rules.bolly.events import Moved, UnitEvent


class Cause(StrEnum):
    MARK = "mark"
    BUMP = "bump"
    DROP = "drop"
    GORGE = "gorge"
    BLAST = "blast"
    LAVA = "lava"
    PART = "part"
    # A boss's trick; and a mine or a can opener on a critter.
    TRICK = "trick"
    OPENED = "opened"


@frozen
class Harmed(UnitEvent):
    """By anything but an attack's own damage."""

    amount: int
    cause: Cause
    by: str | None


@frozen
class Mended(UnitEvent):
    amount: int


@frozen
class PartActed(UnitEvent):
    part: str


@frozen
class Pushed(Moved):
    by: str | None


@frozen
class Slid(Moved):
    pass


@frozen
class Swapped(Moved):
    other: str


@frozen
class Bumped(UnitEvent):
    """It stays where it is. `into` may be beyond the edge."""

    into: Hex


@frozen
class FellIn(UnitEvent):
    at: Hex


@frozen
class Tamed(UnitEvent):
    by: str
    side: int


@frozen
class Struck(UnitEvent):
    hexes: tuple[Hex, ...]


@frozen
class Charged(Moved):
    pass


@frozen
class Surfaced(Moved):
    pass


@frozen
class CritterMoved(Moved):
    pass


@frozen
class Enraged(UnitEvent):
    pass


@frozen
class Arrived(UnitEvent):
    at: Hex
    facing: Facing


@frozen
class ArrivalBlocked(UnitEvent):
    at: Hex


@frozen
class GroundEvent(Event):
    at: Hex
    by: str | None


@frozen
class HouseWrecked(GroundEvent):
    pass


@frozen
class Exploded(GroundEvent):
    """A barrel, or a unit that bursts."""


@frozen
class CrateOpened(GroundEvent):
    pass


@frozen
class FeatureLeft(GroundEvent):
    feature: Feature


@frozen
class MudLeft(GroundEvent):
    pass
