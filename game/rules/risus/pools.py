"""Which dice each side of a contest rolls. The steps roll these pools, and the odds count them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.design import FAIR
from game.engine.rulebook import Dice
from game.rules.risus.moves import Purpose
from game.rules.risus.state import BLIND, Kind, Stance, Task, Unit, Weapon

SIX = 6
# Under `fair`, armor above this is heavy: it gets in the way of a dodge, and is no help up close.
LIGHT_ARMOR = 2


class Pool(NamedTuple):
    purpose: Purpose
    dice: int
    helps: bool = False

    def score(self, faces: Dice) -> int:
        return SIX * faces.count(SIX) if self.helps else sum(faces)


Pools = tuple[Pool, ...]


def to_beat(against: int) -> int:
    """The least total that wins a contest."""
    return against + 1


def uncapped(unit: Unit, skill: int | None = None) -> int:
    """Piloting, or another skill, before handling and the place have their say."""
    skill = skill or unit.piloting
    return skill if unit.flight_kit or unit.kind is Kind.INFANTRY else (skill + 1) // 2


def pilot_dice(unit: Unit, shooting: bool = False) -> int:
    skill = uncapped(unit, unit.gunnery if shooting else None)
    return max(1, min(skill, unit.handling or skill) - unit.penalty)


def weapon_of(unit: Unit, attack: Task) -> Weapon:
    if attack.drone is not None:
        drone = unit.gear[attack.drone]
        return Weapon(drone.label, drone.dice, ranged=True)
    assert attack.weapon is not None
    return unit.weapons[attack.weapon]


def heavy_armor(rules: Sequence[str], unit: Unit) -> int:
    """Infantry's numbers weigh nobody down."""
    return max(0, unit.armor - LIGHT_ARMOR) if FAIR in rules and unit.kind is not Kind.INFANTRY else 0


def _help(unit: Unit, item: int | None) -> Pools:
    return () if item is None else (Pool(Purpose.BOOST, unit.gear[item].dice, helps=True),)


def hit_pools(unit: Unit, attack: Task) -> Pools:
    weapon = weapon_of(unit, attack)
    dice = pilot_dice(unit, weapon.ranged) if attack.drone is None else weapon.dice
    return Pool(Purpose.HIT, max(1, dice - attack.hurried)), *_help(unit, attack.aid)


def dodge_pools(rules: Sequence[str], target: Unit) -> Pools:
    thrusters = Pool(Purpose.THRUSTERS, target.thrusters, helps=target.stance is not Stance.EVASIVE)
    return Pool(Purpose.DODGE, max(1, pilot_dice(target) - heavy_armor(rules, target))), thrusters


def damage_pools(unit: Unit, attack: Task) -> Pools:
    weapon = weapon_of(unit, attack)
    own = Pool(Purpose.BLIND if BLIND in weapon.tags else Purpose.DAMAGE, weapon.dice)
    return own, *_help(unit, attack.boost)


def soak_pools(rules: Sequence[str], target: Unit, weapon: Weapon) -> tuple[Pool, Pool]:
    """What stands up to a hit, and the shield dice that help it."""
    if BLIND in weapon.tags:
        return Pool(Purpose.PILOTING, uncapped(target)), Pool(Purpose.SHIELD, 0, helps=True)
    if target.stance is Stance.DEFENSIVE:
        return Pool(Purpose.SHIELD, target.shield), Pool(Purpose.SHIELD, 0, helps=True)
    armor = target.armor - (0 if weapon.ranged else heavy_armor(rules, target))
    return Pool(Purpose.ARMOR, armor), Pool(Purpose.SHIELD, target.shield, helps=True)
