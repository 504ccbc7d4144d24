"""What covers the battle while the screen passes from one person to another."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from attrs import evolve

from game.engine.rulebook import PASS
from game.engine.setup import Setup
from game.ui.battle.input_mode import InputMode
from game.ui.battle.view import View
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import NIGHT, TEXT, Colour, mix
from game.ui.draw.scene import Scene
from game.ui.keys import Key
from game.ui.skin import Skin

_NAME_WIDE, _BUTTON_WIDE = 20, 36


class _Notice(NamedTuple):
    lines: tuple[str, str]
    button: str
    colour: Colour
    lift: Callable[[], None]

    def draw(self, canvas: Canvas, height: int) -> None:
        middle, top = canvas.width // 2, height // 2 - 4
        canvas.fill(0, 0, canvas.width, height, mix(NIGHT, self.colour, 0.2))
        for number, line in enumerate(self.lines):
            canvas.centre(middle, top + 2 * number, line, TEXT, bold=True)
        box = middle - _BUTTON_WIDE // 2, top + 5, _BUTTON_WIDE, 3
        canvas.fill(*box, self.colour)
        canvas.centre(middle, top + 6, self.button, NIGHT, bold=True)
        canvas.button(*box, self.lift)


class Cover(InputMode):
    """Of the `position`, it keeps only what lays the screen out. Its answer is for no match."""

    def __init__(self, skin: Skin, setup: Setup, side: int, position: View) -> None:
        super().__init__(setup.board)
        name, lift = clip(skin.side_name(setup, side), _NAME_WIDE), partial(self.give, PASS)
        lines = (
            skin.say("A mecha is hiding, so only {name} may look.", name=name),
            "Everyone else, look away!",
        )
        self._view = evolve(
            position,
            scene=Scene(),
            cards=(),
            side=side,
            prompt=f"{name}, press Enter when nobody else is looking.",
            keys=(Key("enter", "ready", lift),),
            close_up=_Notice(lines, f"{name} is ready", skin.dressed(setup.sides).side(side).main, lift),
        )

    def view(self) -> View:
        return self._view
