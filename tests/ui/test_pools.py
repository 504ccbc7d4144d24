"""Dice of any number and any sides."""

import pytest

from game.engine.match import Turn
from game.engine.rulebook import Roll
from game.engine.setup import NO_BOARD
from game.ui.battle.menu_input import percent
from game.ui.battle.pools import draw_pool
from game.ui.battle.real_dice import RealDice
from game.ui.battle.view import Pool, View
from game.ui.draw.canvas import Canvas
from game.ui.draw.scene import Scene
from game.ui.keys import key_named
from game.ui.screens.dice_table import _in_all


@pytest.mark.parametrize(
    ("faces", "sides", "shown"),
    [
        ((20, 3), 20, ["20", "3"]),
        ((1, 2, 3, 4, 5, 6) * 2, 6, ["1   2   3   4   5", "6   1"]),
        ((6,) * 100 + (1,) * 20, 6, ["100×6", "20×1"]),
        (tuple(range(1, 21)) * 10, 20, ["200 dice"]),
    ],
)
def test_any_pool_fits_the_narrow_panel(faces, sides, shown):
    canvas = Canvas(21, 5)
    draw_pool(canvas, 0, 0, 21, 5, Pool("Damage", faces, sides, "Ouch"))
    text = "\n".join("".join(cell[0] for cell in row) for row in canvas.rows)
    assert all(words in text for words in (*shown, "Damage", "Ouch"))


@pytest.mark.parametrize(
    ("sides", "keys", "faces"),
    [
        (20, "7 1 2 1 space", (7, 12, 1)),
        (20, "2 5 2 0 0 3 9", (20, 3, 9)),
        (10, "1 0 2 1 backspace backspace 4 5", (10, 4, 5)),
        (8, "8 r", (8, 2, 3)),
    ],
)
def test_typing_real_dice(sides, keys, faces):
    roll = Roll(1, "A", "damage", 3, sides=sides)
    dice = RealDice(NO_BOARD, View(Scene(), (), 1, ""), roll, "Atlas", "for damage", (1, 2, 3))
    for name in keys.split():
        key_named(dice.view().keys, name).action()
    assert dice.answers == (faces,)


def test_a_chance_is_never_rounded_to_sure_or_impossible():
    assert list(map(percent, (0, 0.001, 0.5, 0.999, 1))) == ["0%", "<1%", "50%", ">99%", "100%"]


def test_the_end_screen_sums_dice_of_mixed_sides():
    turns = [
        Turn(None, Roll(1, "A", "hit", 1, sides=20), (17,), ()),
        Turn(None, Roll(1, "A", "damage", 3, sides=4), (1, 2, 4), ()),
        Turn(None, Roll(2, "B", "soak"), (6,), ()),
    ]
    assert _in_all(turns, 1) == ["4", "24", "18"]
