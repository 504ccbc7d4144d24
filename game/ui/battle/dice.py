"""Dice as pictures."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from game.ui.battle.view import Die, View
from game.ui.draw.canvas import Canvas, Sprite, clip
from game.ui.draw.colours import BAD, DIM, GOOD, NIGHT, TEXT, WHITE

TRAY_HIGH = 6
# Pips on a three by three grid, numbered in reading order. Face 0 is a die that is yet to be rolled.
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568")


def _sprite(face: int) -> Sprite:
    pips = {(1 + 2 * (int(pip) % 3), 1 + 2 * (int(pip) // 3)) for pip in _PIPS[face]}
    return [[NIGHT if (x, y) in pips else WHITE for x in range(7)] for y in range(7)]


def draw_tray(canvas: Canvas, y: int, dice: Sequence[Die]) -> None:
    """The latest dice that fit."""
    shown = dice[-((canvas.width - 1) // 10) :]
    room = (canvas.width - 1) // len(shown)
    for number, die in enumerate(shown):
        middle = 1 + room * number + room // 2
        canvas.centre(middle, y, clip(die.caption, room - 1), DIM)
        canvas.paint(middle - 3, y + 1, _sprite(die.face))
        if not die.face:
            canvas.write(middle, y + 2, "?", NIGHT, bold=True)
        if die.verdict:
            paper = TEXT if die.good is None else GOOD if die.good else BAD
            canvas.centre(middle, y + 5, f" {die.verdict} ", NIGHT, paper, True)


def tumble(view: View, die: Die) -> Iterator[tuple[View, float]]:
    """A die falling beside those already in the view. The faces on the way are only for show."""
    for turn in (3, 5, 2, 4):
        yield evolve(view, dice=(*view.dice, Die(die.caption, (die.face + turn - 1) % 6 + 1))), 0.06
