"""What a rulebook reports of the blows that landed. `moments` weighs them and puts them in words."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from game.engine.match import Match, Turn
from game.engine.rulebook import Position
from game.ui.battle.view import Pool
from game.ui.skin import Skin

# A `Feat.weapon` with nothing to see.
NO_WEAPON = "none"


class FeatKind(Enum):
    HIT = auto()
    LONG_SHOT = auto()
    KNOCK_OUT = auto()
    MINE = auto()
    THEFT = auto()
    # The battle's aim says who is the boss, unless that is a critter.
    BOSS_ENTRANCE = auto()
    BOSS_FALL = auto()
    # A critter boss comes on, turns angry, or falls to something other than an attack.
    WILD_ENTRANCE = auto()
    BOSS_ANGRY = auto()
    BOSS_TRICKED = auto()
    # An ordinary critter is out: alone, as one of several, down a gorge, or by a friend's mark.
    CRITTER_OUT = auto()
    SWEEP = auto()
    GORGE = auto()
    CROSSFIRE = auto()
    # One blast sets off another.
    CHAIN = auto()

    @property
    def puts_out(self) -> bool:
        return self in (
            FeatKind.KNOCK_OUT, FeatKind.MINE, FeatKind.BOSS_FALL, FeatKind.BOSS_TRICKED,
            FeatKind.CRITTER_OUT, FeatKind.SWEEP, FeatKind.GORGE, FeatKind.CROSSFIRE,
        )  # fmt: skip

    @property
    def is_big(self) -> bool:
        """Whether it is rare enough for a close-up."""
        return self not in (FeatKind.HIT, FeatKind.CRITTER_OUT)

    @property
    def is_blow(self) -> bool:
        """The others are a boss showing off."""
        return self not in (FeatKind.BOSS_ENTRANCE, FeatKind.WILD_ENTRANCE, FeatKind.BOSS_ANGRY)


class Feat(NamedTuple):
    kind: FeatKind
    # The place in the match of the turn that completed it, and the position just before it.
    turn: int
    before: Position
    unit: str
    target: str
    # In the skin's words, to follow "the".
    weapon_name: str = ""
    # The Bolly weapon that it looks like.
    weapon: str = ""
    dice: tuple[Pool, ...] = ()
    damage: int = 0
    # Damage that the target has taken, but that `before` has yet to take off its health.
    pending: int = 0
    # Where `unit` goes by another name just now.
    unit_name: str = ""
    # What its sentence has for `{about}`.
    about: str = ""
    # The side that brought it about, where `unit` hit a friend.
    credit: int = 0


def round_up_to(match: Match, last: int) -> range:
    """The places of a round's turns, as far as the one at `last`."""
    first, round_of = last, match.rulebook.round
    while first and round_of(match.turns[first - 1].before) == round_of(match.turns[last].before):
        first -= 1
    return range(first, last + 1)


class FeatFinder(NamedTuple):
    """`find` is given all of a match's turns, and the places of one round's, which may be unfinished."""

    find: Callable[[Skin, Sequence[Turn[Any]], range], Iterator[Feat]]
    # Whether a round's blows all land as it ends.
    simultaneous: bool = False
    # What there is to show of the first position, before anything is played.
    opening: Callable[[Skin, Any], Iterator[Feat]] = lambda skin, start: iter(())
