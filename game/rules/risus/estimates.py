"""What a volley is likely to do, when there are too many ways to follow one by one.

Only the dice that the target must lose to go out are followed: its `step` is how many of them are gone. Its
other ranks are taken at their average, and totals are taken to fall on a bell curve.
"""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from game.engine.chances import Bell
from game.engine.rulebook import FACES
from game.rules.risus.chances import bell, totals
from game.rules.risus.design import MOST_DICE
from game.rules.risus.fates import Shot
from game.rules.risus.harm import (
    BREAKS_WEAPON,
    STUNS,
    broken_part,
    can_harm,
    exposed_items,
    guarding_items,
    harm_of,
    with_broken_weapon,
    worn_by,
)
from game.rules.risus.moves import Purpose
from game.rules.risus.pools import SIX, Pool, dodge_pools, soak_pools
from game.rules.risus.state import BLIND, Part, Stance, Unit

# A step that is less likely than this is lumped with the likeliest.
_RARE = 1e-4
# The work of following one shot, and each step through it, as `fates` counts work.
_SHOT_WORK, _STEP_WORK = 30, 6
# Once the work is spent, shots are taken in bursts of this part of those fired so far.
_BURST = 1 / 2
# Volleys are followed to one of these lengths, so that all the salvos of a weapon share their sums.
_LENGTHS = (1, 6, MOST_DICE)


class Estimate(NamedTuple):
    """`lost` has the chance of each number of armor dice knocked off. The rest are as in a `Forecast`."""

    lost: dict[int, float]
    out: float = 0.0
    stun: float = 0.0
    blind: float = 0.0
    shield: float = 0.0


class _Blow(NamedTuple):
    """What a hit of one grade does: the steps that it costs, and the chances of what else it may do."""

    steps: int
    one_more: float
    stun: float
    piloting: float
    thrusters: float
    shield: float


@lru_cache(maxsize=4096)
def _grades(damage: Bell, own: int, shield: int) -> tuple[float, ...]:
    against = bell((Pool(Purpose.ARMOR, own), Pool(Purpose.SHIELD, shield, helps=True)))
    win = damage.minus(against).at_least(1)
    double = min(win, damage.minus(against.times(2)).at_least(0))
    treble = min(double, damage.minus(against.times(3)).at_least(0))
    return 1 - win, win - double, double - treble, treble


