"""A robot and its pilot as built: stats, modules, and the numbers that follow from them."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from game.engine.data import Data

USUAL_SIZE, USUAL_STAT = 5, 2
PERSON_HP = 4
CREWS, CREW_STEPS = ("even", "warship", "heroic"), (5, 10, 20, 25)
USUAL_CREW, USUAL_CREW_STEP = "even", 10
MOST_ACTIONS = 3
# Under `true-size`: the largest crew, and the most that size multiplies anything by.
MOST_CREW, MOST_TIMES = 1024, 100
PLATING_SP = BATTERY_EP = 3


class Stat(StrEnum):
    ENERGY = "energy"
    POWER = "power"
    SCANNER = "scanner"
    DESIGN = "design"
    TOUGHNESS = "toughness"
    SPEED = "speed"


# What a pilot calls the matching stat.
PILOT_STATS = dict(zip(Stat, ("heart", "power", "smarts", "coolness", "toughness", "speed"), strict=True))


class Module(StrEnum):
    LINK = "link"
    PLATING = "plating"
    BATTERY = "battery"
    JETS = "jets"
    ROCKET_PUNCH = "rocket-punch"
    REPAIR_KIT = "repair-kit"
    PLASMA_CANNON = "plasma-cannon"
    SHOCKWAVE = "shockwave"

    @property
    def points(self) -> int:
        return 2 if self in (Module.PLASMA_CANNON, Module.SHOCKWAVE) else 1


class Kind(StrEnum):
    ROBOT = "robot"
    PERSON = "person"
    # Buried, and waiting to be rescued.
    POD = "pod"


class Stats(NamedTuple):
    """A pilot's are kept under the robot's words."""

    energy: int = USUAL_STAT
    power: int = USUAL_STAT
    scanner: int = USUAL_STAT
    design: int = USUAL_STAT
    toughness: int = USUAL_STAT
    speed: int = USUAL_STAT

    def of(self, stat: Stat) -> int:
        value: int = getattr(self, stat)
        return value


def divided_up(number: int, by: int) -> int:
    return -(-number // by)


def half_support(value: int) -> int:
    """The dice that a supporter gives without rolling."""
    return value // 2


class Robot(NamedTuple):
    """People and pods are of size 1, and have no pilot."""

    name: str
    size: int = 1
    stats: Stats = Stats()
    pilot: Stats | None = None
    modules: tuple[Module, ...] = ()
    kind: Kind = Kind.ROBOT

    def usual_dice(self, stat: Stat) -> int:
        """Alone, with the better of robot and pilot leading."""
        low, high = sorted((self.stats.of(stat), self.pilot.of(stat) if self.pilot else 0))
        return high + half_support(low)

    @property
    def sp(self) -> int:
        """A person's HP."""
        if self.kind is not Kind.ROBOT:
            return PERSON_HP
        frame = (4 + 2 * self.stats.toughness) * divided_up(self.size, 10)
        return frame + PLATING_SP * (Module.PLATING in self.modules)

    @property
    def ep(self) -> int:
        if self.kind is not Kind.ROBOT:
            return 0
        return 2 * self.stats.energy + BATTERY_EP * (Module.BATTERY in self.modules)


PERSON, POD = Robot("Person", kind=Kind.PERSON), Robot("Pod", kind=Kind.POD)


def robot_of(design: Data) -> Robot:
    stats, pilot = design.get("stats", {}), design.get("pilot", {})
    return Robot(
        design.get("name") or "Robot",
        design.get("size", USUAL_SIZE),
        Stats(*(stats.get(stat.value, USUAL_STAT) for stat in Stat)),
        Stats(*(pilot.get(word, USUAL_STAT) for word in PILOT_STATS.values())),
        tuple(map(Module, design.get("modules", ()))),
    )


def _crew_settings(rules: Sequence[str]) -> tuple[str, int]:
    settings = dict(rule.partition("=")[::2] for rule in rules)
    return settings.get("crew", USUAL_CREW), int(settings.get("crew-step", USUAL_CREW_STEP))


def crew_needed(size: int, rules: Sequence[str] = ()) -> int:
    """The pilots of a built robot, by the settings `crew` and `crew-step`."""
    scale, step = _crew_settings(rules)
    steps = max(1, divided_up(size, step))
    if scale == "heroic":
        return 1 + (steps - 1).bit_length()
    return 1 << (steps - 1) if scale == "warship" else steps


def size_run_by(crew: int, rules: Sequence[str] = ()) -> int:
    """The biggest robot that needs no more pilots than this."""
    scale, step = _crew_settings(rules)
    return step * (
        1 << (crew - 1) if scale == "heroic" else crew.bit_length() if scale == "warship" else crew
    )


def crew_supporters(crew: int) -> int:
    """Pilots with no action of their own support every roll. To add one more, there must be twice as many."""
    return max(0, crew - MOST_ACTIONS).bit_length()
