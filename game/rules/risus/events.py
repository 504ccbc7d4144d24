"""What can happen in Risus. `unit` does it or has it done to them. Weapons and items are named."""

from attrs import frozen

from game.engine.events import InitiativeRolled as InitiativeRolled
from game.engine.events import InitiativeTied as InitiativeTied
from game.engine.events import RoundBegan as RoundBegan
from game.engine.events import UnitEvent as UnitEvent
from game.engine.rulebook import Dice, Event
from game.rules.risus.moves import Purpose
from game.rules.risus.state import Part, Stance


@frozen
class InitiativeWon(Event):
    side: int
    order: tuple[str, ...]


@frozen
class TurnBegan(UnitEvent):
    pass


@frozen
class TurnLost(UnitEvent):
    """It was stunned, and now is not."""


@frozen
class Passed(UnitEvent):
    pass


@frozen
class Rolled(UnitEvent):
    """Any roll but initiative. Dice that `help` add only their sixes to `total`."""

    purpose: Purpose
    faces: Dice
    total: int
    helps: bool = False


@frozen
class Contested(UnitEvent):
    """`purpose` is the actor's: hit, damage, blind, close-in or disengage."""

    target: str
    purpose: Purpose
    total: int
    against: int
    won: bool


@frozen
class Attacked(UnitEvent):
    """`index` is the place of the weapon, or of the drone among the gear."""

    targets: tuple[str, ...]
    weapon: str
    index: int
    ranged: bool
    shots: int = 1
    drone: bool = False
    blast: bool = False


@frozen
class Strayed(UnitEvent):
    """Its missed shot hits `target`."""

    target: str


@frozen
class Boosted(UnitEvent):
    item: str


@frozen
class Critical(UnitEvent):
    target: str


@frozen
class Lost(UnitEvent):
    """One die, in an attack made `by` another unit."""

    part: Part
    left: int
    by: str


@frozen
class GearLost(UnitEvent):
    """One die came off an item in place of `part`."""

    item: str
    part: Part
    left: int
    by: str


@frozen
class WeaponDamaged(UnitEvent):
    weapon: str
    left: int


@frozen
class Stunned(UnitEvent):
    pass


@frozen
class Destroyed(UnitEvent):
    by: str


@frozen
class Ejected(UnitEvent):
    """If it was not `safe`, the flight kit is lost and a reserve flies the next battle."""

    safe: bool


@frozen
class Healed(UnitEvent):
    item: str
    part: Part
    now: int


@frozen
class StanceTaken(UnitEvent):
    stance: Stance


@frozen
class StanceEnded(UnitEvent):
    stance: Stance


@frozen
class ClosedIn(UnitEvent):
    """If it `won`, they lock as its next turn starts."""

    target: str
    won: bool


@frozen
class Locked(UnitEvent):
    target: str


@frozen
class Disengaged(UnitEvent):
    """It tried to leave `foes`."""

    foes: tuple[str, ...]
    won: bool
