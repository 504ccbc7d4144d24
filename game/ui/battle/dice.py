"""Dice as pictures."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from game.ui.battle.view import Die, View
from game.ui.draw.canvas import Canvas, Sprite, clip
from game.ui.draw.colours import BAD, DIM, GOOD, LINE, NIGHT, TEXT, WHITE, Colour

TRAY_HIGH = 6
# Pips on a three by three grid, numbered in reading order. Face 0 is a die that is yet to be rolled.
PIPS = ("", "4", "26", "246", "0268", "02468", "023568")


def die_sprite(face: int, ink: Colour = NIGHT, paper: Colour = WHITE) -> Sprite:
    pips = {(1 + 2 * (int(pip) % 3), 1 + 2 * (int(pip) // 3)) for pip in PIPS[face]}
    return [[ink if (x, y) in pips else paper for x in range(7)] for y in range(7)]


def draw_tray(canvas: Canvas, y: int, dice: Sequence[Die]) -> None:
    """The latest dice that fit."""
    shown = dice[-((canvas.width - 1) // 10) :]
    room = (canvas.width - 1) // len(shown)
    for number, die in enumerate(shown):
        middle = 1 + room * number + room // 2
        canvas.centre(middle, y, clip(die.caption, room - 1), DIM)
        canvas.paint(middle - 3, y + 1, die_sprite(die.face if die.sides == 6 else 0))
        if die.sides != 6:
            canvas.centre(middle, y + 3, f"d{die.sides}", LINE)
        if not die.face or die.sides != 6:
            canvas.centre(middle, y + 2, str(die.face or "?"), NIGHT, bold=True)
        draw_verdict(canvas, middle, y + 5, die.verdict, die.good)


def draw_verdict(canvas: Canvas, middle: int, y: int, verdict: str, good: bool | None) -> None:
    if verdict:
        canvas.centre(middle, y, f" {verdict} ", NIGHT, TEXT if good is None else GOOD if good else BAD, True)


def tumble(view: View, die: Die) -> Iterator[tuple[View, float]]:
    """A die falling beside those already in the view. The faces on the way are only for show."""
    for turn in (3, 5, 2, 4):
        falling = Die(die.caption, (die.face + turn - 1) % die.sides + 1, sides=die.sides)
        yield evolve(view, dice=(*view.dice, falling)), 0.06
