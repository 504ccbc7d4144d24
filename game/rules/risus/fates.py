"""Every state that an attack can leave a target in, with its chance. The target uses its guards if it can."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import chain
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
        return beats(self.hit, dodge_pools(target)) if self.hit else 1.0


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
            broken = (with_broken_weapon(unit, index) for index in range(len(unit.weapons)))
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
def _shot_at(shot: Shot, target: Unit) -> Branches:
    hit = shot.chance_to_hit(target) if can_harm(shot.weapon, target) else 0.0
    fates: Fates = defaultdict(float, {Fate(target): 1 - hit})
    harms: dict[Harm, float] = defaultdict(float)
    for (grade, sixes), chance in grades(shot.damage, *soak_pools(target, shot.weapon)).items():
        harms[harm_of(shot.rules, shot.weapon, target, grade, sixes)] += chance
    for harm, chance in harms.items():
        for fate, share in _harmed(target, harm).items():
            fates[fate] += hit * chance * share
    return tuple(
        (Fate(_one_copy(unit), lost), chance) for (unit, lost), chance in fates.items() if chance > 0
    )


@lru_cache(maxsize=1024)
def fates(shot: Shot, target: Unit, shots: int = 1) -> Fates:
    """The result is shared, so don't change it."""
    before = fates(shot, target, shots - 1) if shots > 1 else {Fate(target): 1.0}
    return _then(before, partial(_shot_at, shot))
