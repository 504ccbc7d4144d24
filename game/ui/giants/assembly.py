"""The big picture of a combined robot, and its parts flying together."""

from math import atan2, pi
from typing import NamedTuple

from attrs import frozen

from game.rules.giants.state import State, Unit
from game.ui.draw.canvas import Canvas, Sprite, clip
from game.ui.draw.colours import LINE, NIGHT, WHITE, YELLOW, Colour, mix
from game.ui.draw.figures import in_paints, part_at, resized
from game.ui.draw.portrait import (
    BODY_LEFT,
    PORTRAIT_WIDE,
    THUMBNAIL_HIGH,
    THUMBNAIL_WIDE,
    held_weapons,
    thumbnail,
)
from game.ui.draw.scene import Build
from game.ui.giants.builds import build_of
from game.ui.giants.position import name_of, paint_of
from game.ui.skin import GIANT_WIDE, Skin

_SKY, _GLOW = "#141b36", "#4a3f8f"
_RAYS = 16
_SMALL_HIGH = THUMBNAIL_HIGH // 2


class Part(NamedTuple):
    name: str
    side: int
    paint: Colour
    size: int
    build: Build


def parts_in(skin: Skin, state: State, parts: list[Unit]) -> tuple[Part, ...]:
    return tuple(
        Part(
            name_of(skin, state, part.letter),
            part.side,
            paint_of(part),
            part.robot.size,
            build_of(part),
        )
        for part in parts
    )


@frozen
class Assembly:
    """`joined` is how many parts are in place; its fraction is how far the next has flown."""

    skin: Skin
    parts: tuple[Part, ...]
    joined: float
    title: str
    # How far the rays have turned.
    rays: int

    def draw(self, canvas: Canvas, height: int) -> None:
        wide = GIANT_WIDE * max(2, min((height - 4) * 4 // GIANT_WIDE, canvas.width // GIANT_WIDE)) // 2
        wide -= wide % 2
        left, top = (canvas.width - wide) // 2, max(2, (height - wide // 2 + 1) // 2)
        self._draw_sky(canvas, height, top + wide // 2)
        canvas.paint(left, top, self._giant(wide))
        if self.joined >= len(self.parts):
            canvas.paint(left - round(BODY_LEFT * wide / GIANT_WIDE), top, self._weapons(wide))
        for number, part in enumerate(self.parts):
            self._draw_part(canvas, number, part, (left, top, wide), height)
        size = sum(part.size for part in self.parts[: int(self.joined)])
        canvas.centre(canvas.width // 2, 0, f"  {clip(self.title, canvas.width - 4)}  ", NIGHT, YELLOW, True)
        if size:
            label = self.skin.say(" SIZE {size} ", size=size)
            canvas.centre(canvas.width // 2, min(height - 1, top + wide // 2), label, NIGHT, WHITE, True)

    def _draw_sky(self, canvas: Canvas, height: int, floor: int) -> None:
        for y in range(height):
            canvas.fill(0, y, canvas.width, 1, mix(_SKY, LINE, 0.5) if y >= floor else _SKY)
            for x in range(canvas.width if y < floor else 0):
                ray = int((atan2(2 * y - height, x - canvas.width / 2) / pi + 1) * _RAYS / 2 + self.rays / 3)
                if ray % 2:
                    canvas.fill(x, y, 1, 1, mix(_GLOW, self.parts[ray // 2 % len(self.parts)].paint, 0.15))

    def _giant(self, wide: int) -> Sprite:
        side, count = self.parts[0].side, len(self.parts)
        figure = self.skin.figure(side, "giant")
        painted = in_paints(figure, self.skin.side(side), [part.paint for part in self.parts])

        def shade(x: int, y: int, colour: Colour) -> Colour:
            part = part_at(x / GIANT_WIDE, y / len(figure), count)
            if part >= int(self.joined):
                return mix(_SKY, LINE, 0.45)
            if self.joined < count and self.joined == part + 1:
                return mix(colour, WHITE, 0.7)
            return colour

        rows = [
            [pixel and shade(x, y, pixel) for x, pixel in enumerate(row)] for y, row in enumerate(painted)
        ]
        return resized(rows, wide, wide)

    def _weapons(self, wide: int) -> Sprite:
        """Those that the parts bring, without the body. Their gear would hide their colours."""
        builds, side = [part.build for part in self.parts], self.parts[0].side
        weapons = tuple(dict.fromkeys(weapon for build in builds for weapon in build.weapons))
        armed = held_weapons(self.skin, side, weapons)
        return resized(armed, round(PORTRAIT_WIDE * wide / GIANT_WIDE), wide)

    def _draw_part(
        self, canvas: Canvas, number: int, part: Part, box: tuple[int, int, int], height: int
    ) -> None:
        """It waits beside the giant, and leaves its name there."""
        left, top, wide = box
        rows = (len(self.parts) + 1) // 2
        step = max(2, min(_SMALL_HIGH + 3, (height - 1) // rows))
        # The head has the first place; the arms and legs are on their own sides.
        on_left = number % 2 == 1
        middle = max(6, left - 9) if on_left else min(canvas.width - 6, left + wide + 8)
        y = 1 + (height - 1 - rows * step) // 2 + step * (number // 2) + on_left * step // 2
        flown = min(1.0, max(0.0, self.joined - number))
        if flown < 1:
            count, grid = len(self.parts), range(10)
            spots = [(u, v) for u in grid for v in grid if part_at(u / 9, v / 9, count) == number] or [(5, 5)]
            to_x = left + wide * sum(u for u, _ in spots) // (9 * len(spots))
            to_y = top + wide * sum(v for _, v in spots) // (18 * len(spots)) - 2
            figure = in_paints(
                thumbnail(self.skin, part.side, part.build), self.skin.side(part.side), [part.paint]
            )
            x = round(middle + (to_x - middle) * flown) - THUMBNAIL_WIDE // 2
            canvas.paint(x, round(y + (to_y - y) * flown), figure)
        y += min(_SMALL_HIGH, step - 2)
        canvas.centre(middle, y, f" {clip(part.name, 11)} ", NIGHT, part.paint, True)
