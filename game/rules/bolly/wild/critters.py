"""The critters and bosses, as data."""

from collections.abc import Iterator
from enum import Enum, auto

from attrs import frozen

from game.engine.setup import Setup
from game.hexes.coords import letters, number_of

HATCHLING = "nipper"
# The most that one nest has out at once.
BROOD = 2
# What a boss takes from its trick, and from a mine or a can opener.
TRICK_DAMAGE = 4


class Shape(Enum):
    # Straight ahead for `reach` hexes, up to the first wall.
    LINE = auto()
    # Three such lines: ahead, and to either side of that.
    FORK = auto()
    # Every hex within `reach`.
    RING = auto()
    # Straight ahead, as far as the first thing in the way.
    RUN = auto()
    # A hex within `reach` that it picks; and that hex with its neighbours.
    SPOT = auto()
    SPLASH = auto()


class Then(Enum):
    """What follows the damage."""

    NOTHING = auto()
    CHARGE = auto()
    PULL = auto()
    PUSH = auto()
    SURFACE = auto()
    MUD = auto()
    LAVA = auto()


class Trick(Enum):
    """What does a boss `TRICK_DAMAGE`."""

    # Charging into a wall or a cliff. The edge is everywhere, so that would take no skill.
    CRASH = auto()
    # The loss of a nest of its side.
    NESTS = auto()
    # Ending a round in water.
    WATER = auto()
    # Being pushed into something, or having something pushed into it.
    BUMP = auto()


@frozen
class Pattern:
    shape: Shape
    damage: int
    reach: int = 1
    then: Then = Then.NOTHING

    @property
    def aimed(self) -> bool:
        return self.shape in (Shape.SPOT, Shape.SPLASH)


@frozen
class Critter:
    name: str
    hp: int
    # Hexes a round. Turning is free.
    speed: int
    pattern: Pattern | None = None
    # Whether attacks from its front arc do it no damage.
    shielded: bool = False
    bursts: bool = False
    hatches: bool = False
    # Each round it mends 1 HP of every friend this near.
    mends: int = 0
    # A boss's pattern from half HP on.
    angry: Pattern | None = None
    trick: Trick | None = None

    @property
    def boss(self) -> bool:
        return self.trick is not None


CRITTERS = {
    critter.name: critter
    for critter in (
        Critter("nipper", 2, 3, Pattern(Shape.LINE, 2)),
        Critter("zapper", 3, 2, Pattern(Shape.LINE, 1, 99)),
        Critter("ram", 4, 2, Pattern(Shape.RUN, 2, 5, Then.CHARGE)),
        Critter("lobber", 3, 1, Pattern(Shape.SPLASH, 1, 3)),
        Critter("spinner", 4, 2, Pattern(Shape.RING, 1)),
        Critter("shieldback", 5, 2, Pattern(Shape.LINE, 3), shielded=True),
        Critter("magnet", 4, 2, Pattern(Shape.LINE, 1, 3, Then.PULL)),
        Critter("mole", 3, 1, Pattern(Shape.SPOT, 2, 3, Then.SURFACE)),
        Critter("popper", 1, 3, Pattern(Shape.LINE, 1), bursts=True),
        Critter("mender", 2, 3, mends=2),
        Critter("nest", 6, 0, hatches=True),
        Critter("gluer", 3, 2, Pattern(Shape.LINE, 1, 2, Then.MUD)),
        Critter(
            "thunderhorn", 20, 3, Pattern(Shape.RUN, 3, 99, Then.CHARGE),
            angry=Pattern(Shape.RUN, 5, 99, Then.CHARGE), trick=Trick.CRASH,
        ),
        Critter(
            "beam-queen", 16, 2, Pattern(Shape.LINE, 3, 99),
            angry=Pattern(Shape.FORK, 3, 99), trick=Trick.NESTS,
        ),
        Critter(
            "magma-toad", 20, 2, Pattern(Shape.SPOT, 3, 4, Then.LAVA),
            angry=Pattern(Shape.SPLASH, 2, 4, Then.LAVA), trick=Trick.WATER,
        ),
        Critter(
            "iron-crab", 16, 3, Pattern(Shape.FORK, 3, 2), shielded=True,
            angry=Pattern(Shape.RING, 2, 2, Then.PUSH), trick=Trick.BUMP,
        ),
    )
}  # fmt: skip


def broods(setup: Setup) -> Iterator[str]:
    """The nest of each hatchling. They are lettered after the setup's own units, and used over again."""
    for number, placed in enumerate(setup.units, 1):
        if placed.critter and CRITTERS[placed.critter].hatches:
            yield from [letters(number)] * BROOD


def critter_lettered(setup: Setup, letter: str) -> str:
    """Empty for a mecha or a pilot."""
    beyond = number_of(letter) - len(setup.units)
    if beyond <= 0:
        return setup.units[beyond - 1].critter
    return HATCHLING if beyond <= len(list(broods(setup))) else ""
