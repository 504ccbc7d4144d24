"""Hearts and pips."""

from textual.content import Content

from game.ui.battle.view import Meter
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BAD, DIM, GOOD, Colour
from game.ui.draw.look import look_now
from game.ui.widgets.live import styled

HEART = "♥"


def pip_runs(meter: Meter, pip: str, ink: Colour, room: int) -> list[tuple[str, Colour]]:
    """Those that are safe, those about to go, and those gone. More points than `room` are scaled down."""

    def count(points: int) -> int:
        return max(0, points if meter.full <= room else -(-points * room // meter.full))

    safe, left = count(meter.left - meter.losing), count(meter.left)
    return [(pip * safe, ink), ("×" * (left - safe), BAD), ("·" * (count(meter.full) - left), DIM)]


def heart_runs(meter: Meter, room: int) -> list[tuple[str, Colour]]:
    return pip_runs(meter, HEART, GOOD if 2 * meter.left > meter.full else BAD, room)


def pips(meter: Meter, pip: str, ink: Colour, room: int) -> Content:
    return Content().join(styled(*run) for run in pip_runs(meter, pip, ink, room))


def hearts(meter: Meter, room: int = 10) -> Content:
    return Content().join(styled(*run) for run in heart_runs(meter, room))


def health_briefly(meter: Meter) -> str:
    """In ASCII a row of hearts is a bar of `#`, but one alone would mean nothing."""
    left = max(0, meter.left)
    return f"{HEART}{left}" if look_now().unicode else f"{left}{meter.name or 'HP'}"


def draw_hearts(canvas: Canvas, x: int, y: int, meter: Meter, room: int) -> int:
    """In a picture. Returns the column after them."""
    for run in heart_runs(meter, room):
        x = canvas.write(x, y, *run)
    return x
