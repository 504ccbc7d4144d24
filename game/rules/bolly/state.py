"""A position in a game of Bolly."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import dropwhile, pairwise
from typing import Any, NamedTuple

from attrs import evolve, field, fields, frozen

from game.engine.rulebook import Move
from game.engine.setup import Setup
from game.hexes.board import Board
from game.hexes.coords import Facing, Hex, number_of
from game.rules.bolly.cards import MP, NO_SPECIAL, SPECIALS, Special


class Step(StrEnum):
    """In the order of a round."""

    INITIATIVE = "initiative"
    PICK = "pick"
    MOVE = "move"
    REACT = "react"
    DECLARE = "declare"
    DODGE = "dodge"
    PHYSICAL = "physical"
    SHOOTING = "shooting"
    MINES = "mines"
    CABLES = "cables"
    DAMAGE = "damage"
    OVER = "over"


class Status(StrEnum):
    ACTIVE = "active"
    INACTIVE = "inactive"
    DESTROYED = "destroyed"
    # A pilot who has been on foot, and is inside a mecha again.
    ABOARD = "aboard"


class Stride(NamedTuple):
    """Where a unit has got to in this round's move."""

    at: Hex
    facing: Facing
    mp: int
    # Hexes forward since the last turn, and hexes in all.
    run: int = 0
    travelled: int = 0
    begun: bool = False
    stuck: bool = False


@frozen
class Unit:
    letter: str
    side: int
    stride: Stride
    hp: int
    full_hp: int
    weapon: str
    special: str
    # Mines or dodges left.
    uses: int = 0
    # The first round in which its weapon can fire again.
    ready_in: int = 0
    # Damage that lands at the end of this round.
    wounds: int = 0
    status: Status = Status.ACTIVE
    # A mecha that works with no pilot in it.
    remote: bool = False
    # A pilot, who has no cards and no facing, and may be riding on a mecha.
    on_foot: bool = False
    riding: str | None = None

    @property
    def at(self) -> Hex:
        return self.stride.at

    @property
    def facing(self) -> Facing:
        return self.stride.facing

    @property
    def active(self) -> bool:
        return self.status is Status.ACTIVE

    @property
    def on_board(self) -> bool:
        return self.status in (Status.ACTIVE, Status.INACTIVE)

    @property
    def kit(self) -> Special:
        return NO_SPECIAL if self.on_foot else SPECIALS[self.special]

    @property
    def full_mp(self) -> int:
        return 1 if self.on_foot else MP + self.kit.mp

    def fresh_stride(self) -> Stride:
        return Stride(self.at, self.facing, self.full_mp if self.active else 0)

    def moved(self, **changes: Any) -> "Unit":
        return evolve(self, stride=self.stride._replace(**changes))


@frozen
class Declaration:
    unit: str
    card: str
    target: str
    dodged: bool = False
    # How far the rolling of it has got.
    begun: bool = False
    hit: bool = False


@frozen
class Mine:
    target: str
    # It goes off at the end of this round.
    due: int


@frozen
class Cable:
    unit: str
    target: str


@frozen
class State:
    setup: Setup = field(repr=False)
    units: tuple[Unit, ...]
    # For the stalemate rule: the closest approach in a straight line, and quiet rounds in a row.
    closest: int
    quiet: int = 0
    round: int = 1
    step: Step = Step.INITIATIVE
    # Oldest first.
    mines: tuple[Mine, ...] = ()
    cables: tuple[Cable, ...] = ()
    # The closest approach on foot, if there has been a walk between enemies.
    closest_walk: int | None = None

    # The rest, from `done` on, lasts one round.
    # How many units, attacks, mines or cables this step has dealt with.
    done: int = 0
    # Each side's initiative rolls, then the sides in the order won, then the units in the order moved.
    initiative: tuple[tuple[int, ...], ...] = ()
    side_order: tuple[int, ...] = ()
    order: tuple[str, ...] = ()
    # A move that waits on a roll to leave mud or sand, and whether a water roll is owed.
    leaving: Move | None = None
    wading: bool = False
    declared: tuple[Declaration, ...] = ()
    # Units that were stolen or went inactive.
    changed_hands: tuple[str, ...] = ()

    @property
    def board(self) -> Board:
        return self.setup.board

    def unit(self, letter: str) -> Unit:
        return self.units[number_of(letter) - 1]

    def with_unit(self, unit: Unit, **changes: Any) -> "State":
        """Changed, or new with the next letter. Its riders go where it goes."""
        index = number_of(unit.letter) - 1
        units = (*self.units[:index], unit, *self.units[index + 1 :])
        if units[-1].on_foot:
            units = tuple(
                other.moved(at=unit.at) if other.riding == unit.letter and other.active else other
                for other in units
            )
        return evolve(self, units=units, **changes)

    def with_declaration(self, index: int, **changes: Any) -> "State":
        changed = evolve(self.declared[index], **changes)
        return evolve(self, declared=(*self.declared[:index], changed, *self.declared[index + 1 :]))

    def on_to(self, step: Step) -> "State":
        return evolve(self, step=step, done=0)

    def next_step(self) -> "State":
        return self.on_to(_STEP_AFTER[self.step])

    def next_round(self) -> "State":
        units = tuple(evolve(unit, stride=unit.fresh_stride()) for unit in self.units)
        return evolve(self, units=units, round=self.round + 1, step=Step.INITIATIVE, **_FRESH_ROUND)

    def next_one(self) -> "State":
        return evolve(self, done=self.done + 1)

    def active(self) -> Iterator[Unit]:
        return (unit for unit in self.units if unit.status is Status.ACTIVE)

    def sides_left(self) -> list[int]:
        return sorted({unit.side for unit in self.active()})

    def enemies_of(self, unit: Unit) -> list[Unit]:
        return [other for other in self.active() if self.setup.enemies(unit.side, other.side)]

    def taken(self, but: Unit | None = None) -> frozenset[Hex]:
        """The hexes that units stand on."""
        letter = but and but.letter
        return frozenset(u.at for u in self.units if u.on_board and not u.riding and u.letter != letter)

    def riders_of(self, unit: Unit) -> list[Unit]:
        return [other for other in self.active() if other.riding == unit.letter]

    def whose_turn(self) -> Unit | None:
        """In the steps that go through the units in the order that they moved."""
        return self.unit(self.order[self.done]) if self.done < len(self.order) else None


_STEP_AFTER = dict(pairwise(Step))
_DEFAULTS: dict[str, Any] = {key.name: key.default for key in fields(State)}
_FRESH_ROUND = {name: _DEFAULTS[name] for name in dropwhile(lambda name: name != "done", _DEFAULTS)}
