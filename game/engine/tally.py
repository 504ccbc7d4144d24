"""Each side's dice, and its damage against what the odds promised."""

from collections import Counter
from typing import Any

from attrs import define, field

from game.engine.match import Match
from game.engine.rulebook import Move


@define
class Tally:
    faces: Counter[int] = field(factory=Counter)
    dealt: int = 0
    expected: float = 0.0


def tally(match: Match[Any]) -> dict[int, Tally]:
    sides = {side: Tally() for side in range(1, len(match.setup.sides) + 1)}
    for turn in match.turns:
        if not isinstance(turn.answer, Move):
            sides[turn.ask.side].faces.update(turn.answer)
        for side, dealt, expected in match.rulebook.damage(turn.before, turn.events):
            sides[side].dealt += dealt
            sides[side].expected += expected
    return sides
