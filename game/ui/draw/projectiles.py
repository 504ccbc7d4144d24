"""Shots and blows on their way across the board."""

from collections.abc import Iterator

from game.ui.draw.art import Art, Stamp
from game.ui.draw.scene import Scene
from game.ui.draw.tokens import spread
from game.ui.draw.zoom import Zoom
from game.ui.skin import Skin


def projectile_stamps(skin: Skin, zoom: Zoom, scene: Scene) -> Iterator[Stamp]:
    for picture, start, end, part, lift in scene.projectiles:
        (x, y), (to_x, to_y), sprite = zoom.centre(start), zoom.centre(end), skin.picture(picture)
        art = Art(spread(sprite, -len(sprite[0]), -len(sprite) // 2), {})
        yield art, round(x + (to_x - x) * part), round(y + (to_y - y) * part - 2 * zoom.down * lift)
