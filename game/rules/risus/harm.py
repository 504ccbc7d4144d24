"""What a hit does once the dice are known, and which gear can change that."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.risus.optional import HANDY_GEAR, crits
from game.rules.risus.pools import to_beat, weapon_of
from game.rules.risus.state import (
    BLIND,
    STUN,
    STUN_DAMAGE,
    GearKind,
    Item,
    Kind,
    Part,
    Stance,
    Task,
    Unit,
    Weapon,
)

# An offensive item in use loses a die in place of the armor on this or more.
GEAR_SAVE = 4
# The structure table's faces that take no die off a part.
BREAKS_WEAPON, STUNS = 4, 5


class Harm(NamedTuple):
    """`losses` has an entry for each die, in the order lost. With `structure`, the table is rolled last."""

    losses: tuple[Part, ...] = ()
    stun: bool = False
    critical: bool = False
    structure: bool = False


def marks(against: int) -> tuple[int, int, int]:
    """The totals that win, double and treble. A roll's grade is how many of them it reaches."""
    return to_beat(against), 2 * against, 3 * against


def does_damage(weapon: Weapon) -> bool:
    return STUN not in weapon.tags and BLIND not in weapon.tags


def can_harm(weapon: Weapon, target: Unit) -> bool:
    return not (BLIND in weapon.tags and target.kind is Kind.INFANTRY)


def is_futile(weapon: Weapon, target: Unit) -> bool:
    """Whether even the best of rolls would do nothing to it."""
    return BLIND in weapon.tags and not (can_harm(weapon, target) and target.can_lose(Part.PILOTING))


def worn_by(rules: Sequence[str], sixes: int) -> int:
    """The dice that a helping shield loses."""
    return sixes if "brittle-shields" in rules else min(1, sixes)


def harm_of(rules: Sequence[str], weapon: Weapon, target: Unit, grade: int, sixes: int) -> Harm:
    """`sixes` are those on the shield dice that helped."""
    if BLIND in weapon.tags:
        return Harm((Part.PILOTING,) if grade and target.can_lose(Part.PILOTING) else ())
    if target.stance is Stance.DEFENSIVE:
        return Harm((Part.SHIELD,) * (2 if grade else 1))
    worn = (Part.SHIELD,) * worn_by(rules, sixes)
    if not grade or STUN in weapon.tags:
        return Harm(worn, stun=grade > 0)
    rule = crits(rules)
    critical = grade >= 2 and (rule == "damage" or (rule == "structure" and target.kind is not Kind.INFANTRY))
    armor = (2 if grade == 2 else max(2, target.armor)) if critical and rule == "damage" else 1
    return Harm(
        (*worn, *(Part.ARMOR,) * armor),
        STUN_DAMAGE in weapon.tags,
        critical,
        critical and rule == "structure",
    )


def broken_part(target: Unit, face: int) -> Part:
    """For a face of the structure table other than `BREAKS_WEAPON` and `STUNS`."""
    part = {1: Part.PILOTING, 2: Part.THRUSTERS, 3: Part.SHIELD}.get(face, Part.ARMOR)
    return part if target.can_lose(part) else Part.ARMOR


def with_broken_weapon(target: Unit, index: int) -> Unit | None:
    """None if the weapon is at its floor, or there is none, and the armor pays."""
    dice = target.weapons[index].dice if target.weapons else 0
    return target.with_weapon(index, dice=dice - 1) if dice > 1 else None


def exposed_items(unit: Unit, part: Part) -> list[int]:
    """Offensive items that each get a roll to take a die's loss."""
    return [n for n, item in enumerate(unit.gear) if part is Part.ARMOR and item.in_use and item.dice]


def guarding_items(unit: Unit, part: Part) -> list[int]:
    return [
        n for n, item in enumerate(unit.gear) if item.works_as(GearKind.DEFENSIVE) and item.guards is part
    ]


def shoots_alone(rules: Sequence[str], item: Item) -> bool:
    return item.dice > 0 and (item.drone or (item.kind is GearKind.SPECIAL and HANDY_GEAR in rules))


def boosting_items(rules: Sequence[str], unit: Unit, attack: Task) -> list[int]:
    """Those that could help its next roll. None helps twice in one attack, or helps itself."""
    weapon = weapon_of(unit, attack)
    return [
        index
        for index, item in enumerate(unit.gear)
        if index not in (attack.drone, attack.aid) and (BLIND not in weapon.tags or HANDY_GEAR in rules)
        if (item.works_as(GearKind.OFFENSIVE) and not item.drone and not item.in_use)
        or (item.works_as(GearKind.AMMUNITION) and weapon.ranged)
    ]
