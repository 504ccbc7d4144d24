"""Where there is no board: the presenter's own picture, with the menu or the dice in front of it."""

from game.ui.battle.dice import TRAY_HIGH, draw_tray
from game.ui.battle.panel import draw_chips
from game.ui.battle.pools import draw_side_by_side
from game.ui.battle.view import View
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import DIM, PANEL

_NOTE_HIGH = 2


def draw_stage(canvas: Canvas, view: View) -> None:
    assert view.stage
    y = max(0, canvas.height - max(TRAY_HIGH + 1, canvas.height // 3))
    view.stage.draw(canvas, y)
    canvas.fill(0, y, canvas.width, canvas.height - y, PANEL)
    if view.menu:
        high = min(canvas.height - y - _NOTE_HIGH, view.menu.height + 1)
        view.menu.draw(canvas, 0, y, canvas.width, high)
        about = " ".join(note.text for note in view.notes)
        canvas.paragraph(1, y + high, canvas.width - 1, about, DIM, _NOTE_HIGH)
        return
    x = 2
    for note in view.notes:
        x = canvas.write(x, y, note.text, note.ink) + 2
    y = max(draw_chips(canvas, x, y, view.chips), y + bool(view.notes))
    if view.pools:
        draw_side_by_side(canvas, y, min(canvas.height - y, TRAY_HIGH + 2), view.pools)
    elif view.dice:
        draw_tray(canvas, y, view.dice)
