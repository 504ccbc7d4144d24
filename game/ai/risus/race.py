"""The turns that one unit would need to knock out another, left to itself."""

from functools import cache, lru_cache
from typing import NamedTuple

from attrs import evolve

from game.engine.rulebook import Move
from game.rules.risus.actions import is_hurried, stands_still
from game.rules.risus.chances import beats, grades
from game.rules.risus.fates import Shot
from game.rules.risus.harm import guarding_items, harm_of, shoots_alone
from game.rules.risus.moves import SHOOT, Purpose
from game.rules.risus.odds import shot_of
from game.rules.risus.pools import Pool, soak_pools
from game.rules.risus.state import LAST_ROUND, MISSILE, Part, State, Step, Task, Unit

NEVER = 3.0 * LAST_ROUND
# About how often the structure table costs one more armor, or as much.
STRUCTURE = 0.4
MOST_SHOTS = 6


class Arm(NamedTuple):
    """`shots` is 0 for a melee weapon."""

    shot: Shot
    shots: int


class Blow(NamedTuple):
    """The chances that an attack costs one armor, that it costs more, and that it stuns."""

    one: float
    more: float
    stun: float

    @property
    def damage(self) -> float:
        return self.one + 2 * self.more


class Turns(NamedTuple):
    """To knock an enemy out: once locked, with one more turn before that, from afar, and with no ammo."""

    locked: float
    nearly: float
    apart: float
    empty: float


class Fighter(NamedTuple):
    """`body` is the unit with only what counts when it is attacked, so that many share their sums."""

    arms: tuple[Arm, ...]
    body: Unit
    guards: int
    # Its thrusters, if it has nothing better to do than close in.
    eager: int
    # It has shots that it must stand still for, so it is easy to catch.
    stands: bool
    # It has thrusters and a melee weapon, so it will come to an enemy that can't move.
    comes: bool


_FIGHTERS: dict[tuple[Unit, tuple[str, ...]], Fighter] = {}
_MOST_FIGHTERS = 8192


@lru_cache(maxsize=4096)
def _shared(body: Unit) -> Unit:
    """Equal bodies become one object, which is quicker to compare."""
    return body


def fighter(state: State, unit: Unit) -> Fighter:
    if found := _FIGHTERS.get((unit, state.rules)):
        return found
    attacks = [
        Task(Step.HIT, unit.letter, weapon=n) for n, weapon in enumerate(unit.weapons) if weapon.loaded
    ]
    shots = [(weapon.ammo or MOST_SHOTS) * weapon.ranged for weapon in unit.weapons if weapon.loaded]
    for index, item in enumerate(unit.gear):
        if shoots_alone(state.rules, item):
            attacks.append(Task(Step.HIT, unit.letter, drone=index))
            shots.append(MOST_SHOTS)
    arms = tuple(Arm(shot_of(state, task), count) for task, count in zip(attacks, shots, strict=True))
    body = evolve(unit, letter="", side=0, weapons=(), gear=(), closing=None)
    body = evolve(body, posed=False, stunned=False, standing=False)
    guards = sum(unit.gear[index].dice for index in guarding_items(unit, Part.ARMOR))
    eager = unit.thrusters if arms and not any(shots) else 0
    stands = stands_still(state.rules, Move(SHOOT)) and any(shots)
    comes = bool(unit.thrusters) and not all(shots)
    if len(_FIGHTERS) >= _MOST_FIGHTERS:
        _FIGHTERS.clear()
    found = _FIGHTERS[unit, state.rules] = Fighter(arms, _shared(body), guards, eager, stands, comes)
    return found


