"""A position in a game of Risus. Ranks are numbers of dice."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from typing import Any

from attrs import evolve, field, frozen

from game.engine.rulebook import Dice, UnitSummary
from game.engine.setup import Setup
from game.hexes.coords import number_of

MISSILE, STUN, STUN_DAMAGE, BLIND, AREA = "missile", "stun", "stun-damage", "blind", "area"
LAST_ROUND = 20
QUIET_ROUNDS = 2
Locks = tuple[tuple[str, str], ...]


class Kind(StrEnum):
    MECHA = "mecha"
    VEHICLE = "vehicle"
    MONSTER = "monster"
    INFANTRY = "infantry"


class Part(StrEnum):
    ARMOR = "armor"
    SHIELD = "shield"
    THRUSTERS = "thrusters"
    PILOTING = "piloting"


class Stance(StrEnum):
    EVASIVE = "evasive"
    DEFENSIVE = "defensive"


class GearKind(StrEnum):
    """In the order that the shop's die picks them."""

    DEFENSIVE = "defensive"
    HEALING = "healing"
    OFFENSIVE = "offensive"
    AMMUNITION = "ammunition"
    SPECIAL = "special"
    WEALTH = "wealth"
    TOOLS = "tools"


@frozen(cache_hash=True)
class Weapon:
    name: str
    dice: int
    ranged: bool = False
    # Shots left. None for a melee weapon, and for infantry's endless guns.
    ammo: int | None = None
    tags: tuple[str, ...] = ()

    @property
    def loaded(self) -> bool:
        return self.ammo != 0


@frozen(cache_hash=True)
class Item:
    """A piece of gear. It works while it has `dice`, of the `rank` that it has when whole."""

    kind: GearKind
    rank: int
    dice: int
    name: str = ""
    guards: Part | None = None
    # The two kinds that a special item acts as.
    acts_as: tuple[GearKind, ...] = ()
    one_use: bool = False
    drone: bool = False
    # An offensive item that has helped since its owner's turn began.
    in_use: bool = False

    def works_as(self, kind: GearKind) -> bool:
        return self.dice > 0 and (kind is self.kind or kind in self.acts_as)

    @property
    def label(self) -> str:
        return self.name or ("drone" if self.drone else f"{self.kind} gear")


@frozen(cache_hash=True)
class Whole:
    """A unit with no damage and all its ammo."""

    armor: int
    thrusters: int
    shield: int
    piloting: int
    weapons: tuple[Weapon, ...]


@frozen(cache_hash=True)
class Unit:
    letter: str
    side: int
    name: str
    armor: int
    thrusters: int
    shield: int
    piloting: int
    weapons: tuple[Weapon, ...]
    full: Whole
    # What it had when this battle began, for the count at the end.
    starting_armor: int
    # None for infantry, which has no cap.
    handling: int | None = 4
    # None unless the `gunnery` rule is on.
    gunnery: int | None = None
    # Pilot dice that the place takes away.
    penalty: int = 0
    kind: Kind = Kind.MECHA
    # `small` or `big`, for a squad.
    squad: str = ""
    # Infantry whose one rank is its armor, and infantry whose rank is its weapons.
    unarmored: bool = False
    unarmed: bool = False
    flight_kit: bool = True
    gear: tuple[Item, ...] = ()
    stance: Stance | None = None
    # It took a stance on its latest turn, so it can't on the next.
    posed: bool = False
    stunned: bool = False
    # Under `fair`: it stood still to shoot on its latest turn, so it can't resist a close-in.
    standing: bool = False
    # The enemy that it locks with as its next turn starts.
    closing: str | None = None
    # Once a mecha is out: whether its pilot got clear with the flight kit.
    ejected: bool | None = None

    @property
    def active(self) -> bool:
        return self.armor > 0

    @property
    def has_shots(self) -> bool:
        return any(weapon.ranged and weapon.loaded for weapon in self.weapons)

    def rank(self, part: Part) -> int:
        return int(getattr(self, part))

    def full_rank(self, part: Part) -> int:
        return int(getattr(self.full, part))

    def can_lose(self, part: Part) -> bool:
        return self.rank(part) > (part is Part.PILOTING)

    def changed(self, part: Part, by: int) -> "Unit":
        rank = self.rank(part) + by
        changes: dict[str, Any] = {part.value: rank}
        if part is Part.SHIELD and not rank and self.stance is Stance.DEFENSIVE:
            changes["stance"] = None
        if part is Part.ARMOR and self.unarmored and rank:
            changes["piloting"] = rank
            if self.unarmed:
                changes["weapons"] = tuple(evolve(weapon, dice=rank) for weapon in self.weapons)
        return evolve(self, **changes)

    def with_weapon(self, index: int, **changes: Any) -> "Unit":
        weapon = evolve(self.weapons[index], **changes)
        return evolve(self, weapons=(*self.weapons[:index], weapon, *self.weapons[index + 1 :]))

    def with_item(self, index: int, **changes: Any) -> "Unit":
        item = evolve(self.gear[index], **changes)
        return evolve(self, gear=(*self.gear[:index], item, *self.gear[index + 1 :]))

    def drained(self, index: int) -> "Unit":
        """With one die off an item."""
        return self.with_item(index, dice=self.gear[index].dice - 1)


