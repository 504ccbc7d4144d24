"""Which attacks can be made, and their odds. The dice are judged by these same odds."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.rulebook import FACES
from game.hexes.coords import Hex
from game.rules.bolly.cards import PUNCH, SPECIALS, WEAPONS, Attack
from game.rules.bolly.state import State, Stride, Unit


class Snag(StrEnum):
    """Why an attack can't be made."""

    RELOADING = "reloading"
    USED_UP = "used-up"
    TOO_FAR = "too-far"
    TOO_CLOSE = "too-close"
    NOT_IN_FRONT = "not-in-front"


class Odds(NamedTuple):
    """The least face that hits, and the damage for each face of the damage die."""

    needs: int
    damage: tuple[int, ...]

    @property
    def chance(self) -> float:
        return chance_of(self.needs)

    @property
    def mean_damage(self) -> float:
        return sum(self.damage) / len(self.damage)

    @property
    def expected(self) -> float:
        return self.chance * self.mean_damage


def chance_of(needs: int) -> float:
    return (len(FACES) + 1 - needs) / len(FACES)


def attacks_of(state: State, unit: Unit) -> list[Attack]:
    """Every attack that the unit has, ready or not."""
    special = SPECIALS[unit.special].attack
    return [WEAPONS[unit.weapon], *([special] if special else []), PUNCH]


def attack_named(state: State, unit: Unit, name: str) -> Attack:
    return next(attack for attack in attacks_of(state, unit) if attack.name == name)


def unready(unit: Unit, attack: Attack, round: int) -> Snag | None:
    if attack.reload and round < unit.ready_in:
        return Snag.RELOADING
    if attack.limited and not unit.uses:
        return Snag.USED_UP
    return None


def aim(state: State, attack: Attack, stride: Stride, target: Hex) -> Odds | Snag:
    """The odds of an attack made from the end of `stride` on whatever stands at `target`."""
    distance = stride.at.distance(target)
    if distance > attack.farthest:
        return Snag.TOO_FAR
    if distance < attack.nearest:
        return Snag.TOO_CLOSE
    if not stride.at.in_arc(stride.facing, target):
        return Snag.NOT_IN_FRONT
    return Odds(attack.needs or distance, attack.damage)


def odds(state: State, unit: Unit, attack: Attack, target: Unit, stride: Stride | None = None) -> Odds | Snag:
    """As things stand, or if the unit had moved as `stride` says."""
    return unready(unit, attack, state.round) or aim(state, attack, stride or unit.stride, target.at)


def open_attacks(state: State, unit: Unit, stride: Stride | None = None) -> list[tuple[Attack, Unit, Odds]]:
    enemies = state.enemies_of(unit)
    return [
        (attack, target, found)
        for attack in attacks_of(state, unit)
        for target in enemies
        if isinstance(found := odds(state, unit, attack, target, stride), Odds)
    ]
