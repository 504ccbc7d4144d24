"""What an option costs and what may come of it, for a bot."""

from collections.abc import Iterable, Mapping
from math import prod
from typing import NamedTuple

from game.hexes.coords import Facing, Hex
from game.hexes.ground import Risk


class Detail(NamedTuple):
    """`chance` is that it works, and `damage` the mean with misses counted. A defence has the attack's."""

    cost: Mapping[str, int] = {}
    chance: float = 1.0
    damage: float = 0.0
    # Where a move leads.
    to: Hex | None = None
    facing: Facing | None = None
    estimated: bool = False


def chance_of(needs: int) -> float:
    """That a six-sided die shows this or more."""
    return (7 - needs) / 6


def passing(risks: Iterable[Risk]) -> float:
    """The chance that every roll for the ground goes well."""
    return prod(chance_of(risk.needs) for risk in risks)
