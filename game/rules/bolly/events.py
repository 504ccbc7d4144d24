"""What can happen in Bolly. Effects and optional rules have events of their own.

`unit` does it or has it done to them; `face` is the die, if one was rolled.
"""

from attrs import frozen

from game.engine.events import InitiativeRolled as InitiativeRolled
from game.engine.events import InitiativeTied as InitiativeTied
from game.engine.events import PulledFree as PulledFree
from game.engine.events import UnitEvent as UnitEvent
from game.engine.events import Waded as Waded
from game.engine.rulebook import Event
from game.hexes.coords import Facing, Hex
from game.hexes.terrain import Terrain

Log = list[Event]


@frozen
class InitiativeWon(Event):
    side: int
    order: tuple[int, ...]


@frozen
class Moved(UnitEvent):
    to: Hex
    facing: Facing


@frozen
class Walked(Moved):
    pass


@frozen
class Leapt(Moved):
    pass


@frozen
class Jumped(Moved):
    pass


@frozen
class Turned(Moved):
    pass


@frozen
class Reacted(Moved):
    pass


@frozen
class SlowedByWater(UnitEvent):
    ends_plan = True
    face: int
    lost: int


@frozen
class Stuck(UnitEvent):
    ends_plan = True
    terrain: Terrain
    face: int


@frozen
class MoveEnded(UnitEvent):
    ends_plan = True
    at: Hex
    hexes: int


@frozen
class AttackEvent(UnitEvent):
    card: str
    target: str


@frozen
class Declared(AttackEvent):
    pass


@frozen
class Dodged(AttackEvent):
    pass


@frozen
class CalledOff(AttackEvent):
    pass


@frozen
class Attacked(AttackEvent):
    needs: int
    expected: float


@frozen
class Hit(AttackEvent):
    face: int | None


@frozen
class Missed(AttackEvent):
    face: int
    needs: int


@frozen
class Wounded(AttackEvent):
    """The damage lands at the end of the round, as `Hurt`."""

    amount: int
    face: int | None


@frozen
class WentInactive(UnitEvent):
    pass


@frozen
class Hurt(UnitEvent):
    amount: int
    hp: int


@frozen
class Destroyed(UnitEvent):
    pass


@frozen
class QuietRound(Event):
    """`left` more of them make a draw."""

    left: int
