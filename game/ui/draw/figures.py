"""A figure at another size, or in the colours of the parts that it is made of."""

from collections.abc import Sequence

from game.ui.draw.canvas import Sprite
from game.ui.draw.colours import NIGHT, WHITE, Colour, mix
from game.ui.skin import SideLook

# Which part is the body, the left and right arms, and the left and right legs.
_LIMBS = {1: (0, 0, 0, 0, 0), 2: (0, 0, 0, 1, 1), 3: (0, 1, 1, 2, 2), 4: (0, 1, 2, 3, 3), 5: (0, 1, 2, 3, 4)}


def resized(sprite: Sprite, wide: int, high: int) -> Sprite:
    rows = (sprite[int((y + 0.5) * len(sprite) / high)] for y in range(high))
    return [[row[int((x + 0.5) * len(row) / wide)] for x in range(wide)] for row in rows]


def doubled_smoothly(sprite: Sprite) -> Sprite:
    """Twice the size, with its outline's steps rounded off."""

    def at(x: int, y: int) -> Colour | None:
        return sprite[y][x] if 0 <= y < len(sprite) and 0 <= x < len(sprite[y]) else None

    def quarter(x: int, y: int, across: int, down: int) -> Colour | None:
        beside, over = at(x + across, y), at(x, y + down)
        corner = beside == over and beside not in (at(x - across, y), at(x, y - down))
        # Eyes and other small things inside it keep their size.
        return beside if corner and None in (beside, at(x, y)) else at(x, y)

    return [
        [quarter(x, y, across, down) for x in range(len(row)) for across in (-1, 1)]
        for y, row in enumerate(sprite)
        for down in (-1, 1)
    ]


def part_at(across: float, down: float, parts: int) -> int:
    """Of a spot in a figure, from 0 to 1 each way. Parts beyond the fifth are bands on the chest."""
    body, left_arm, right_arm, left_leg, right_leg = _LIMBS[min(parts, 5)]
    if 0.3 < down < 0.8 and not 0.22 < across < 0.76:
        return left_arm if across < 0.5 else right_arm
    if down > 0.68:
        return left_leg if across < 0.5 else right_leg
    return 5 + int((down - 0.35) / 0.34 * (parts - 5)) if parts > 5 and down > 0.35 else body


def in_paints(sprite: Sprite, side: SideLook, paints: Sequence[Colour]) -> Sprite:
    shades = {side.colours["L"]: (WHITE, 0.5), side.colours["D"]: (NIGHT, 0.35), side.main: (WHITE, 0.0)}

    def painted(x: int, y: int, colour: Colour | None) -> Colour | None:
        if colour is None or colour not in shades:
            return colour
        return mix(paints[part_at(x / len(sprite[y]), y / len(sprite), len(paints))], *shades[colour])

    return [[painted(x, y, pixel) for x, pixel in enumerate(row)] for y, row in enumerate(sprite)]
