"""What can happen in Giants. `unit` does it or has it done to them; a combined robot goes by its head."""

from attrs import frozen

from game.engine.events import PulledFree as PulledFree
from game.engine.events import RoundBegan as RoundBegan
from game.engine.events import StuckFast as StuckFast
from game.engine.events import UnitEvent as UnitEvent
from game.engine.events import Waded as Waded
from game.engine.rulebook import Event
from game.hexes.coords import Hex
from game.rules.giants.moves import Purpose
from game.rules.giants.pools import Pool
from game.rules.giants.state import Action, Blow, Lead, Support

Log = list[Event]


@frozen
class InitiativeRolled(Event):
    """`again` is a roll to break a tie."""

    side: int
    face: int
    again: bool


@frozen
class InitiativeWon(Event):
    order: tuple[int, ...]


@frozen
class TurnBegan(UnitEvent):
    pass


@frozen
class TurnEnded(UnitEvent):
    ends_plan = True


@frozen
class HabitChanged(UnitEvent):
    lead: Lead
    support: Support


@frozen
class Moved(UnitEvent):
    to: Hex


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
class Sprinted(Moved):
    pass


@frozen
class GotOut(UnitEvent):
    ends_plan = True


@frozen
class GotIn(UnitEvent):
    ends_plan = True


@frozen
class Floundered(UnitEvent):
    ends_plan = True
    face: int
    lost: int


@frozen
class Dashed(UnitEvent):
    pass


@frozen
class Recharged(UnitEvent):
    ep: int


@frozen
class Assisted(UnitEvent):
    friend: str


@frozen
class Refused(UnitEvent):
    """An ally would not join `head`."""

    ends_plan = True
    head: str


@frozen
class Combined(UnitEvent):
    """`parts` begins with the head, and `came_from` has the hex of each."""

    parts: tuple[str, ...]
    came_from: tuple[Hex, ...]
    size: int


@frozen
class HeldTogether(UnitEvent):
    """Each part paid 1 EP."""

    parts: tuple[str, ...]


@frozen
class Split(UnitEvent):
    """`why` is `chosen`, `no-ep` or `alone`. Every part but the head lands next."""

    parts: tuple[str, ...]
    why: str


@frozen
class DroppedOut(UnitEvent):
    """One part leaves, and lands next. `why` is `chosen` or `no-ep`."""

    why: str


@frozen
class Landed(Moved):
    pass


@frozen
class JobGiven(UnitEvent):
    """`unit` is the part that leads."""

    action: Action
    helpers: tuple[str, ...]


@frozen
class JobHelped(UnitEvent):
    """An ally's parts join the job that `unit` leads."""

    action: Action
    helpers: tuple[str, ...]


@frozen
class Guarding(UnitEvent):
    parts: tuple[str, ...]


@frozen
class JobDropped(UnitEvent):
    """Nothing was in reach when its time came. It cost no EP."""

    action: Action


@frozen
class Attacked(UnitEvent):
    """`lead` is the part that leads, or the unit itself. A shockwave has one of these for each target."""

    target: str
    action: Action
    lead: str
    ep: int


@frozen
class Defended(UnitEvent):
    """`unit` is the robot or part that takes the attack."""

    dodging: bool


@frozen
class PassedOn(Event):
    """A side left an attack to an ally's parts."""

    side: int


@frozen
class WoundUp(UnitEvent):
    blow: Blow
    target: str
    hexes: tuple[Hex, ...]
    damage: int


@frozen
class BlowFell(UnitEvent):
    """Each robot or part that it `caught` is struck next."""

    blow: Blow
    hexes: tuple[Hex, ...]
    caught: tuple[str, ...]


@frozen
class Struck(UnitEvent):
    by: str
    amount: int
    left: int
    guarding: bool


@frozen
class SupportRolled(UnitEvent):
    """`pool` has what each supporter won."""

    pool: Pool
    faces: tuple[int, ...]


@frozen
class Rolled(UnitEvent):
    """`unit` is the robot or part that leads. The faces are the answer that was just given."""

    purpose: Purpose
    pool: Pool
    successes: int
    sixes: int


@frozen
class Dodged(UnitEvent):
    pass


@frozen
class Caught(UnitEvent):
    """Its dodge failed."""


@frozen
class Unharmed(UnitEvent):
    by: str


@frozen
class Dented(UnitEvent):
    """A person dealt it `hp`. It carries `dents` towards its next SP, which goes at `per`."""

    by: str
    hp: int
    dents: int
    per: int


@frozen
class Hurt(UnitEvent):
    """`limited` if the half-SP limit spared it some; `by_sixes` if only the sixes beat the brace."""

    by: str
    amount: int
    left: int
    limited: bool = False
    by_sixes: bool = False


@frozen
class Out(UnitEvent):
    ends_plan = True


@frozen
class Shrank(UnitEvent):
    """It lost a part. `unit` is the head from now on, which is new if the head was lost."""

    lost: str
    size: int


@frozen
class Repaired(UnitEvent):
    by: str
    amount: int


@frozen
class PodTried(UnitEvent):
    """To dig it out, or to open it."""

    pod: str
    action: Action
    worked: bool
