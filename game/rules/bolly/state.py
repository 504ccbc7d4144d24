"""A position in a game of Bolly."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import lru_cache
from itertools import dropwhile, pairwise
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from attrs import AttrsInstance, evolve, field, fields, frozen

from game.engine.rulebook import Move
from game.engine.setup import Setup
from game.hexes.board import Board
from game.hexes.coords import Facing, Hex, number_of, parse_hex
from game.hexes.features import WILD, Feature
from game.hexes.terrain import Terrain
from game.rules.bolly.cards import MP, NO_SPECIAL, SPECIALS, Special
from game.rules.bolly.wild.parts import PARTS, SKATES

NO_SIDE = 0

_Record = TypeVar("_Record", bound=AttrsInstance)


def _copier(kind: type[_Record]) -> Callable[..., _Record]:
    """As `evolve`, in half the time. A search makes thousands of copies for one move."""
    places = {key.name: place for place, key in enumerate(fields(kind))}
    values_of = attrgetter(*places)

    def copy(record: _Record, **changes: object) -> _Record:
        values = list(values_of(record))
        for name, value in changes.items():
            values[places[name]] = value
        return kind(*values)

    return copy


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
    STRIKE = "strike"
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
    # A critter that has yet to arrive or to hatch.
    WAITING = "waiting"


_ACTIVE, _ON_BOARD = Status.ACTIVE, (Status.ACTIVE, Status.INACTIVE)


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
    # Whether its next turn costs nothing, and the way that it came on to ice, if it stands on some.
    free_turn: bool = False
    skid: Facing | None = None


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
    # Its parts, those of them that work twice, and each use so far of one that acts once a battle.
    parts: tuple[str, ...] = ()
    improved: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()
    # Who wounded it last in this round.
    hurt_by: str | None = None
    # A critter has no cards. It marks with its calm or its angry pattern.
    critter: str = ""
    angry: bool = False
    # Where it lobs or burrows: so many steps ahead, and then so many ahead and to the right.
    aimed: tuple[int, int] | None = None
    # The round in which a waiting critter is due, or 0; and the nest that hatches it.
    arrives: int = 0
    nest: str | None = None

    @property
    def at(self) -> Hex:
        return self.stride.at

    @property
    def facing(self) -> Facing:
        return self.stride.facing

    @property
    def active(self) -> bool:
        return self.status is _ACTIVE

    @property
    def on_board(self) -> bool:
        return self.status in _ON_BOARD

    @property
    def kit(self) -> Special:
        return SPECIALS[self.special] if self.special else NO_SPECIAL

    @property
    def is_mecha(self) -> bool:
        return not (self.on_foot or self.critter)

    @property
    def listed(self) -> bool:
        """Whether it is on the board, or was until it was destroyed."""
        return self.status not in (Status.ABOARD, Status.WAITING)

    @property
    def working_parts(self) -> tuple[str, ...]:
        """An improved part is here twice."""
        return self.parts + self.improved

    def times(self, part: str) -> int:
        """How many times a part works: 0 if it has none, and 2 if it is improved."""
        return (part in self.parts) + (part in self.improved)

    def uses_left(self, part: str) -> int:
        """Of a part that acts once a battle. Any other is never used up."""
        return self.times(part) - self.spent.count(part)

    @property
    def full_mp(self) -> int:
        if not self.is_mecha:
            return int(self.on_foot)
        return MP + self.kit.mp + sum(PARTS[name].mp for name in self.working_parts)

    def fresh_stride(self) -> Stride:
        return Stride(
            self.at, self.facing, self.full_mp if self.active else 0, free_turn=SKATES in self.parts
        )

    def moved(self, **changes: Any) -> "Unit":
        return _copy_unit(self, stride=self.stride._replace(**changes))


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


class GroundChange(NamedTuple):
    """What a hex has come to hold."""

    at: Hex
    feature: Feature | None
    mud: bool = False


@lru_cache(maxsize=256)
def _changed(board: Board, changes: tuple[GroundChange, ...], keep_features: bool) -> Board:
    board = board if keep_features else evolve(board, features=())
    board = board.with_features({change.at: change.feature for change in changes})
    return board.with_terrain({change.at: Terrain.MUD for change in changes if change.mud})


@lru_cache(maxsize=64)
def _paved(board: Board, terrains: frozenset[Terrain]) -> Board:
    return evolve(board, terrain=tuple(Terrain.OPEN if kind in terrains else kind for kind in board.terrain))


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
    ground: tuple[GroundChange, ...] = ()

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
    # Critters that fell into a gorge.
    fallen: tuple[str, ...] = ()

    @property
    def board(self) -> Board:
        """As the rules see it: with only the features that act, and each hex as feet find it."""
        board = self.setup.board
        if not (board.features or self.ground):
            return board
        return _changed(board, self.ground, WILD in self.setup.rules).underfoot

    @property
    def scenery(self) -> Board:
        """As it looks."""
        return _changed(self.setup.board, self.ground, True) if self.ground else self.setup.board

    def board_for(self, unit: Unit) -> Board:
        """Ground that asks no roll of this unit is open."""
        ignored = frozenset(kind for name in unit.parts for kind in PARTS[name].ignores)
        return _paved(self.board, ignored) if ignored else self.board

    def is_hero(self, unit: Unit) -> bool:
        return self.setup.aim is not None and self.setup.aim.hero == unit.letter

    def keeps_houses(self, side: int) -> bool:
        """Houses are the first side's, unless an aim makes them another's."""
        return not self.setup.enemies(side, self.setup.aim.side if self.setup.aim else 1)

    def with_ground(self, at: Hex, feature: Feature | None, mud: bool = False) -> "State":
        mud = mud or any(change.at == at and change.mud for change in self.ground)
        others = (change for change in self.ground if change.at != at)
        return evolve(self, ground=(*others, GroundChange(at, feature, mud)))

    def unit_at(self, at: Hex) -> Unit | None:
        for unit in self.units:
            if unit.stride.at == at and unit.on_board and not unit.riding:
                return unit
        return None

    def unit(self, letter: str) -> Unit:
        """A barrel can be a target too. It goes by its hex, as in `cannon C4`."""
        if letter[-1].isdigit() and (at := parse_hex(letter)):
            return Unit(letter, NO_SIDE, Stride(at, Facing.N, 0), 1, 1, "", "", critter=Feature.BARREL.value)
        return self.units[number_of(letter) - 1]

    def barrels(self) -> list[Unit]:
        return [self.unit(str(at)) for at, feature in self.board.features if feature is Feature.BARREL]

    def with_unit(self, unit: Unit, **changes: Any) -> "State":
        """Changed, or new with the next letter. Its riders go where it goes."""
        index = number_of(unit.letter) - 1
        units = (*self.units[:index], unit, *self.units[index + 1 :])
        if units[-1].on_foot:
            units = tuple(
                other.moved(at=unit.at) if other.riding == unit.letter and other.active else other
                for other in units
            )
        return _copy(self, units=units, **changes)

    def with_declaration(self, index: int, **changes: Any) -> "State":
        changed = evolve(self.declared[index], **changes)
        return _copy(self, declared=(*self.declared[:index], changed, *self.declared[index + 1 :]))

    def on_to(self, step: Step) -> "State":
        return _copy(self, step=step, done=0)

    def next_step(self) -> "State":
        return self.on_to(_STEP_AFTER[self.step])

    def next_round(self) -> "State":
        units = tuple(evolve(unit, stride=unit.fresh_stride(), hurt_by=None) for unit in self.units)
        return evolve(self, units=units, round=self.round + 1, step=Step.INITIATIVE, **_FRESH_ROUND)

    def next_one(self) -> "State":
        return _copy(self, done=self.done + 1)

    def active(self) -> Iterator[Unit]:
        return (unit for unit in self.units if unit.status is _ACTIVE)

    def sides_left(self) -> list[int]:
        return sorted({unit.side for unit in self.active()})

    def enemies_of(self, unit: Unit) -> list[Unit]:
        return [other for other in self.active() if self.setup.enemies(unit.side, other.side)]

    def taken(self, but: Unit | None = None) -> frozenset[Hex]:
        """The hexes that units stand on."""
        letter = but and but.letter
        return frozenset(
            u.stride.at for u in self.units if u.status in _ON_BOARD and not u.riding and u.letter != letter
        )

    def can_step(self, at: Hex, to: Hex) -> bool:
        return self.board.climb(at, to) is not None and self.unit_at(to) is None

    def free_steps(self, at: Hex) -> list[Hex]:
        return [to for to in at.neighbours() if self.can_step(at, to)]

    def riders_of(self, unit: Unit) -> list[Unit]:
        return [other for other in self.active() if other.riding == unit.letter]

    def whose_turn(self) -> Unit | None:
        """In the steps that go through the units in the order that they moved."""
        return self.unit(self.order[self.done]) if self.done < len(self.order) else None


_copy, _copy_unit = _copier(State), _copier(Unit)
_STEP_AFTER = dict(pairwise(Step))
_DEFAULTS: dict[str, Any] = {key.name: key.default for key in fields(State)}
_FRESH_ROUND = {name: _DEFAULTS[name] for name in dropwhile(lambda name: name != "done", _DEFAULTS)}
