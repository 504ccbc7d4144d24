"""A unit's rating: how long it lasts and how hard it hits, against a mecha in the middle of the stock."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import log
from statistics import fmean

from attrs import evolve

from game.engine.data import Data
from game.engine.design import FAIR
from game.engine.rating import Formula, Terms, rating_of
from game.engine.setup import MOST_HP, NOWHERE, Placed
from game.hexes.coords import Facing
from game.rules.risus.actions import SALVO_CAP, is_hurried
from game.rules.risus.building import build
from game.rules.risus.chances import bell
from game.rules.risus.harm import boosting_items, does_damage, shoots_alone
from game.rules.risus.moves import Purpose
from game.rules.risus.pools import Pool, Pools, damage_pools, dodge_pools, hit_pools, soak_pools, weapon_of
from game.rules.risus.state import BLIND, MISSILE, STUN_DAMAGE, GearKind, Part, Step, Task, Unit

USUAL_FORMULA = Formula({"lasts": 1.213, "damage": 1.662, "reach": 0.606, "dazzle": 1.492}, -1.327)
FAIR_FORMULA = Formula({"lasts": 1.319, "damage": 1.973, "reach": 0.782, "dazzle": 1.881}, -1.319)
RIVAL = Data(
    {
        "name": "Rival",
        "armor": 2,
        "thrusters": 2,
        "shield": 1,
        "weapons": [{"name": "Gun", "dice": 4, "ammo": 3}, {"name": "Blade", "dice": 3}],
    }
)
GUN, BLADE = range(2)
# A duel is about this many turns long.
TURNS = 6
# Added to the rival's hits a turn, and to its own: a tiny chance is as good as none, and may still draw.
LUCK, NUISANCE = 0.03, 0.1
# A stun earns back this share of an attack.
STUN_WORTH = 0.4


def _sane(table: Data) -> Data:
    """A design in the workshop may have any numbers."""
    ranks = {key: min(max(0, value), MOST_HP) for key, value in table.items() if isinstance(value, int)}
    weapons = [_sane(weapon) for weapon in table.get("weapons", ())]
    return Data({**table, **ranks, "weapons": weapons})


@lru_cache(maxsize=256)
def _unit(design: Data | None, extras: Data, rules: tuple[str, ...]) -> Unit:
    placed = Placed(1, NOWHERE, Facing.N, {}, design=design and _sane(design), extras=extras)
    return build("A", placed, rules)


def _wins(ours: Pools, theirs: Pools) -> float:
    return bell(ours).minus(bell(theirs)).at_least(1)


def _lands(rules: Sequence[str], unit: Unit, attack: Task, target: Unit) -> float:
    """The chance of winning both of an attack's contests."""
    soak = soak_pools(rules, target, weapon_of(unit, attack))
    return _wins(hit_pools(unit, attack), dodge_pools(rules, target)) * _wins(
        damage_pools(unit, attack), soak
    )


def _lasts(rules: Sequence[str], unit: Unit, rival: Unit, weapon: int) -> float:
    """The rival's attacks that it takes to knock it out."""
    spare = sum(
        item.dice * (item.guards is Part.ARMOR or item.works_as(GearKind.HEALING) / 2) for item in unit.gear
    )
    attack = Task(Step.HIT, weapon=weapon)
    worn = (unit.changed(Part.ARMOR, -lost) for lost in range(unit.armor))
    each = [1 / (LUCK + _lands(rules, rival, attack, target)) for target in worn]
    return sum(each) + spare * each[0]


def _attacks(rules: Sequence[str], unit: Unit) -> Iterator[Task]:
    """Each with any gear that can help it every turn."""
    armed = (Task(Step.HIT, weapon=index) for index, weapon in enumerate(unit.weapons) if weapon.loaded)
    alone = (Task(Step.HIT, drone=index) for index, item in enumerate(unit.gear) if shoots_alone(rules, item))
    for attack in (*armed, *alone):
        items = boosting_items(rules, unit, attack)
        lasting = (index for index in items if unit.gear[index].kind is not GearKind.AMMUNITION)
        yield evolve(attack, boost=next(lasting, None))