@lru_cache(maxsize=1024)
def _wear(rules: tuple[str, ...], shield: int) -> float:
    rolls = totals((Pool(Purpose.SHIELD, shield, helps=True),))
    return sum(chance * worn_by(rules, total // SIX) for total, chance in rolls.items())


def _blows(shot: Shot, target: Unit, part: Part) -> list[_Blow]:
    """For each grade, on the steps that are dice of `part`."""
    broken = [broken_part(target, face) for face in FACES if face not in (BREAKS_WEAPON, STUNS)]
    floors = [not with_broken_weapon(target, index) for index in range(len(target.weapons) or 1)]
    unbreakable = sum(floors) / len(floors)
    found = []
    for grade in range(4):
        harm = harm_of(shot.rules, shot.weapon, target, grade, 0)
        face = harm.structure / len(FACES)
        armor, *others = (
            face * broken.count(other) for other in (Part.ARMOR, Part.PILOTING, Part.THRUSTERS, Part.SHIELD)
        )
        found.append(
            _Blow(harm.losses.count(part), armor + face * unbreakable, 1.0 if harm.stun else face, *others)
        )
    return found


def _around(mean: float, chance: float) -> dict[int, float]:
    """A chance, shared between the two steps beside a mean."""
    step, part = divmod(mean, 1)
    return {int(step): chance * (1 - part), int(step) + 1: chance * part}


def _repeated(moves: dict[int, float], step: int, shots: int) -> dict[int, float]:
    """Several shots like this one: either none of them tells, or they go their average way."""
    stays = moves[step] ** shots
    if stays > 1 - _RARE**2:
        return {step: 1.0}
    far = shots * sum((to - step) * chance for to, chance in moves.items()) / (1 - stays)
    return _around(step + max(1.0, far), 1 - stays) | {step: stays}


class _Volley:
    """The steps are a raised shield's dice, then the gear's, then those of armor or of piloting."""

    def __init__(self, shot: Shot, target: Unit) -> None:
        self._shot, self._target, self._blinds = shot, target, BLIND in shot.weapon.tags
        part = Part.PILOTING if self._blinds else Part.ARMOR
        self._raised = target.shield * (target.stance is Stance.DEFENSIVE and not self._blinds)
        bare = target.changed(Part.SHIELD, -self._raised) if self._raised else target
        guards = sum(target.gear[index].dice for index in guarding_items(target, part))
        self._spare = (
            self._raised + guards + sum(target.gear[index].dice for index in exposed_items(target, part)) // 2
        )
        own, shield = soak_pools(shot.rules, bare, shot.weapon)
        falling = range(target.rank(part) - self._blinds)
        self._dice = [*range(self._raised, 0, -1), *[own.dice] * (self._spare - self._raised)]
        self._dice += [max(1, own.dice - fall) for fall in falling]
        self._blows = _blows(shot, bare, part)
        self._blocked = _blows(shot, target, Part.SHIELD) if self._raised else []
        self._pilot, self._thrusters = dodge_pools(shot.rules, target)
        self._damage, self._hit = bell(shot.damage), bell(shot.hit)
        self._shield = float(shield.dice)
        self._worn = self._piloting_lost = self._thrusters_lost = 0.0
        self._unstunned = self._unblinded = 1.0
        self._ended = 0.0
        self.steps = {0: 1.0} if self._dice and can_harm(shot.weapon, target) else {}

    def _chance_to_hit(self) -> float:
        if not self._shot.hit:
            return 1.0
        lost = self._piloting_lost
        if self._blinds or self._target.unarmored:
            lost += sum(chance * max(0, step - self._spare) for step, chance in self.steps.items()) / sum(
                self.steps.values()
            )
        pilot = max(1, min(self._pilot.dice, round(self._target.piloting - lost)))
        thrusters = max(0, round(self._thrusters.dice - self._thrusters_lost))
        dodge = Pool(Purpose.DODGE, pilot), Pool(Purpose.THRUSTERS, thrusters, self._thrusters.helps)
        return self._hit.minus(bell(dodge)).at_least(1)

    def _moves(self, step: int, hit: float, shield: int, survived: list[float]) -> dict[int, float]:
        """Where one shot leads from a step. It adds the chance of living through each grade to `survived`."""
        moves: dict[int, float] = defaultdict(float, {step: 1 - hit})
        for grade, share in enumerate(_grades(self._damage, self._dice[step], shield)):
            if step < self._raised:
                moves[min(self._raised, step + self._blocked[grade].steps)] += share * hit
            elif share:
                blow = self._blows[grade]
                to, more = step + blow.steps, share * hit * blow.one_more
                moves[to] += share * hit - more
                moves[to + 1] += more
                if to < len(self._dice):
                    fell = more if blow.stun == 1 and to + 1 == len(self._dice) else 0.0
                    survived[grade] += self.steps[step] * (share * hit - fell)
        return moves

    def fire(self, shots: int) -> None:
        hit, shield, end = self._chance_to_hit(), round(self._shield), len(self._dice)
        after: dict[int, float] = defaultdict(float)
        survived = [0.0] * len(self._blows)
        for step, chance in self.steps.items():
            moves = self._moves(step, hit, shield, survived)
            for to, share in (moves if shots == 1 else _repeated(moves, step, shots)).items():
                after[to] += chance * share
        was, wear = sum(self.steps.values()), min(self._shield, shots * hit * _wear(self._shot.rules, shield))
        self._worn, self._shield = self._worn + was * wear, self._shield - wear
        self.steps = {step: chance for step, chance in after.items() if step < end and chance > _RARE}
        left = sum(chance for step, chance in after.items() if step < end) if self.steps else 0.0
        self._ended += was - left
        if self.steps:
            self.steps[max(self.steps, key=after.__getitem__)] += left - sum(self.steps.values())
            self._break_parts([chance / (left if shots == 1 else was) for chance in survived], shots, left)

    def _break_parts(self, grades: list[float], shots: int, left: float) -> None:
        """`grades` has the chance that a survivor took a hit of each grade from one shot."""
        stun = piloting = shield = 0.0
        for share, blow in zip(grades, self._blows, strict=True):
            stun += share * blow.stun
            piloting += share * blow.piloting
            shield += share * blow.shield
            self._thrusters_lost += shots * share * blow.thrusters
        shield = min(self._shield, shots * shield)
        self._worn, self._shield = self._worn + left * shield, self._shield - shield
        self._piloting_lost += shots * piloting
        self._unstunned *= max(0.0, 1 - stun) ** shots
        self._unblinded *= max(0.0, 1 - piloting) ** shots

    def narrow(self) -> None:
        """Of the steps after the first, it keeps only the two beside their average."""
        lower = {step: chance for step, chance in self.steps.items() if step}
        if len(lower) > 2:
            chance = sum(lower.values())
            mean = sum(step * chance for step, chance in lower.items()) / chance
            kept = _around(min(max(1, mean), max(lower)), chance) | {0: self.steps.get(0, 0.0)}
            self.steps = {step: chance for step, chance in kept.items() if chance}

    def so_far(self) -> Estimate:
        if not self.steps and not self._ended:
            return Estimate({0: 1.0})
        steps = {**self.steps, len(self._dice): self._ended}
        if self._blinds:
            dazzled = sum(chance for step, chance in steps.items() if step > self._spare)
            return Estimate({0: 1.0}, blind=dazzled)
        lost: dict[int, float] = defaultdict(float)
        shield, left = self._worn, 1 - self._ended
        for step, chance in steps.items():
            raised = min(step, self._raised)
            lost[step - raised] += chance
            shield += chance * raised
        stun = 0.0 if self._target.stunned else left * (1 - self._unstunned)
        blind = 1 - lost[0] - self._ended if self._target.unarmored else left * (1 - self._unblinded)
        return Estimate(dict(lost), self._ended, stun, max(0.0, blind), shield)


@lru_cache(maxsize=1024)
def _estimates(shot: Shot, target: Unit, shots: int, work: int) -> dict[int, Estimate]:
    """By the shots fired, until there is nothing more that one could do."""
    volley, fired = _Volley(shot, target), 0
    found = {0: volley.so_far()}
    while fired < shots and volley.steps:
        burst = 1
        if (work := work - _SHOT_WORK - _STEP_WORK * len(volley.steps)) < 0:
            volley.narrow()
            burst = max(1, int(fired * _BURST))
        volley.fire(burst)
        fired += burst
        found[fired] = volley.so_far()
    return found


def estimate(shot: Shot, target: Unit, shots: int, work: int) -> Estimate:
    """Once it has done this much `work`, it follows only the average, and several shots at a time."""
    found = _estimates(shot, target, next((length for length in _LENGTHS if length >= shots), shots), work)
    fewer = max(size for size in found if size <= shots)
    more = min((size for size in found if size >= shots), default=fewer)
    if fewer == more:
        return found[fewer]
    one, other, part = found[fewer], found[more], (shots - fewer) / (more - fewer)
    lost = {
        dice: (1 - part) * one.lost.get(dice, 0.0) + part * other.lost.get(dice, 0.0)
        for dice in one.lost | other.lost
    }
    return Estimate(lost, *((1 - part) * a + part * b for a, b in zip(one[1:], other[1:], strict=True)))
