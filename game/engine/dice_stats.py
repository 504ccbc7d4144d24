"""Each side's dice, and its damage against what the odds promised."""

from collections import Counter

from attrs import define, field

from game.engine.match import Match
from game.engine.rulebook import FACES, Move, Roll


@define
class DiceStats:
    """`dice` counts the faces that came up on each kind of die, by its number of sides."""

    dice: dict[int, Counter[int]] = field(factory=dict)
    dealt: int = 0
    expected: float = 0.0

    @property
    def faces(self) -> Counter[int]:
        """Of its six-sided dice."""
        return self.dice.get(len(FACES), Counter())


def dice_stats(match: Match) -> dict[int, DiceStats]:
    sides = {side: DiceStats() for side in range(1, len(match.setup.sides) + 1)}
    for turn in match.turns:
        if isinstance(turn.ask, Roll) and not isinstance(turn.answer, Move):
            sides[turn.ask.side].dice.setdefault(turn.ask.sides, Counter()).update(turn.answer)
        for side, dealt, expected in match.rulebook.damage(turn.before, turn.events):
            sides[side].dealt += dealt
            sides[side].expected += expected
    return sides
