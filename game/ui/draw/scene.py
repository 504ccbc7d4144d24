"""What stands on the board and what is marked on it, at any zoom and for any rulebook."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from attrs import field, frozen

from game.hexes.board import Board
from game.hexes.coords import Facing, Hex
from game.ui.draw.colours import NIGHT, WHITE, Colour

FLAG_SIGN = "|►"


class Mark(NamedTuple):
    """A tint and a label on a hex. With `paper`, the label is a solid tag."""

    tint: Colour = WHITE
    strength: float = 0.0
    label: str = ""
    paper: Colour | None = None


BEHIND_COVER = Mark(NIGHT, 0.55, "×")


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


class Build(NamedTuple):
    """What a unit's pictures are put together from. A name that a skin has no picture for is left out."""

    # `mecha`, `tank`, `jet`, `monster` or `person`.
    frame: str = "mecha"
    # The main one first. A design's weapon goes by the name of the Bolly weapon that it is most like.
    weapons: tuple[str, ...] = ()
    # Its special, and then its parts.
    gear: tuple[str, ...] = ()


class Health(NamedTuple):
    """`losing` of the `left` are about to go."""

    left: int
    full: int
    losing: int = 0


class Token(NamedTuple):
    """How a unit looks. `mood` is `solid`, `acting`, `ghost`, `inactive`, `arriving` or `unseen`.

    A rider faces as its mount.
    """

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
    build: Build = Build()
    health: Health | None = None
    # It is drawn as a ship that overhangs its hex.
    vast: bool = False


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


class Projectile(NamedTuple):
    """One of the skin's pictures, `part` of the way between two hexes and `lift` hexes above that line."""

    picture: str
    start: Hex
    end: Hex
    part: float
    lift: float = 0.0
    # In hexes, to the right of the way that it is going.
    aside: float = 0.0


class Tag(NamedTuple):
    """A few letters over whatever stands on a hex, such as the roll that would hit it."""

    text: str
    paper: Colour


class StrikeMark(NamedTuple):
    """A hex that a critter will strike: the critter's letter and hex, and how much it will hurt."""

    at: Hex
    by: str
    source: Hex
    damage: int
    # Where it would fall if a plan worked, rather than where it falls now.
    foreseen: bool = False


class Shove(NamedTuple):
    """An arrow for a slide or a push that a plan would bring. With `bumps`, nothing moves."""

    start: Hex
    end: Hex
    bumps: bool = False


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
    projectiles: tuple[Projectile, ...] = ()
    # What an attack could reach. It is drawn as an outline, so that the ground stays readable.
    in_range: frozenset[Hex] = frozenset()
    tags: Mapping[Hex, Tag] = field(factory=dict)
    # What is left of the units that are out, and of blasts. They lie under everything else.
    wrecks: tuple[Piece, ...] = ()
    craters: frozenset[Hex] = frozenset()
    # Hexes that show their own names, because the log speaks of them.
    named: tuple[Hex, ...] = ()
    # The map as it now is, once houses have fallen or lava has been left. With none, as it began.
    ground: Board | None = None
    strikes: tuple[StrikeMark, ...] = ()
    shoves: tuple[Shove, ...] = ()
    # Critters that will arrive as the round ends.
    arrivals: tuple[Piece, ...] = ()
    # The hexes that the battle's aim is about.
    flags: tuple[Hex, ...] = ()
    # The view scrolls to show these. The last matters most.
    focus: tuple[Hex, ...] = ()
