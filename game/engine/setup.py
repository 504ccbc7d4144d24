"""Everything that is settled before the first roll. The seed is kept apart, so no player can see it."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from attrs import evolve, field, frozen

from game.engine.aim import Aim
from game.engine.data import Data
from game.hexes.board import Board
from game.hexes.coords import Facing, Hex
from game.hexes.features import WILD

HUMAN = "human"
# A person at another screen.
GUEST = "guest"
PERSONS = (HUMAN, GUEST)
FEWEST_SIDES = 2
MOST_SIDES = 6
MOST_MECHA = 12
# A side's critters are not counted among its mecha. This includes those that have yet to arrive.
MOST_CRITTERS = 40
MOST_PARTS = 6
MOST_HP = 99
MOST_EXTRA_HP = 20
MOST_EXTRA_MECHA = MOST_MECHA - 1
LONGEST_NAME = 40
# Of the rulings, which docs/reference/files.md lists. A save keeps its own, or its answers would not replay.
REVISION = 3
# What a setup holds in place of a map and places, when its rulebook needs none.
NO_BOARD = Board.flat(1, 1)
NOWHERE = Hex(1, 1)


@frozen
class Side:
    """`player` is `human`, `guest` or the name of an AI. With no name, a side is called by its colour.

    A handicap may be negative. The rulebook applies `extra_hp`, and `muster` applies `extra_mecha`.
    """

    player: str = HUMAN
    name: str = ""
    team: int | None = None
    extra_hp: int = 0
    extra_mecha: int = 0
    # Which of the skin's colours it picked, from 1. No rule reads it.
    colour: int | None = None


def colours_of(sides: Sequence[Side]) -> tuple[int, ...]:
    """A different colour for every seat: the one it picked, or else its own, or else one that is left."""
    seats = range(1, MOST_SIDES + 1)
    worn: dict[int, int] = {}
    picked = [(seat, side.colour or 0) for seat, side in zip(seats, sides, strict=False)]
    for seat, colour in (*picked, *zip(seats, seats, strict=True)):
        if colour in seats and colour not in worn.values():
            worn.setdefault(seat, colour)
    left = (colour for colour in seats if colour not in worn.values())
    return tuple(worn.get(seat) or next(left) for seat in seats)


def recoloured(sides: Sequence[Side], number: int, by: int = 1) -> tuple[Side, ...]:
    """One side takes the next colour. A side that has it gets another, until that one moves on."""
    wanted = (colours_of(sides)[number - 1] - 1 + by) % MOST_SIDES + 1
    return tuple(
        evolve(side, colour=wanted if seat == number else None if side.colour == wanted else side.colour)
        for seat, side in enumerate(sides, 1)
    )


@frozen
class Placed:
    """A unit on its starting hex. `cards` has one card from each of the rulebook's decks."""

    side: int
    at: Hex
    facing: Facing
    cards: Mapping[str, str] = field(hash=False)
    name: str = ""
    hp: int | None = None
    # With this, the unit starts empty, and its pilot starts on foot here.
    pilot_at: Hex | None = None
    # Its HP when whole, if it comes damaged from an earlier battle.
    full_hp: int | None = None
    design: Data | None = None
    extras: Data = field(factory=Data)
    parts: tuple[str, ...] = ()
    # A critter has no cards. It is on the board from the start, or from the round that it `arrives` in.
    critter: str = ""
    arrives: int = 1
    # Those of its parts that work twice.
    improved: tuple[str, ...] = ()

    def health(self, usual: int, extra: int) -> tuple[int, int]:
        """Its HP now and when whole, given what is usual for its kind and its side's handicap."""
        hp, whole = (min(max(1, (points or usual) + extra), MOST_HP) for points in (self.hp, self.full_hp))
        return hp, max(hp, whole)


@frozen
class Setup:
    """Sides are numbered from 1, and units lettered from A, in this order."""

    rulebook: str
    board: Board
    sides: tuple[Side, ...]
    units: tuple[Placed, ...]
    rules: tuple[str, ...] = ()
    aim: Aim | None = None
    revision: int = REVISION

    def side(self, number: int) -> Side:
        return self.sides[number - 1]

    def enemies(self, one: int, other: int) -> bool:
        team = self.side(one).team
        return one != other and (team is None or team != self.side(other).team)

    def allies(self, side: int) -> tuple[int, ...]:
        """The other sides of its team."""
        others = (other for other in range(1, len(self.sides) + 1) if other != side)
        return tuple(other for other in others if not self.enemies(side, other))

    @property
    def timed(self) -> bool:
        """Whether an aim's last round ends the battle, in place of the rulebook's own limit."""
        return self.aim is not None and self.aim.timed

    @cached_property
    def wild(self) -> bool:
        """Whether it has features that act, critters or parts."""
        acting = WILD in self.rules and bool(self.board.features)
        return acting or any(unit.critter or unit.parts for unit in self.units)

    @cached_property
    def humans(self) -> tuple[int, ...]:
        return self._played_by(HUMAN)

    @cached_property
    def guests(self) -> tuple[int, ...]:
        return self._played_by(GUEST)

    @cached_property
    def persons(self) -> tuple[int, ...]:
        return self._played_by(*PERSONS)

    def _played_by(self, *players: str) -> tuple[int, ...]:
        """A side that has only critters is nobody's, whatever its player is said to be."""
        unplayed = {unit.side for unit in self.units} - {unit.side for unit in self.units if not unit.critter}
        sides = enumerate(self.sides, 1)
        return tuple(number for number, side in sides if side.player in players and number not in unplayed)
