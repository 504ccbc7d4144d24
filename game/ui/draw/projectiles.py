"""Shots and blows on their way across the board."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import hypot

from game.ui.draw.art import Art, Glyph, Stamp
from game.ui.draw.ascii import in_ascii
from game.ui.draw.colours import GROUT, WHITE, mix
from game.ui.draw.look import look_now
from game.ui.draw.scene import Scene
from game.ui.draw.token_figures import spread
from game.ui.draw.zoom import Zoom
from game.ui.skin import Skin

_MOST_LETTERS = 3
_TURNED_LETTERS = {
    "right": {},
    "left": str.maketrans("<>()[]/\\", "><)(][\\/"),
    "up": str.maketrans(">=-", "^||"),
    "down": str.maketrans(">=-", "v||"),
}


def projectile_stamps(skin: Skin, zoom: Zoom, scene: Scene) -> Iterator[Stamp]:
    draw = _letters if look_now().outlined else _picture
    hex_high = 2 * zoom.down
    for flying in scene.projectiles:
        (x, y), (to_x, to_y) = zoom.centre(flying.start), zoom.centre(flying.end)
        # In square pixels, each a cell wide and half a cell high.
        across, down = (to_x - x) / 2, to_y - y
        aside = flying.aside * hex_high / (hypot(across, down) or 1)
        x += 2 * round(across * flying.part - down * aside)
        y += round(down * flying.part + across * aside - hex_high * flying.lift - 0.5)
        yield draw(skin, flying.picture, _heading(across, down)), x, y


def _heading(across: float, down: float) -> str:
    if abs(down) > 2 * abs(across):
        return "down" if down > 0 else "up"
    return "left" if across < 0 else "right"


@lru_cache(maxsize=128)
def _picture(skin: Skin, name: str, heading: str) -> Art:
    rows = skin.art("projectiles")["pictures"][name]
    if heading in ("left", "up"):
        rows = [row[::-1] for row in rows]
    if heading in ("up", "down"):
        rows = ["".join(column) for column in zip(*rows, strict=True)]
    pixels = spread(skin.sprite(rows), -2 * (len(rows[0]) // 2), -(len(rows) // 2))
    # A user's picture may be all gaps.
    return Art(pixels or {(0, 0): WHITE}, {})


@lru_cache(maxsize=128)
def _letters(skin: Skin, name: str, heading: str) -> Art:
    """In the picture's main colour. An arrow that flies up or down stands on end."""
    art = skin.art("projectiles")
    paints = Counter(colour for row in skin.sprite(art["pictures"][name]) for colour in row if colour)
    ink = mix(max(paints, key=paints.__getitem__, default=WHITE), WHITE, 0.3)
    letters = in_ascii(art["letters"][name])[:_MOST_LETTERS]
    turned = letters.translate(_TURNED_LETTERS[heading])
    step = -2 if heading in ("left", "up") else 2
    on_end = heading in ("up", "down") and turned != letters
    offsets = (step * (number - len(turned) // 2) for number in range(len(turned)))
    places = ((0, offset) if on_end else (offset if heading != "up" else -offset, 0) for offset in offsets)
    return Art({}, {place: Glyph(char, ink, GROUT, True) for place, char in zip(places, turned, strict=True)})
