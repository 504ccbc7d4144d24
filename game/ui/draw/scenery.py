"""A side view of the ground and the sky, for big pictures to stand in."""

import math
from functools import lru_cache

from game.hexes.terrain import Terrain
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.colours import DIM, NIGHT, WHITE, Colour, mix
from game.ui.draw.figures import resized
from game.ui.draw.look import look_now
from game.ui.skin import Skin


class Scenery:
    """Square pixels, two to a cell. Sprites are laid on here, since a canvas would lose half of a cell's."""

    def __init__(self, skin: Skin, width: int, rows: int, ground: int, terrain: Terrain, sky: str) -> None:
        """`ground` is how many of the rows are below the horizon."""
        self.width, self.floor = width, 2 * (rows - ground)
        self._look, self._plain = skin.terrain[terrain], look_now().outlined
        self._behind = _landscape(skin, width, 2 * rows, self.floor, terrain, sky, self._plain)
        self._pixels = [list(row) for row in self._behind]

    def put(self, x: int, y: int, sprite: Sprite) -> None:
        for number, row in enumerate(sprite, y):
            if 0 <= number < len(self._pixels):
                line = self._pixels[number]
                for column, colour in enumerate(row, x):
                    if colour and 0 <= column < self.width:
                        line[column] = colour

    def paint_on(self, canvas: Canvas, y: int) -> None:
        if self._plain:
            canvas.write(0, y + self.floor // 2, "─" * self.width, DIM)
            for row in range(self.floor // 2 + 1, len(self._pixels) // 2):
                for x in range(row * 4 % 9, self.width, 9):
                    canvas.write(x, y + row, self._look.glyph, self._look.ink)
        canvas.paint(0, y, self._pixels)


def enlarged(sprite: Sprite, times: int) -> Sprite:
    return (
        sprite if times == 1 or not sprite else resized(sprite, times * len(sprite[0]), times * len(sprite))
    )


def mirrored(sprite: Sprite) -> Sprite:
    return [row[::-1] for row in sprite]


def _skyline(terrain: Terrain, x: float) -> float:
    """From 0 to 1."""
    match terrain:
        case Terrain.WATER:
            return max(0.0, 0.9 * math.sin(x / 7 + 2.2) - 0.45)
        case Terrain.SAND:
            return 0.75 * abs(math.sin(x / 11))
        case Terrain.MUD:
            return 0.25 + 0.1 * math.sin(x / 4) + 0.45 * (int(x) % 7 in (1, 3))
    return 0.5 + 0.3 * math.sin(x / 6.5) + 0.2 * math.sin(x / 2.9 + 1)


@lru_cache(maxsize=16)
def _landscape(
    skin: Skin, width: int, height: int, floor: int, terrain: Terrain, sky: str, plain: bool
) -> Sprite:
    """With few colours, or no blocks, it would only hide the figures."""
    if plain:
        return [[None] * width] * height
    shades, look, scale = skin.art("close_ups")["skies"][sky], skin.terrain[terrain], max(1.0, floor / 30)
    top, low = shades["top"]["colour"], shades["low"]["colour"]
    hills = mix(mix(top, low, 0.3), look.colour, 0.15)
    tops = [floor - floor / 3.5 * _skyline(terrain, x / scale) for x in range(width)]

    def pixel(x: int, y: int) -> Colour:
        speck = (x * x * 7 + y * 131 + x * y * 17) % 211
        if y >= floor:
            near = mix(look.colour, NIGHT, 0.45 * ((y - floor) // 2 * 2) / (height - floor))
            return mix(near, look.ink, 0.4) if (x // 3 * 5 + y * 7) % 23 == 0 else near
        if y >= tops[x]:
            return hills
        air = mix(top, low, (y // 2 * 2 / floor) ** 1.6)
        return mix(air, WHITE, 0.35) if speck == 0 and sky != "day" and y < floor / 2 else air

    return [[pixel(x, y) for x in range(width)] for y in range(height)]
