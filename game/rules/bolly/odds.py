"""The odds of an attack, or why it can't be made."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.details import chance_of
from game.rules.bolly.cards import Attack


class Refusal(StrEnum):
    """Why an attack can't be made."""

    RELOADING = "reloading"
    USED_UP = "used-up"
    TOO_FAR = "too-far"
    TOO_CLOSE = "too-close"
    NOT_IN_FRONT = "not-in-front"
    NOT_STRAIGHT_AHEAD = "not-straight-ahead"
    NOT_A_MECHA = "not-a-mecha"
    NOT_A_CRITTER = "not-a-critter"
    HERO_LOCKED = "hero-locked"
    HERO_STAYS = "hero-stays"
    OWN_RIDER = "own-rider"
    WALL_IN_THE_WAY = "wall-in-the-way"
    HILL_IN_THE_WAY = "hill-in-the-way"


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


def odds_at(attack: Attack, distance: int) -> Odds:
    """Of an attack that is in range, with nothing in its way."""
    return Odds(attack.needs or distance, attack.damage)
