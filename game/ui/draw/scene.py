"""What stands on the board and what is marked on it, at any zoom and for any rulebook."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from attrs import field, frozen

from game.hexes.coords import Facing, Hex
from game.ui.draw.colours import ARC, LIT_ARC, WHITE, Colour

ARC_SIGN = "+"
FLAG_SIGN = "|►"


class Mark(NamedTuple):
    """A tint and a label on a hex. With `paper`, the label is a solid tag."""

    tint: Colour = WHITE
    strength: float = 0.0
    label: str = ""
    paper: Colour | None = None

    @property
    def shows_arc(self) -> bool:
        """Whether only `ARC_SIGN` would tell, without colour, that the hex is in an arc."""
        return self.tint in (ARC, LIT_ARC) and not self.paper and self.label in ("", "•")


class Body(Enum):
    MECHA = auto()
    # The one mecha of its side with a pilot in it, and the others.
    PILOTED = auto()
    REMOTE = auto()
    # A pilot on the ground, and one on a mecha.
    PILOT = auto()
    RIDER = auto()


# These go beside a unit's letter, so that no kind of unit is told by its colour alone.
PILOT_SIGN, REMOTE_SIGN, INACTIVE_SIGN = "@", "¥", "z"


class Token(NamedTuple):
    """How a unit looks. `mood` is `solid`, `acting`, `ghost` or `inactive`. A rider faces as its mount."""

    side: int
    letter: str
    facing: Facing | None
    mood: str = "solid"
    badge: str = ""
    body: Body = Body.MECHA
    # Where sizes differ: the number on it, which also makes it look bigger.
    size: int = 0
    # The colours of the parts that it is made of.
    paints: tuple[Colour, ...] = ()
    # A thing that is no fighter is drawn as a box with this on it.
    label: str = ""


class Piece(NamedTuple):
    """A token on a hex, or part of the way to another."""

    token: Token
    at: Hex
    towards: Hex | None = None
    part: float = 0.0


class Trail(NamedTuple):
    """A dotted line between two hexes, or the stretch of it from `first` to `last`."""

    start: Hex
    end: Hex
    colours: tuple[Colour, ...]
    first: float = 0.0
    last: float = 1.0


class Burst(NamedTuple):
    """One of the skin's pictures with a word on it, or the word alone."""

    at: Hex
    picture: str = ""
    word: str = ""


class Brackets(NamedTuple):
    at: Hex
    colour: Colour


@frozen
class Scene:
    pieces: tuple[Piece, ...] = ()
    marks: Mapping[Hex, Mark] = field(factory=dict)
    trails: tuple[Trail, ...] = ()
    bursts: tuple[Burst, ...] = ()
    brackets: tuple[Brackets, ...] = ()
    # The hexes that the battle's aim is about.
    flags: tuple[Hex, ...] = ()
    # The view scrolls to show these. The last matters most.
    focus: tuple[Hex, ...] = ()
