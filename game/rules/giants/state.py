"""A position in a game of Giants.

Every robot keeps its own `Unit`. The parts of a combined robot share a hex, and each has `part_of` set to the
letter of their head, the head too. The head stands for the whole, and its side answers for it.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple

from attrs import evolve, field, frozen

from game.engine.setup import Setup
from game.hexes.board import Board
from game.hexes.coords import Hex, number_of
from game.rules.giants.robot import MOST_ACTIONS, Kind, Module, Robot

COVER, TEAM_PLAY, TRUE_SIZE = "cover", "team-play", "true-size"
LAST_ROUND, LAST_RESCUE_ROUND = 20, 7


class Step(StrEnum):
    INITIATIVE = "initiative"
    PICK = "pick"
    HOLD = "hold"
    PLACE = "place"
    ACTION = "action"
    DASH = "dash"
    STICKY = "sticky"
    WATER = "water"
    PULL = "pull"
    AGREE = "agree"
    JOB = "job"
    LEAD = "lead"
    HELP = "help"
    TARGET = "target"
    DEFEND = "defend"
    DODGE = "dodge"
    CHASE = "chase"
    ATTACK = "attack"
    BRACE = "brace"
    TASK = "task"
    FALL = "fall"
    WIND_UP = "wind-up"
    END = "end"
    OVER = "over"


class Status(StrEnum):
    ACTIVE = "active"
    OUT = "out"
    # Of a pod.
    BURIED = "buried"
    DUG = "dug"
    OPENED = "opened"


class Lead(StrEnum):
    """Who leads a roll. `best` is the higher stat, and the robot if they are level."""

    BEST = "best"
    ROBOT = "robot"
    PILOT = "pilot"


class Support(StrEnum):
    HALF = "half"
    ROLL = "roll"


class Action(StrEnum):
    PUNCH = "punch"
    SHOOT = "shoot"
    ROCKET_PUNCH = "rocket-punch"
    PLASMA_CANNON = "plasma-cannon"
    SHOCKWAVE = "shockwave"
    REPAIR = "repair"
    DIG = "dig"
    OPEN = "open"
    DASH = "dash"
    RECHARGE = "recharge"
    ASSIST = "assist"
    COMBINE = "combine"


class Blow(StrEnum):
    """What a boss winds up."""

    QUAKE = "quake"
    BEAM = "beam"


class Parked(NamedTuple):
    """A robot whose pilot is on foot. These are the `Unit`'s fields when it gets back in."""

    robot: Robot
    at: Hex
    sp: int
    full_sp: int
    ep: int
    dents: int


class Unit(NamedTuple):
    """A robot, a person (whose `sp` is HP) or a pod."""

    letter: str
    side: int
    robot: Robot
    at: Hex
    sp: int
    full_sp: int
    ep: int
    crew: int = 1
    status: Status = Status.ACTIVE
    part_of: str | None = None
    # It has had its turn this round, or is having it.
    done: bool = False
    # A part with no job, which supports every brace.
    guarding: bool = False
    # The friend whose next attack this round it supports.
    assisting: str | None = None
    # HP from people that has not yet cost an SP.
    dents: int = 0
    lead: Lead = Lead.BEST
    support: Support = Support.HALF
    # Under `team-play`: whether it is a boss, and the blow that falls on `marks` as its next turn begins.
    boss: bool = False
    blow: Blow | None = None
    marks: tuple[Hex, ...] = ()
    # Under `true-size`: the robot of a pilot on foot, and the HP that the pilot lost when it was last out.
    parked: Parked | None = None
    wounds: int = 0

    @property
    def active(self) -> bool:
        return self.status is Status.ACTIVE

    @property
    def kind(self) -> Kind:
        return self.robot.kind

    @property
    def combined(self) -> bool:
        return self.part_of is not None

    @property
    def head(self) -> str:
        """The letter that the whole robot goes by."""
        return self.part_of or self.letter

    @property
    def actions(self) -> int:
        """In a turn by itself. A boss with several spends one on winding up."""
        return 1 if self.parked else max(1, min(self.crew, MOST_ACTIONS) - self.boss)

    def has(self, module: Module) -> bool:
        return module in self.robot.modules


def owners(parts: Iterable[Unit]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(part.side for part in parts))


class Job(NamedTuple):
    """An action, with the robot or part that leads it and the parts that help."""

    action: Action
    lead: str
    helpers: tuple[str, ...] = ()

    @property
    def crew(self) -> tuple[str, ...]:
        return self.lead, *self.helpers

    def helped_by(self, more: Iterable[str]) -> "Job":
        return self._replace(helpers=(*self.helpers, *more))


