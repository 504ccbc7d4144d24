"""Giving out the cards and designs that a scenario left open."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from game.engine.data import Data
from game.engine.rng import Item, Rng
from game.engine.rulebook import Rulebook


class Dealing(StrEnum):
    ROLLED = "rolled"
    DEALT = "dealt"
    # The screen lets each player change a rolled hand.
    PICKED = "picked"


class Dealer:
    """A deck has one of each, and is shuffled again when it runs out. If `mirrored`, each side has a copy."""

    def __init__(self, rulebook: Rulebook, dealing: Dealing, seed: int, mirrored: bool) -> None:
        self._rulebook, self._dealing, self._seed, self._mirrored = rulebook, dealing, seed, mirrored
        self._decks: dict[tuple[object, ...], tuple[Rng, list[Any]]] = {}

    def card(self, kind: str, side: int) -> str:
        return self._draw(kind, self._rulebook.decks[kind], side)

    def design(self, stock: Sequence[Data], side: int) -> Data:
        return self._draw("design", stock, side)

    def _draw(self, kind: str, items: Sequence[Item], side: int) -> Item:
        deck = kind, tuple(items), side if self._mirrored else None
        rng, left = self._decks.setdefault(deck, (Rng(self._seed, "cards", kind), []))
        if not left:
            left += rng.shuffled(items) if self._dealing is Dealing.DEALT else [rng.pick(items)]
        drawn: Item = left.pop(0)
        return drawn
