"""Rolling for who goes first. The highest wins, and those who tie roll again."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from game.engine.rulebook import Dice

Roller = TypeVar("Roller")
# The faces that each side or unit has rolled, by its number. Empty until somebody rolls.
Rolls = tuple[Dice, ...]


def faces_of(rolls: Rolls, number: int) -> Dice:
    return rolls[number - 1] if rolls else ()


def by_side(rolls: Rolls, sides: Iterable[int]) -> dict[int, Dice]:
    return {side: faces_of(rolls, side) for side in sides}


def with_roll(rolls: Rolls, rollers: int, number: int, dice: Dice) -> Rolls:
    return tuple(
        faces_of(rolls, roller) + (dice if roller == number else ()) for roller in range(1, rollers + 1)
    )


def still_to_roll(scores: Mapping[Roller, tuple[int, ...]]) -> list[Roller]:
    """Those whom no roll has yet parted from another, in the order that they roll."""
    if unrolled := [one for one, own in scores.items() if not own and len(scores) > 1]:
        return unrolled
    tied = [
        one
        for one, own in scores.items()
        if any(other != one and theirs[: len(own)] == own for other, theirs in scores.items())
    ]
    return sorted(tied, key=lambda one: len(scores[one]))


def highest_first(scores: Mapping[Roller, tuple[int, ...]]) -> tuple[Roller, ...]:
    return tuple(sorted(scores, key=scores.__getitem__, reverse=True))
