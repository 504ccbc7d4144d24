"""A picture that confetti falls over."""

from collections.abc import Callable
from statistics import mode
from typing import cast

from game.engine.rng import Rng
from game.ui.draw.canvas import Canvas
from game.ui.game_app import GameApp
from game.ui.skin import Skin
from game.ui.widgets.picture import Picture

_STEP_SECONDS, _STEPS = 0.12, 30


class ConfettiPicture(Picture):
    """With no `showers`, it is a plain picture."""

    def __init__(self, draw: Callable[[Canvas], None], showers: int = 1, id: str | None = None) -> None:
        super().__init__(self._draw_both, id)
        self._draw_under, self._showers, self._fallen = draw, showers, 0

    def on_mount(self) -> None:
        if self._showers and cast(GameApp, self.app).pace:
            self.set_interval(_STEP_SECONDS, self._drop, repeat=_STEPS * self._showers)

    def _drop(self) -> None:
        self._fallen += 1
        self.redraw()

    def _draw_both(self, canvas: Canvas) -> None:
        self._draw_under(canvas)
        if self._showers:
            _draw_confetti(canvas, cast(GameApp, self.app).skin, self._fallen)


def _draw_confetti(canvas: Canvas, skin: Skin, fallen: int) -> None:
    """On the sky only, which is whatever is like the ends of its row."""
    sky = [mode(cell[2] for cell in (*row[:6], *row[-6:])) for row in canvas.rows]
    scatter = Rng(0)
    for number in range(canvas.width * canvas.height // 12):
        x = (scatter.below(canvas.width) + (fallen + number) // 2 % 2) % canvas.width
        y = (scatter.below(canvas.height) + fallen * (2 + number % 2) // 3) % canvas.height
        if y < canvas.height * 3 // 4 and canvas.rows[y][x][:3:2] == (" ", sky[y]):
            canvas.write(x, y, "*+•"[number % 3], skin.sides[number % len(skin.sides)].main, bold=True)
