"""A position in a game of Thrash."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from attrs import evolve, field, frozen

from game.engine.data import Data
from game.engine.setup import Setup
from game.hexes.board import Board
from game.hexes.coords import Hex, number_of
from game.rules.thrash.build.assemble import machine_of
from game.rules.thrash.machine import Machine

COVER = "cover"
LAST_ROUND = 25
FLYING_HEIGHT = 2


class Step(StrEnum):
    """The choices are `cloak`, `booster`, `action` and `react`."""

    INITIATIVE = "initiative"
    BEGIN = "begin"
    SHUTDOWN = "shutdown"
    SHUTDOWN_TURNS = "shutdown-turns"
    OVERHEAT = "overheat"
    BURN = "burn"
    SENSORS = "sensors"
    PARALYSIS = "paralysis"
    CLOAK = "cloak"
    BOOSTER = "booster"
    ACTION = "action"
    STICKY = "sticky"
    WATER = "water"
    HOLD = "hold"
    STRUGGLE = "struggle"
    REACT = "react"
    HIT = "hit"
    DAMAGE = "damage"
    SOAK = "soak"
    END = "end"
    OVER = "over"


class Status(StrEnum):
    ACTIVE = "active"
    # Not on the board: a pod not yet launched, parts that have merged, or a gestalt that is apart.
    WAITING = "waiting"
    DISABLED = "disabled"
    WRECKED = "wrecked"


class Boost(StrEnum):
    OFF = "off"
    FLY = "fly"
    SKIM = "skim"
    # On, only to skip water rolls.
    SWIM = "swim"


class Reaction(StrEnum):
    NONE = "pass"
    DODGE = "dodge"
    BLOCK = "block"
    SHIELD = "shield"
    BARRIER = "barrier"


@frozen
class Kit:
    """A unit's design, with its sums done once."""

    design: Data = field(repr=False)

    @cached_property
    def forms(self) -> tuple[Machine, ...]:
        main = machine_of(self.design)
        return main, *main.forms


class Turn(NamedTuple):
    """What a unit has done in its turn. It is blank between turns."""

    began: Hex | None = None
    steps: int = 0
    moved: bool = False
    acted: bool = False
    # It failed to leave mud or sand.
    stuck: bool = False
    # The weapons that it has attacked with, and the once-a-turn actions that it has taken.
    used: tuple[int, ...] = ()
    done: tuple[str, ...] = ()
    # Its sensors failed, so no guns.
    blind: bool = False
    paralysed: bool = False
    raging: bool = False


class Hold(NamedTuple):
    """Whose entangling weapon has caught a unit."""

    by: str
    weapon: int


class Dropped(NamedTuple):
    weapon: int
    at: Hex


class Unit(NamedTuple):
    letter: str
    side: int
    kit: Kit
    at: Hex
    health: int
    full_health: int
    ep: int
    ap: int
    # For each of its machine's weapons: None if it needs none.
    shots: tuple[int | None, ...]
    shield: int
    barrier: int
    # The pilot's health, or None if there is nobody to hurt.
    pilot: int | None
    status: Status = Status.ACTIVE
    # The gestalt that it is a part of; the mecha whose pod it is.
    part_of: str | None = None
    pod_of: str | None = None
    form: int = 0
    shock: int = 0
    down: bool = False
    pace: int = 0
    boost: Boost = Boost.OFF
    # Turns in a row with the booster on.
    run: int = 0
    jammed: int | None = None
    dropped: tuple[Dropped, ...] = ()
    held: Hold | None = None
    cloaked: bool = False
    # The round from which an empty barrier refills.
    barrier_due: int | None = None
    hot: bool = False
    # Turns of shutdown still to end.
    shut_down: int = 0
    # Health lost since its last turn, for rage. None before its first.
    lost: int | None = None
    turn: Turn = Turn()

    @property
    def machine(self) -> Machine:
        """In its present form."""
        return self.kit.forms[self.form]

    @property
    def name(self) -> str:
        """Of its design."""
        return self.kit.forms[0].name

    @property
    def active(self) -> bool:
        return self.status is Status.ACTIVE

    @property
    def out(self) -> bool:
        return self.status in (Status.DISABLED, Status.WRECKED)

    @property
    def flying(self) -> bool:
        return self.boost is Boost.FLY

    def height(self, board: Board) -> int:
        return board.level_at(self.at) + FLYING_HEIGHT * self.flying

    def can_spend(self, ep: int) -> bool:
        """The last EP can never be spent."""
        return not ep or self.ep > ep

    def in_turn(self, **changes: Any) -> "Unit":
        return self._replace(turn=self.turn._replace(**changes))

    def grounded(self) -> "Unit":
        return self._replace(boost=Boost.OFF, run=0)


class Attack(NamedTuple):
    """`weapon` is a place in the attacker's `machine.weapons`."""

    weapon: int
    target: str
    # At a weak point.
    aimed: bool = False
    thrown: bool = False


@frozen
class State:
    """`units` begins with the setup's. Their parts and pods follow, on the board or waiting."""

    setup: Setup = field(repr=False)
    units: tuple[Unit, ...]
    round: int = 1
    step: Step = Step.INITIATIVE
    # Each unit's initiative dice, the order that they gave, and how many of those have had their turn.
    initiative: tuple[tuple[int, ...], ...] = ()
    order: tuple[str, ...] = ()
    done: int = 0

    # The rest lasts one action.
    attack: Attack | None = None
    reaction: Reaction = Reaction.NONE
    critical: bool = False
    # The total of the damage dice, or the die of the wielder in a struggle.
    rolled: int = 0
    # A step that waits on a roll to leave mud or sand.
    leaving: Hex | None = None

    @property
    def board(self) -> Board:
        return self.setup.board

    @property
    def actor(self) -> Unit:
        """Only while there is a turn: see `whose_turn`."""
        return self.unit(self.order[self.done])

    def whose_turn(self) -> Unit | None:
        return self.actor if self.done < len(self.order) and self.step is not Step.OVER else None

    def unit(self, letter: str) -> Unit:
        return self.units[number_of(letter) - 1]

    def name_of(self, unit: Unit) -> str:
        """The name that the setup gives it, or else its design's."""
        placed = self.setup.units[number_of(unit.letter) - 1 :]
        return (placed[0].name if placed else "") or unit.name

    def with_unit(self, unit: Unit, **changes: Any) -> "State":
        index = number_of(unit.letter) - 1
        return evolve(self, units=(*self.units[:index], unit, *self.units[index + 1 :]), **changes)

    def on_to(self, step: Step) -> "State":
        return evolve(self, step=step)

    def active(self) -> Iterator[Unit]:
        return (unit for unit in self.units if unit.status is Status.ACTIVE)

    def enemies_of(self, unit: Unit) -> list[Unit]:
        return [other for other in self.active() if self.setup.enemies(unit.side, other.side)]

    def friends_of(self, unit: Unit) -> list[Unit]:
        others = (other for other in self.active() if other.letter != unit.letter)
        return [other for other in others if not self.setup.enemies(unit.side, other.side)]

    def parts_of(self, unit: Unit) -> list[Unit]:
        return [other for other in self.units if other.part_of == unit.letter]

    def taken(self, but: Unit | None = None) -> frozenset[Hex]:
        """The hexes that units stand on."""
        letter = but and but.letter
        return frozenset(unit.at for unit in self.active() if unit.letter != letter)