class Turn(NamedTuple):
    """What the actor has done so far."""

    mp: int = 0
    moved: bool = False
    # It failed to leave mud or sand.
    stuck: bool = False
    actions: tuple[Action, ...] = ()
    # Each can be changed once a turn.
    changed_lead: bool = False
    changed_support: bool = False
    # While combining: who is coming, which allies are still to be asked, and which have said no.
    pulled: tuple[str, ...] = ()
    invited: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()
    # Under `team-play`, sides: those still to be asked about their own parts, the first of them now; those
    # whose parts will split off; those that let a friend pick jobs first; and those that passed an attack on.
    asking: tuple[int, ...] = ()
    going: tuple[int, ...] = ()
    waited: tuple[int, ...] = ()
    passed_on: tuple[int, ...] = ()
    # Its pilot got out or in.
    climbed: bool = False


@frozen
class State:
    setup: Setup = field(repr=False)
    units: tuple[Unit, ...]
    round: int = 1
    step: Step = Step.INITIATIVE
    # Each side's initiative dice, and the sides from the one that is next to pick a robot.
    initiative: tuple[tuple[int, ...], ...] = ()
    order: tuple[int, ...] = ()

    # The rest lasts one turn.
    acting: str | None = None
    turn: Turn = field(factory=Turn)
    # A step that waits on a roll to leave mud or sand.
    leaving: Hex | None = None
    # An action that waits for its leader.
    dealing: Action | None = None
    # As they are dealt, and then as they are left to do: the first is under way.
    jobs: tuple[Job, ...] = ()
    # Of the job under way. Only a shockwave has several.
    targets: tuple[str, ...] = ()
    # The robot or part that takes the attack on the first of them.
    defender: str | None = None
    # The dice that supporters rolled for the pool that is about to be rolled.
    support: tuple[int, ...] = ()
    # The successes of a dodge, and then the successes and sixes of the attack.
    dodge: int | None = None
    hits: int = 0
    sixes: int = 0

    @property
    def board(self) -> Board:
        return self.setup.board

    @property
    def team_play(self) -> bool:
        return TEAM_PLAY in self.setup.rules

    @property
    def true_size(self) -> bool:
        return TRUE_SIZE in self.setup.rules

    @property
    def actor(self) -> Unit:
        """Only while there is a turn: see `whose_turn`."""
        assert self.acting
        return self.unit(self.acting)

    def whose_turn(self) -> Unit | None:
        return self.actor if self.acting else None

    def unit(self, letter: str) -> Unit:
        return self.units[number_of(letter) - 1]

    def name_of(self, unit: Unit) -> str:
        """The name that the setup gives it, or else its design's."""
        return self.setup.units[number_of(unit.letter) - 1].name or unit.robot.name

    def with_unit(self, *changed: Unit, **changes: Any) -> "State":
        units = list(self.units)
        for unit in changed:
            units[number_of(unit.letter) - 1] = unit
        return evolve(self, units=tuple(units), **changes)

    def on_to(self, step: Step, **changes: Any) -> "State":
        return evolve(self, step=step, **changes)

    def in_turn(self, **changes: Any) -> "State":
        return evolve(self, turn=self.turn._replace(**changes))

    def fighters(self) -> list[Unit]:
        """People, single robots, and the head of each combined one."""
        return [
            unit
            for unit in self.units
            if unit.status is Status.ACTIVE and unit.part_of in (None, unit.letter)
        ]

    def pods(self) -> list[Unit]:
        return [unit for unit in self.units if unit.robot.kind is Kind.POD]

    def head_of(self, unit: Unit) -> Unit:
        return unit if unit.head == unit.letter else self.unit(unit.head)

    def parts_of(self, unit: Unit) -> list[Unit]:
        """All of the robot that it is a part of, head first. Just itself if it is not combined."""
        if unit.part_of is None:
            return [unit]
        parts = (other for other in self.units if other.part_of == unit.part_of)
        return sorted(parts, key=lambda other: other.letter != unit.part_of)

    def parts_asked(self) -> list[Unit]:
        """Those of the actor's parts that the next answer is for."""
        parts, asking = self.parts_of(self.actor), self.turn.asking
        return [part for part in parts if part.side == asking[0]] if asking else parts

    def size_of(self, unit: Unit) -> int:
        """Of the whole."""
        return sum(part.robot.size for part in self.parts_of(unit))

    def speed_of(self, unit: Unit) -> int:
        """The MP of the whole."""
        return min(part.robot.stats.speed for part in self.parts_of(unit))

    def enemies_of(self, unit: Unit) -> list[Unit]:
        return [other for other in self.fighters() if self.setup.enemies(unit.side, other.side)]

    def friends_of(self, unit: Unit) -> list[Unit]:
        others = (other for other in self.fighters() if other.letter != unit.head)
        return [other for other in others if not self.setup.enemies(unit.side, other.side)]

    def taken(self, but: Unit | None = None) -> frozenset[Hex]:
        """The hexes of fighters, pods and parked robots. A pilot may stand at its own robot's feet."""
        letter = but and but.head
        others = [unit for unit in (*self.fighters(), *self.pods()) if unit.letter != letter]
        return frozenset([unit.at for unit in others] + [unit.parked.at for unit in others if unit.parked])