def _turns(rules: Sequence[str], unit: Unit, attack: Task, rival: Unit, salvo: bool) -> list[float]:
    """The hits that land in each turn of using it, until it is empty."""
    weapon = weapon_of(unit, attack)
    shots = (weapon.ammo or 1) if salvo and MISSILE in weapon.tags else 1
    shots = min(shots, SALVO_CAP) if "salvo-cap" in rules else shots
    each = _lands(rules, unit, evolve(attack, hurried=is_hurried(rules, shots)), rival)
    each *= 1 + STUN_WORTH * (STUN_DAMAGE in weapon.tags)
    return [each * shots] * min(TURNS, (weapon.ammo or TURNS) // shots)


def _shooting(rules: Sequence[str], unit: Unit, guns: Sequence[Task], rival: Unit) -> float:
    """The hits that it lands before it is locked, firing its missiles singly or together."""
    thrusters = (Pool(Purpose.RESIST, unit.thrusters),)
    free = 0.0 if FAIR in rules else 1 - _wins((Pool(Purpose.CLOSE_IN, rival.thrusters),), thrusters)
    # Half of the stock would rather shoot than close in.
    stays, totals = (1 + free) / 2, []
    for salvo in (False, True):
        turns = sorted(
            (hits for gun in guns for hits in _turns(rules, unit, gun, rival, salvo)), reverse=True
        )
        totals.append(sum(hits * stays ** max(0, turn - 1) for turn, hits in enumerate(turns[:TURNS])))
    return max(totals)


def _terms(unit: Unit, rules: tuple[str, ...]) -> Terms:
    rival = _unit(RIVAL, Data(), rules)
    armed = {attack: weapon_of(unit, attack) for attack in _attacks(rules, unit)}
    hurting = [attack for attack, weapon in armed.items() if does_damage(weapon)]
    blades = (attack for attack in hurting if not armed[attack].ranged)
    blow = max((_turns(rules, unit, blade, rival, False)[0] for blade in blades), default=0.0)
    shots = _shooting(rules, unit, [attack for attack in hurting if armed[attack].ranged], rival)
    dazzlers = [attack for attack, weapon in armed.items() if BLIND in weapon.tags and weapon.ranged]
    reach = _wins((Pool(Purpose.CLOSE_IN, unit.thrusters),), (Pool(Purpose.RESIST, 1),)) * bool(
        unit.thrusters
    )
    # Under `fair` anyone can be caught, so it is the blade that counts.
    threats = (BLADE,) if FAIR in rules else (GUN, BLADE)
    return {
        "lasts": fmean(log(_lasts(rules, unit, rival, weapon)) for weapon in threats),
        "damage": log(NUISANCE + blow + shots * 2 / TURNS),
        "reach": reach,
        "dazzle": log(1 + _shooting(rules, unit, dazzlers, rival)),
    }


class RisusRater:
    steepness = 3.0
    adds_up = True

    def terms(self, design: Data, rules: Sequence[str]) -> Terms:
        return _terms(_unit(design, Data(), tuple(rules)), tuple(rules))

    def rate(self, design: Data | None, extras: Data, rules: Sequence[str]) -> int:
        if design is None and "infantry" not in extras:
            return 0
        unit = _unit(design, extras, tuple(rules))
        if not any(does_damage(weapon_of(unit, attack)) for attack in _attacks(rules, unit)):
            return 0
        formula = FAIR_FORMULA if FAIR in rules else USUAL_FORMULA
        return rating_of(formula.log_odds(_terms(unit, tuple(rules))), self.steepness)

    def health(self, design: Data | None, extras: Data) -> int:
        return _unit(design, extras, ()).full.armor
