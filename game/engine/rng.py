"""Randomness that is the same on every machine and in every version of Python."""

import hashlib
import secrets
from collections.abc import Sequence
from typing import TypeVar

from game.engine.rulebook import Dice

Item = TypeVar("Item")


class Rng:
    """A stream of random numbers, named by a seed and a purpose. No stream reveals another, or the seed."""

    def __init__(self, seed: int, *purpose: str | int) -> None:
        self._key = hashlib.sha256(" ".join(map(str, (seed, *purpose))).encode()).digest()
        self._drawn = 0

    def below(self, limit: int) -> int:
        self._drawn += 1
        digest = hashlib.sha256(self._key + self._drawn.to_bytes(8, "big")).digest()
        # 256 bits leave no bias that could ever be measured.
        return int.from_bytes(digest, "big") % limit

    def fraction(self) -> float:
        return self.below(2**53) / 2**53

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]


def roll(seed: int, number: int, dice: int, sides: int = 6) -> Dice:
    """The faces of a match's `number`th roll. Nothing that a player does can change them."""
    rng = Rng(seed, "dice", number)
    return tuple(1 + rng.below(sides) for _ in range(dice))


def new_seed(secret: bool = False) -> int:
    """Short enough to read out to a friend; or too long for a guest to work out from the dice."""
    return secrets.randbelow(2**53 if secret else 1_000_000)
