"""Typing in dice that were rolled on the table."""

from functools import partial

from attrs import evolve

from game.engine.rulebook import Dice, Roll
from game.hexes.board import Board
from game.ui.battle.input_mode import InputMode
from game.ui.battle.plan_words import at_least
from game.ui.battle.view import Chip, Die, Note, Pool, View
from game.ui.draw.colours import BAD
from game.ui.keys import Key

_CHIPS_A_ROW = 6


class RealDice(InputMode):
    """One key a die. Where 1 could be the start of 12, Space ends it. `spare` is the game's own roll."""

    def __init__(self, board: Board, view: View, roll: Roll, who: str, what_for: str, spare: Dice) -> None:
        super().__init__(board)
        self._view, self._roll, self._who, self._what_for, self._spare = view, roll, who, what_for, spare
        self._faces: list[int] = []
        self._begun, self._refused = 0, ""

    def _rolled(self, face: int) -> None:
        self._faces.append(face)
        self._begun, self._refused = 0, ""
        if len(self._faces) == self._roll.dice:
            self.give(tuple(self._faces))

    def _typed(self, digit: int) -> None:
        face, sides = 10 * self._begun + digit, self._roll.sides
        if not 1 <= face <= sides:
            self._begun, self._refused = 0, f"No {face} on this die. Type 1 to {sides}."
        elif 10 * face <= sides:
            self._begun, self._refused = face, ""
        else:
            self._rolled(face)

    def _take_back(self) -> None:
        if not self._begun:
            self._faces.pop()
        self._begun = 0

    def _keys(self) -> list[Key]:
        roll, begun = self._roll, self._begun
        digits = range(1, roll.sides + 1) if roll.sides < 10 else range(10)
        keys = [
            Key(str(digit), "the die" if roll.sides < 10 else "", partial(self._typed, digit))
            for digit in digits
        ]
        if begun:
            done = partial(self._rolled, begun)
            keys += [Key("space", f"just {begun}", done), Key("enter", "", done)]
        if begun or self._faces:
            keys.append(Key("backspace", "oops", self._take_back))
        if roll.dice > 1:
            rest = partial(self.give, (*self._faces, *self._spare[len(self._faces) :]))
            keys.append(Key("r", "roll the rest", rest))
        return keys

    def planning(self) -> View:
        roll, faces = self._roll, self._faces
        kind = "" if roll.sides == 6 else f"{roll.sides}-sided "
        needs = f"Needs {at_least(roll.needs, roll.sides)}" if roll.needs else ""
        if roll.dice == 1:
            asked = f"roll a {kind}die {self._what_for}. Press its number."
            view = evolve(self._view, dice=(Die(needs, 0, sides=roll.sides),), pools=())
        else:
            asked = f"roll {roll.dice} {kind}dice {self._what_for}. Press their numbers."
            waiting = (*faces, *[0] * (roll.dice - len(faces)))
            caption = f"Die {len(faces) + 1} of {roll.dice}. {needs}".strip()
            view = evolve(self._view, dice=(), pools=(Pool(caption, waiting, roll.sides),))
        chips = [Chip(f"{face:2} ", partial(self._rolled, face)) for face in range(1, roll.sides + 1)]
        question = "What did you roll?" + " For 10, press 1 then 0." * (roll.sides >= 10)
        typing = f"{self._begun}_ (Space if that's all)" if self._begun else question
        return evolve(
            view,
            prompt=f"{self._who}, {asked}",
            side=roll.side,
            notes=(Note(self._refused, BAD) if self._refused else Note(typing),),
            chips=tuple(tuple(chips[at : at + _CHIPS_A_ROW]) for at in range(0, len(chips), _CHIPS_A_ROW)),
            keys=tuple(self._keys()),
        )
