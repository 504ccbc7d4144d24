"""A unit's bigger pictures, put together from its build."""

from game.ui.draw.canvas import Sprite
from game.ui.draw.scene import Body, Build
from game.ui.skin import Skin


def portrait(skin: Skin, side: int, build: Build, damage: float = 0.0) -> Sprite:
    """The big picture, facing right: 22 pixels high and up to 32 wide. `damage` goes from 0 to 1, a wreck."""
    return skin.figure(side, "giant")


def thumbnail(skin: Skin, side: int, build: Build, body: Body = Body.MECHA) -> Sprite:
    """For a card on the battle's panel: 6 pixels high and up to 9 wide."""
    return skin.figure(side, "large", body)[:6]
