"""A big handful of real dice, typed in as how many there are of each face that counts."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from game.engine.rulebook import Dice, Roll
from game.hexes.board import Board
from game.ui.battle.input_mode import InputMode
from game.ui.battle.view import Chip, Note, View
from game.ui.draw.colours import BAD, DIM, TEXT
from game.ui.keys import Key

_MOST_TYPED = 8


def faces_to_count(roll: Roll) -> range:
    """From the highest down. None, unless counting is quicker than typing each die."""
    return range(roll.sides, roll.needs - 1, -1) if roll.needs and roll.dice > _MOST_TYPED else range(0)


def tallied(roll: Roll, counts: Sequence[int]) -> Dice:
    """The dice that were not counted go down as ones."""
    good = [face for face, count in zip(faces_to_count(roll), counts, strict=True) for _ in range(count)]
    return (*good, *[1] * (roll.dice - len(good)))


class FaceCounts(InputMode):
    """`spare` is the game's own roll."""

    def __init__(self, board: Board, view: View, roll: Roll, who: str, what_for: str, spare: Dice) -> None:
        super().__init__(board)
        self._view, self._roll, self._spare = view, roll, spare
        self._asked = f"{who}, roll {roll.dice} dice {what_for}."
        self._counts: list[int] = []
        self._typed, self._refused = 0, ""

    def _digit(self, digit: int) -> None:
        count, left = 10 * self._typed + digit, self._roll.dice - sum(self._counts)
        self._typed, self._refused = (count, "") if count <= left else (0, f"Only {left} dice are left.")

    def _next(self) -> None:
        self._counts.append(self._typed)
        self._typed, self._refused = 0, ""
        if len(self._counts) == len(faces_to_count(self._roll)):
            self.give(tallied(self._roll, self._counts))

    def _take_back(self) -> None:
        self._typed = self._counts.pop() if self._counts and not self._typed else self._typed // 10

    def planning(self) -> View:
        faces = faces_to_count(self._roll)
        face, roll_them = faces[min(len(self._counts), len(faces) - 1)], partial(self.give, self._spare)
        digits = [Chip(f"{digit:2} ", partial(self._digit, digit)) for digit in range(10)]
        return evolve(
            self._view,
            prompt=f"{self._asked} Count the {face}s. Too many? Press R.",
            side=self._roll.side,
            notes=(
                *(Note(f"{face}s: {count}", DIM) for face, count in zip(faces, self._counts, strict=False)),
                Note(self._refused or f"How many {face}s? {self._typed}_", BAD if self._refused else TEXT),
            ),
            chips=(
                tuple(digits[:5]),
                tuple(digits[5:]),
                (Chip(" Roll for me ", roll_them),),
                (Chip("Next", self._next, main=True),),
            ),
            keys=(
                *(Key(str(digit), "", partial(self._digit, digit)) for digit in range(10)),
                Key("enter", "next", self._next),
                Key("backspace", "oops", self._take_back),
                Key("r", "roll for me", roll_them),
            ),
        )