@lru_cache(maxsize=16384)
def _blow(shot: Shot, body: Unit) -> Blow:
    one = more = stun = 0.0
    for (grade, _), chance in grades(shot.damage, *soak_pools(shot.rules, body, shot.weapon)).items():
        if grade:
            harm = harm_of(shot.rules, shot.weapon, body, grade, 0)
            lost = harm.losses.count(Part.ARMOR)
            extra = 1.0 if lost > 1 else STRUCTURE * harm.structure
            one += chance * bool(lost) * (1 - extra)
            more += chance * extra
            stun += chance * harm.stun
    hit = shot.chance_to_hit(body)
    return Blow(hit * one, hit * more, hit * stun)


@lru_cache(maxsize=4096)
def _stripped(body: Unit, guards: int) -> tuple[Unit, ...]:
    """Out of its stance, with 1 armor left, then 2, and so on. A guard's dice come on top."""
    stanceless = evolve(body, stance=None)
    levels = [
        _shared(stanceless.changed(Part.ARMOR, armor - body.armor)) for armor in range(1, body.armor + 1)
    ]
    return (*levels, *levels[-1:] * guards)


def _catches(thrusters: int, against: int) -> float:
    return beats((Pool(Purpose.CLOSE_IN, thrusters),), (Pool(Purpose.RESIST, against),)) if thrusters else 0.0


@lru_cache(maxsize=16384)
def turns_to_beat(
    arms: tuple[Arm, ...], thrusters: int, body: Unit, guards: int, eager: int, meets: bool
) -> Turns:
    """`thrusters` go with the `arms`. The rest are the enemy's. If it `meets`, it takes no chasing."""
    levels = _stripped(body, guards)
    useful = [arm for arm in arms if _blow(arm.shot, levels[0]).damage]
    useful.sort(key=lambda arm: -_blow(arm.shot, levels[-1]).damage)
    blade = next((arm.shot for arm in useful if not arm.shots), None)
    shots = [arm.shot for arm in useful for _ in range(arm.shots)][:MOST_SHOTS]
    # By the armor left. A stun earns its turn back.
    locked = [0.0]
    for left, level in enumerate(levels, 1):
        one, more, stun = _blow(blade, level) if blade else (0.0, 0.0, 0.0)
        spent = 1 - stun * (left > 1) + one * locked[-1] + more * locked[max(0, left - 2)]
        locked.append(min(NEVER, spent / (one + more)) if one + more else NEVER)
    caught = (
        1.0 if eager and shots and stands_still(shots[0].rules, Move(SHOOT)) else _catches(eager, thrusters)
    )
    meet = 1.0 if eager or meets else _catches(thrusters, body.thrusters)
    wait = 1 / meet if meet else NEVER

    @cache
    def apart(left: int, fired: int, caught: float) -> float:
        if left <= 0:
            return 0.0
        closing = locked[left] + (wait if caught < 1 else 0.0)
        if fired == len(shots):
            return min(NEVER, closing)
        one, more, stun = _blow(shots[fired], levels[left - 1])
        # Where a salvo is hurried, these odds hold only for one missile a turn.
        salvo = MISSILE in shots[fired].weapon.tags and not is_hurried(shots[fired].rules, 2)
        salvo = salvo and shots[fired + 1 : fired + 2] == [shots[fired]]
        turns = 0.0 if salvo else 1 - stun * (left > 1)
        for after, chance in ((left, 1 - one - more), (left - 1, one), (max(0, left - 2), more)):
            free = apart(after, fired + 1, caught)
            turns += chance * (free if salvo else free + caught * (locked[after] - free))
        return min(NEVER, closing, turns)

    # A stance wastes part of the next attack.
    def wasted(shot: Shot | None) -> float:
        usual = _blow(shot, levels[-1]).damage if shot and body.stance else 0.0
        return 1 - _blow(shot, body).damage / usual if shot and usual else 0.0

    left, first = len(levels), wasted(shots[0] if shots else None)
    nearly = min(apart(left, 0, 1.0) + first, locked[left] + 1) if shots else locked[left] + 1
    return Turns(
        locked[left] + wasted(blade), nearly, apart(left, 0, caught) + first, apart(left, len(shots), 0.0)
    )