class Step(StrEnum):
    """Those from ACTION to GUARD are the steps of choices."""

    ACTION = "action"
    SPREAD = "spread"
    RESIST = "resist"
    AID = "aid"
    BOOST = "boost"
    GUARD = "guard"
    INITIATIVE = "initiative"
    BEGIN = "begin"
    CHASE = "chase"
    HIT = "hit"
    DAMAGE = "damage"
    SOAK = "soak"
    STRUCTURE = "structure"
    STUN = "stun"
    LOSE = "lose"
    EJECT = "eject"
    END = "end"
    OVER = "over"


@frozen
class Task:
    """Something still to be settled in the turn of `unit`, who is the actor or the attacker.

    `weapon` and `drone` are places in its weapons and gear, from 0. In GUARD, and from SOAK to EJECT,
    the one target is the victim. In RESIST, `targets` have yet to answer and `resisting` have said so.
    """

    step: Step
    unit: str = ""
    targets: tuple[str, ...] = ()
    weapon: int | None = None
    drone: int | None = None
    # The item that helps the damage roll, and then what that roll came to.
    boost: int | None = None
    total: int = 0
    # The part that is losing a die, and whether a critical hit did it.
    part: Part | None = None
    critical: bool = False
    blast: bool = False
    # The item that helps the roll to hit.
    aid: int | None = None
    # One of a salvo under `fair`, which rolls a die less to hit.
    hurried: bool = False
    # Whom the actor is closing in on. None when it is disengaging.
    quarry: str | None = None
    resisting: tuple[str, ...] = ()


@frozen
class State:
    setup: Setup = field(repr=False)
    units: tuple[Unit, ...]
    # The first is being settled now, and `rolls` are the dice that it has had so far.
    todo: tuple[Task, ...] = (Task(Step.INITIATIVE),)
    rolls: tuple[Dice, ...] = ()
    round: int = 1
    # The order of turns in every round.
    order: tuple[str, ...] = ()
    # Pairs of enemies, each in letter order.
    locks: Locks = ()
    # The latest round in which anyone tried to attack, close in or disengage.
    last_fought: int = 0

    @property
    def rules(self) -> tuple[str, ...]:
        return self.setup.rules

    @property
    def task(self) -> Task:
        return self.todo[0]

    @property
    def step(self) -> Step:
        return self.todo[0].step

    def unit(self, letter: str) -> Unit:
        return self.units[number_of(letter) - 1]

    def with_unit(self, unit: Unit, **changes: Any) -> "State":
        index = number_of(unit.letter) - 1
        return evolve(self, units=(*self.units[:index], unit, *self.units[index + 1 :]), **changes)

    def with_fallen(self, out: Unit) -> "State":
        """Nobody is locked with it, or closing in on it, any more."""
        state = self.with_unit(out, locks=self.locks_without(out.letter))
        for chaser in (unit for unit in self.units if unit.closing == out.letter):
            state = state.with_unit(evolve(chaser, closing=None))
        return state

    def locks_without(self, letter: str) -> Locks:
        return tuple(pair for pair in self.locks if letter not in pair)

    def active(self) -> Iterator[Unit]:
        return (unit for unit in self.units if unit.armor > 0)

    def sides_left(self) -> list[int]:
        return sorted({unit.side for unit in self.active()})

    def are_enemies(self, one: str, other: str) -> bool:
        return self.setup.enemies(self.unit(one).side, self.unit(other).side)

    def enemies_of(self, unit: Unit) -> list[Unit]:
        return [other for other in self.active() if self.setup.enemies(unit.side, other.side)]

    def summaries(self) -> list[UnitSummary]:
        return [UnitSummary(unit.letter, unit.side, unit.active) for unit in self.units]

    def locked_with(self, letter: str) -> tuple[str, ...]:
        return _partners(self.locks).get(letter, ()) if self.locks else ()

    def melee_of(self, letter: str) -> tuple[str, ...]:
        """Everyone chained to it by locks, and itself. Empty if it is unlocked."""
        return _melees(self.locks).get(letter, ()) if self.locks else ()


@lru_cache(maxsize=256)
def _partners(locks: Locks) -> dict[str, tuple[str, ...]]:
    found: dict[str, list[str]] = {}
    for one, other in locks:
        found.setdefault(one, []).append(other)
        found.setdefault(other, []).append(one)
    return {letter: tuple(sorted(others, key=number_of)) for letter, others in found.items()}


@lru_cache(maxsize=256)
def _melees(locks: Locks) -> dict[str, tuple[str, ...]]:
    partners = _partners(locks)
    melees: dict[str, tuple[str, ...]] = {}
    for letter in partners:
        if letter not in melees:
            found = [letter]
            for each in found:
                found.extend(other for other in partners[each] if other not in found)
            melees |= dict.fromkeys(found, tuple(sorted(found, key=number_of)))
    return melees
