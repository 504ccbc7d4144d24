"""What a rulebook reports of the blows that landed. `moments` weighs them and puts them in words."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from game.engine.match import Turn
from game.engine.rulebook import Position
from game.ui.battle.view import Pool
from game.ui.skin import Skin


class FeatKind(Enum):
    HIT = auto()
    LONG_SHOT = auto()
    KNOCK_OUT = auto()
    MINE = auto()
    THEFT = auto()
    # No rulebook reports these two. They come from the battle's aim.
    BOSS_ENTRANCE = auto()
    BOSS_FALL = auto()

    @property
    def puts_out(self) -> bool:
        return self in (FeatKind.KNOCK_OUT, FeatKind.MINE, FeatKind.BOSS_FALL)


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


class FeatFinder(NamedTuple):
    """`find` is given all of a match's turns, and the places of one round's, which may be unfinished."""

    find: Callable[[Skin, Sequence[Turn[Any]], range], Iterator[Feat]]
    # Whether a round's blows all land as it ends.
    simultaneous: bool = False
