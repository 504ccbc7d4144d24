"""Every state that an attack can leave a target in, with its chance. The target uses its guards if it can."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import chain
from math import prod
from typing import NamedTuple

from attrs import evolve

from game.engine.rulebook import FACES
from game.rules.risus.chances import at_least, beats, grades
from game.rules.risus.harm import (
    BREAKS_WEAPON,
    GEAR_SAVE,
    STUNS,
    Harm,
    broken_part,
    can_harm,
    exposed_items,
    guarding_items,
    harm_of,
    with_broken_weapon,
)
from game.rules.risus.moves import Purpose
from game.rules.risus.pools import Pool, Pools, dodge_pools, soak_pools
from game.rules.risus.state import Part, Unit, Weapon

# Work is counted, never timed, so every machine gives the same odds. A unit of it is a microsecond or two.
_GRADE_WORK, _LOSS_WORK, _BRANCH_WORK = 3, 12, 2
# The structure table is about as much work as this many losses.
_STRUCTURE_LOSSES = 10


class Fate(NamedTuple):
    """`damage` counts the armor dice knocked off, with any that gear took in their place."""

    unit: Unit
    damage: int = 0


Fates = dict[Fate, float]
Branches = Iterable[tuple[Fate, float]]


class Shot(NamedTuple):
    """The attacker's side of one attack. With no `hit` pools, it has hit already."""

    rules: tuple[str, ...]
    weapon: Weapon
    hit: Pools
    damage: Pools

    def chance_to_hit(self, target: Unit) -> float:
        return beats(self.hit, dodge_pools(self.rules, target)) if self.hit else 1.0


@lru_cache(maxsize=8192)
def _one_copy(unit: Unit) -> Unit:
    """A salvo reaches the same unit by many roads, and one object is quick to compare with itself."""
    return unit


def _then(fates: Fates, branches: Callable[[Unit], Branches]) -> Fates:
    after: Fates = defaultdict(float)
    for fate, chance in fates.items():
        for (unit, damage), share in branches(fate.unit) if fate.unit.active else [(Fate(fate.unit), 1.0)]:
            after[Fate(unit, fate.damage + damage)] += chance * share
    return dict(after)


def _lose(unit: Unit, part: Part) -> Iterator[tuple[Fate, float]]:
    if not unit.can_lose(part):
        yield Fate(unit), 1.0
        return
    damage, left, save = int(part is Part.ARMOR), 1.0, at_least((Pool(Purpose.GEAR, 1),), GEAR_SAVE)
    for index in exposed_items(unit, part):
        yield Fate(unit.drained(index), damage), left * save
        left *= 1 - save
    guards = guarding_items(unit, part)
    yield Fate(unit.drained(guards[0]) if guards else unit.changed(part, -1), damage), left


def _stun(unit: Unit) -> Branches:
    return [(Fate(evolve(unit, stunned=True)), 1.0)]


@lru_cache(maxsize=8192)
def _structure(unit: Unit) -> Branches:
    found: Fates = defaultdict(float)
    for face in FACES:
        ways: list[Branches]
        if face == BREAKS_WEAPON:
            broken = (with_broken_weapon(unit, index) for index in range(len(unit.weapons) or 1))
            ways = [[(Fate(hurt), 1.0)] if hurt else _lose(unit, Part.ARMOR) for hurt in broken]
        else:
            ways = [_stun(unit) if face == STUNS else _lose(unit, broken_part(unit, face))]
        for fate, chance in chain(*ways):
            found[fate] += chance / len(ways) / len(FACES)
    return tuple(found.items())


@lru_cache(maxsize=8192)
def _harmed(unit: Unit, harm: Harm) -> Fates:
    fates = {Fate(unit): 1.0}
    for part in harm.losses:
        fates = _then(fates, partial(_lose, part=part))
    if harm.stun:
        fates = _then(fates, _stun)
    return _then(fates, _structure) if harm.structure else fates


@lru_cache(maxsize=8192)
def _harms(shot: Shot, target: Unit) -> dict[Harm, float]:
    harms: dict[Harm, float] = defaultdict(float)
    for (grade, sixes), chance in grades(shot.damage, *soak_pools(shot.rules, target, shot.weapon)).items():
        harms[harm_of(shot.rules, shot.weapon, target, grade, sixes)] += chance
    return harms


@lru_cache(maxsize=8192)
def _shot_at(shot: Shot, target: Unit) -> tuple[tuple[Fate, float], ...]:
    hit = shot.chance_to_hit(target) if can_harm(shot.weapon, target) else 0.0
    fates: Fates = defaultdict(float, {Fate(target): 1 - hit})
    for harm, chance in _harms(shot, target).items():
        for fate, share in _harmed(target, harm).items():
            fates[fate] += hit * chance * share
    return tuple(
        (Fate(_one_copy(unit), lost), chance) for (unit, lost), chance in fates.items() if chance > 0
    )


def _grading_work(own: Pool, shield: Pool) -> int:
    return _GRADE_WORK * ((len(FACES) - 1) * own.dice + 1) * (shield.dice + 1)


@lru_cache(maxsize=8192)
def _harming_work(shot: Shot, target: Unit) -> int:
    exposed, losses = [target.gear[index].dice for index in exposed_items(target, Part.ARMOR)], 0
    for harm in _harms(shot, target):
        armor = harm.losses.count(Part.ARMOR) + harm.structure
        ways = prod(1 + min(dice, armor) for dice in exposed)
        losses += (1 + len(harm.losses) + _STRUCTURE_LOSSES * harm.structure) * ways
    return _LOSS_WORK * losses


class _Followed(NamedTuple):
    """A volley so far: the `work` that is left, and the units that it has paid for."""

    fates: Fates
    work: int
    paid: frozenset[Unit] = frozenset()


@lru_cache(maxsize=4096)
def _followed(shot: Shot, target: Unit, shots: int, work: int) -> _Followed | None:
    """A sum is paid for even if it is remembered, so that no answer depends on earlier questions."""
    if not shots:
        return _Followed({Fate(target): 1.0}, work)
    if not (before := _followed(shot, target, shots - 1, work)):
        return None
    standing = [fate.unit for fate in before.fates if fate.unit.active]
    new = set(standing) - before.paid
    pools, known = (
        {soak_pools(shot.rules, unit, shot.weapon) for unit in units} for units in (new, before.paid)
    )
    if (left := before.work - sum(_grading_work(*pair) for pair in pools - known)) < 0:
        return None
    for unit in new:
        if (left := left - _harming_work(shot, unit)) < 0:
            return None
    left -= _BRANCH_WORK * (len(before.fates) + sum(len(_shot_at(shot, unit)) for unit in standing))
    if left < 0:
        return None
    return _Followed(_then(before.fates, partial(_shot_at, shot)), left, before.paid | new)


def fates(shot: Shot, target: Unit, shots: int, work: int) -> Fates | None:
    """None if that would take more than this much `work`. The result is shared, so don't change it."""
    followed = _followed(shot, target, shots, work)
    return followed.fates if followed else None
