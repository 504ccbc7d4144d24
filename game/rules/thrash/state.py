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
from game.rules.thrash.cockpit import driven_by
from game.rules.thrash.machine import Driver, Machine, Medium

LAST_ROUND = 25
# Unless heights go by the book.
FLYING_HEIGHT = 2
# Health, for each level of a fall after the first.
FALL = 5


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
    LOOK = "look"
    END = "end"
    OVER = "over"


class Status(StrEnum):
    ACTIVE = "active"
    # Not on the board: a pod not yet launched, parts that have merged, or a gestalt that is apart.
    WAITING = "waiting"
    DISABLED = "disabled"
    WRECKED = "wrecked"
    # Only in what a side sees: an enemy that is hidden from it, on the hex where it was last seen.
    UNSEEN = "unseen"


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
    """A unit's design, with its sums done once for the rules of its battle."""

    design: Data = field(repr=False)
    book: bool = False
    medium: Medium = Medium.AIR
    fair: bool = False
    overload: int = 0

    @cached_property
    def forms(self) -> tuple[Machine, ...]:
        main = machine_of(self.design)
        return tuple(
            evolve(form, book=self.book, medium=self.medium, fair=self.fair, overload=self.overload)
            for form in (main, *main.forms)
        )

    @cached_property
    def driven(self) -> dict[Driver, tuple[Machine, ...]]:
        """Its forms, with someone other than its pilot in charge."""
        others = (driver for driver in Driver if driver is not Driver.PILOT)
        return {driver: tuple(driven_by(form, driver) for form in self.forms) for driver in others}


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


class Trace(NamedTuple):
    """Where and when a side last saw a unit that is now hidden, and its health then: 0 if unknown."""

    side: int
    at: Hex
    round: int = 0
    health: int = 0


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
    # It lost its latest turn to a shutdown.
    powerless: bool = False

    # The rest are only by the book. A flyer's levels above the ground beneath it.
    altitude: int = 0
    traces: tuple[Trace, ...] = ()
    # Until its next turn.
    sensors_down: bool = False
    # The round in which it last raised its barrier.
    barrier_round: int | None = None
    driver: Driver = Driver.PILOT
    # A hit on the cockpit will cost it AP in its next turn.
    dazed: bool = False
    ejected: bool = False

    @property
    def machine(self) -> Machine:
        """In its present form."""
        return (self.kit.forms if self.driver is Driver.PILOT else self.kit.driven[self.driver])[self.form]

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
        return board.level_at(self.at) + (self.altitude if self.kit.book else FLYING_HEIGHT * self.flying)

    @property
    def fall_damage(self) -> int:
        """If its booster went off now. A fall never takes the last of its health."""
        if self.altitude <= 1 or self.kit.medium is not Medium.AIR or self.machine.traits.parachute:
            return 0
        return max(0, min(FALL * (self.altitude - 1), self.health - 1))

    def hidden_from(self, side: int) -> bool:
        return any(trace.side == side for trace in self.traces)

    def uncloaked(self) -> "Unit":
        return self._replace(cloaked=False, traces=())

    def can_spend(self, ep: int) -> bool:
        """The last EP can never be spent."""
        return not ep or self.ep > ep

    def in_turn(self, **changes: Any) -> "Unit":
        return self._replace(turn=self.turn._replace(**changes))

    def grounded(self) -> "Unit":
        return self._replace(boost=Boost.OFF, run=0, altitude=0, health=self.health - self.fall_damage)


class Attack(NamedTuple):
    """`weapon` is a place in the attacker's `machine.weapons`."""

    weapon: int
    target: str
    # At a weak point.
    aimed: bool = False
    thrown: bool = False
    # Under `fair`: sure to hit, but for half the loss.
    wide: bool = False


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
    # Who rolls to find a hidden enemy.
    looker: str | None = None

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

    def barrier_is_up(self, unit: Unit) -> bool:
        return unit.barrier_round == self.round

    def parts_of(self, unit: Unit) -> list[Unit]:
        return [other for other in self.units if other.part_of == unit.letter]

    def taken(self, but: Unit | None = None) -> frozenset[Hex]:
        """The hexes that units stand on."""
        letter = but and but.letter
        return frozenset(unit.at for unit in self.active() if unit.letter != letter)

    def in_the_way(self, of: Unit) -> frozenset[Hex]:
        """The hexes that a unit can see others on."""
        others = (unit for unit in self.active() if unit.letter != of.letter)
        return frozenset(unit.at for unit in others if not (unit.traces and unit.hidden_from(of.side)))
