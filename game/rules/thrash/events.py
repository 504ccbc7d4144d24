"""What can happen in Thrash. `unit` does it or has it done to them; `face` is the die."""

from attrs import frozen

from game.engine.events import PulledFree as PulledFree
from game.engine.events import RoundBegan as RoundBegan
from game.engine.events import StuckFast as StuckFast
from game.engine.events import UnitEvent as UnitEvent
from game.engine.events import Waded as Waded
from game.engine.rulebook import Event
from game.hexes.coords import Hex
from game.rules.thrash.machine import Driver
from game.rules.thrash.moves import Purpose
from game.rules.thrash.state import Boost, Reaction

Log = list[Event]


@frozen
class InitiativeWon(Event):
    order: tuple[str, ...]


@frozen
class InitiativeRolled(UnitEvent):
    """`again` is a roll to break a tie."""

    face: int
    total: int
    again: bool


@frozen
class TurnBegan(UnitEvent):
    ap: int


@frozen
class TurnEnded(UnitEvent):
    ends_plan = True

    pace: int


@frozen
class GotUp(UnitEvent):
    pass


@frozen
class Repaired(UnitEvent):
    """By nanotech."""

    health: int


@frozen
class Recharged(UnitEvent):
    """By the action, or by a cycling generator."""

    ep: int


@frozen
class Drained(UnitEvent):
    """A gestalt's upkeep."""

    ep: int


@frozen
class BarrierRefilled(UnitEvent):
    pass


@frozen
class Enraged(UnitEvent):
    pass


@frozen
class Checked(UnitEvent):
    """A roll at the start of a turn for a flaw: shutdown, overheat, sensors or paralysis."""

    purpose: Purpose
    face: int
    failed: bool


@frozen
class ShutDown(UnitEvent):
    """How many turns it still loses, this one too."""

    turns: int


@frozen
class Cooled(UnitEvent):
    pass


@frozen
class PilotHurt(UnitEvent):
    amount: int
    left: int


@frozen
class Cloaked(UnitEvent):
    pass


@frozen
class Sighting(UnitEvent):
    """These sides lose sight of a unit on this hex, or gain it."""

    at: Hex
    sides: tuple[int, ...]


@frozen
class Vanished(Sighting):
    pass


@frozen
class Appeared(Sighting):
    """Its cloak went off."""


@frozen
class Found(Sighting):
    ends_plan = True
    by: str


@frozen
class Looked(UnitEvent):
    ends_plan = True
    face: int
    found: bool


@frozen
class Bumped(UnitEvent):
    """A hidden enemy is on the hex that it tried to go to."""

    ends_plan = reveals = True
    into: str


@frozen
class ChangedHeight(UnitEvent):
    altitude: int


@frozen
class Climbed(ChangedHeight):
    pass


@frozen
class Dived(ChangedHeight):
    pass


@frozen
class Fell(UnitEvent):
    levels: int
    health: int


@frozen
class Dazed(UnitEvent):
    pass


@frozen
class TookOver(UnitEvent):
    """A passenger or the autopilot, or the wearer of a suit that has broken."""

    ends_plan = True
    driver: Driver


@frozen
class Ejected(UnitEvent):
    ends_plan = True


@frozen
class Boosted(UnitEvent):
    """The booster is on for this turn, or it has gone off."""

    boost: Boost
    ep: int
    ap: int


@frozen
class Moved(UnitEvent):
    to: Hex
    ap: int


@frozen
class Walked(Moved):
    pass


@frozen
class Leapt(Moved):
    pass


@frozen
class Flew(Moved):
    pass


@frozen
class Teleported(Moved):
    pass


@frozen
class Floundered(UnitEvent):
    """It lost AP in water."""

    ends_plan = True
    face: int
    ap: int


@frozen
class Steadied(UnitEvent):
    pass


@frozen
class Transformed(UnitEvent):
    form: int


@frozen
class Merged(UnitEvent):
    """`unit` is the gestalt."""

    parts: tuple[str, ...]
    at: Hex


@frozen
class Split(UnitEvent):
    ends_plan = True
    parts: tuple[str, ...]


@frozen
class Attacked(UnitEvent):
    """Paid for, but not yet rolled."""

    ends_plan = True
    target: str
    weapon: int
    aimed: bool
    thrown: bool
    ap: int
    ep: int


@frozen
class AttackedWide(Attacked):
    pass


@frozen
class Reacted(UnitEvent):
    """Not said of a target that does nothing."""

    reaction: Reaction


@frozen
class Missed(UnitEvent):
    target: str
    face: int
    needs: int


@frozen
class Hit(UnitEvent):
    target: str
    face: int
    needs: int
    critical: bool


@frozen
class DamageRolled(UnitEvent):
    target: str
    faces: tuple[int, ...]
    damage: int


@frozen
class Shielded(UnitEvent):
    """A shield or barrier lost health, and `through` damage goes on."""

    reaction: Reaction
    lost: int
    left: int
    through: int


@frozen
class Soaked(UnitEvent):
    face: int
    soak: int


@frozen
class Hurt(UnitEvent):
    by: str
    amount: int
    left: int


@frozen
class Jammed(UnitEvent):
    weapon: int


@frozen
class Unjammed(UnitEvent):
    weapon: int


@frozen
class KnockedDown(UnitEvent):
    pass


@frozen
class Entangled(UnitEvent):
    by: str


@frozen
class Gripped(UnitEvent):
    """The wielder's roll in a struggle."""

    face: int
    total: int


@frozen
class Struggled(UnitEvent):
    ends_plan = True
    face: int
    total: int
    freed: bool


@frozen
class Released(UnitEvent):
    pass


@frozen
class WeaponDropped(UnitEvent):
    weapon: int
    at: Hex


@frozen
class PickedUp(UnitEvent):
    weapon: int


@frozen
class Out(UnitEvent):
    """Wrecked, or else disabled."""

    wrecked: bool


@frozen
class PodLaunched(UnitEvent):
    carrier: str
    at: Hex
