"""A menu between two giants, under a banner."""

from collections.abc import Sequence

from textual.app import ComposeResult

from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import DIM, GROUT, NIGHT, YELLOW, Colour, mix
from game.ui.menu import Item
from game.ui.screens.base import GameScreen, page
from game.ui.skin import Skin
from game.ui.widgets.lists import MenuList
from game.ui.widgets.picture import Picture
from game.ui.widgets.touch import is_touched

_DUSK = "#47235e"
_TOUCH_PAGE_HIGH = 34


class FrontScreen(GameScreen):
    # By touch the menu is twice as high, and hangs from the banner.
    BANNER_HIGH = 7

    def __init__(self) -> None:
        super().__init__()
        self.menu = MenuList(self.items)

    def items(self) -> Sequence[Item]:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Picture(self._draw_scene)
        yield self.menu

    @property
    def dressed(self) -> Skin:
        """For the giants."""
        return self.skin

    def draw_banner(self, canvas: Canvas, middle: int, y: int) -> None:
        raise NotImplementedError

    def on_resize(self) -> None:
        if is_touched(self):
            high = self.app.size.height - 1
            top = max(0, high - _TOUCH_PAGE_HIGH) // 2 + self.BANNER_HIGH
            self.menu.styles.offset, self.menu.styles.max_height = (0, top), high - top

    def _draw_scene(self, canvas: Canvas) -> None:
        x, y = page(canvas, height=_TOUCH_PAGE_HIGH) if is_touched(self) else page(canvas)
        skin, ground = self.dressed, y + 19
        for row in range(ground):
            canvas.fill(0, row, canvas.width, 1, mix(NIGHT, _DUSK, (row / ground) ** 2))
            for star in range(row * row * 7 % 61, canvas.width, 61):
                canvas.write(star, row, "+" if star % 4 == 0 else "·", mix(DIM, _DUSK, 0.3))
        self._draw_ground(canvas, ground)
        self.draw_banner(canvas, x + 40, y)
        canvas.paint(x + 2, y + 8, skin.figure(1, "giant"))
        canvas.paint(x + 56, y + 8, [row[::-1] for row in skin.figure(2, "giant")])

    def _draw_ground(self, canvas: Canvas, top: int) -> None:
        grass = next(iter(self.skin.terrain.values())).colour
        for row in range(top, canvas.height):
            tiles = ("╱    ╲▁▁▁▁", "╲▁▁▁▁╱    ")[(row - top) % 2] * (canvas.width // 10 + 1)
            canvas.write(0, row, tiles, GROUT, grass)

    def prompt(self) -> tuple[str, Colour]:
        return self.skin.say(self.menu.about), YELLOW
