"""The pilot's advantages and disadvantages, at the source's prices."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

# The pilot's own. What the traits don't use goes to the mecha, and what they lack comes from it.
PILOT_POINTS = 2
DEBT_A_LEVEL = 10_000


class Trait(StrEnum):
    GARAGE = "garage"
    GENIUS = "genius"
    DEBT = "debt"
    ENEMY = "enemy"


class Terms(NamedTuple):
    """`points` is the price of each level, from 0."""

    name: str
    points: tuple[int, ...]
    icon: str


TERMS = {
    Trait.GARAGE: Terms("Garage", (0, 2, 4, 6), "house"),
    Trait.GENIUS: Terms("Mechanical genius", (0, 1, 2, 3, 4, 5), "tools"),
    Trait.DEBT: Terms("Debt", (0, -1, -2, -3), "coin"),
    Trait.ENEMY: Terms("Enemy", (0, -2, -4, -8), "traps"),
}
USUAL_TRAITS = {Trait.GARAGE: 1, Trait.GENIUS: 2, Trait.DEBT: 0, Trait.ENEMY: 1}
# The battles that an enemy of each level turns up in.
ENEMY_BATTLES = ((), (4,), (3, 6), (2, 4, 6, 7))
# From this battle on, a collector joins the foes until the debt is paid.
DEBT_DUE = 3


def price_of(traits: Mapping[Trait, int]) -> int:
    return sum(TERMS[trait].points[level] for trait, level in traits.items())
