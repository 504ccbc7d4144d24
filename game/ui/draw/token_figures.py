"""A unit's figure on the board, put together from the pictures in the skin's `board.toml`."""

from functools import lru_cache

from game.ui.draw.canvas import Sprite
from game.ui.draw.colours import Colour
from game.ui.draw.figures import resized
from game.ui.draw.scene import Body, Build
from game.ui.draw.zoom import LARGE, MEDIUM, SMALL, Zoom
from game.ui.skin import Skin

Pixels = dict[tuple[int, int], Colour]
# A big picture grows to a large hex by a row of its chest and one of its legs.
_LARGE_ROWS = (0, 1, 2, 3, 4, 5, 5, 6, 6, 7)


def spread(sprite: Sprite, left: int, top: int, wide: int = 2) -> Pixels:
    return {
        (left + wide * x + part, top + y): colour
        for y, row in enumerate(sprite)
        for x, colour in enumerate(row)
        for part in range(wide)
        if colour
    }


def _size(zoom: Zoom) -> str:
    return "big" if zoom in (MEDIUM, LARGE) else "small"


def centred(zoom: Zoom, sprite: Sprite) -> Pixels:
    return spread(sprite, 2 * zoom.middle + 1 - len(sprite[0]) // 2, 0, 1)


def fitted(zoom: Zoom, small: Sprite, big: Sprite) -> Pixels:
    """Whichever picture suits the zoom, in the middle of a hex."""
    if zoom is LARGE:
        big = resized(big, 2 * zoom.across + 2, 2 * zoom.down)
    return centred(zoom, big if _size(zoom) == "big" else small)


@lru_cache(maxsize=32)
def has_own_figure(skin: Skin) -> bool:
    """Whether a user's skin redraws the heads or bodies and not the board's pictures, so those stand in."""
    for layer in reversed(skin.layers):
        if {"small", "big"} & layer.book("board").keys():
            return False
        drawn = (layer.look.get("bodies", {}), *layer.look.get("sides", ()))
        if any("medium" in part or "large" in part for part in drawn):
            return True
    return False


def frame_sprite(skin: Skin, zoom: Zoom, side: int, frame: str) -> Sprite:
    frames = skin.art("board")[_size(zoom)]["frames"]
    return skin.sprite(frames.get(frame, frames["mecha"]), side)


def figure_pixels(skin: Skin, zoom: Zoom, side: int, build: Build, body: Body, weapon_low: bool) -> Pixels:
    """Facing right. A small weapon is held low when the facing mark is at its shoulder."""
    pictures, big = skin.art("board")[_size(zoom)], _size(zoom) == "big"
    if build.frame not in pictures["frames"]:
        build = build._replace(frame="mecha")
    if build.frame == "mecha" and has_own_figure(skin):
        own = skin.figure(side, "large" if zoom is LARGE else "medium", body)
        pixels = centred(zoom, resized(own, 18, 8) if zoom is LARGE else own)
        return {
            (x, y + 2 * (zoom is MEDIUM)): colour for (x, y), colour in pixels.items() if y < 2 * zoom.down
        }
    pixels = centred(zoom, frame_sprite(skin, zoom, side, build.frame))
    if build.frame == "mecha":
        pixels |= centred(zoom, skin.sprite(pictures["heads"][str(skin.worn[side - 1])], side))
    held = next((name for name in build.weapons if name in pictures["weapons"]), "none")
    if zoom is SMALL:
        return {(x, y): colour for (x, y), colour in pixels.items() if y < 4 and 2 <= x < 12}
    if build.frame == "mecha" or (build.frame == "tank" and held != "none"):
        weapon = skin.sprite(pictures["weapons"][held], side)
        top = (2 if big or (weapon_low and held != "none") else 0) - (build.frame == "tank") * 2 * big
        pixels |= spread(weapon, 2 * zoom.middle + 4, top, 1)
    if zoom is LARGE:
        return {
            (x, row): colour
            for (x, y), colour in pixels.items()
            for row, of in enumerate(_LARGE_ROWS)
            if of == y
        }
    return pixels


def remains_pixels(skin: Skin, zoom: Zoom, name: str, side: int) -> Pixels:
    """A `wreck` or a `crater`."""
    sprite = skin.sprite(skin.art("board")[_size(zoom)]["remains"][name], side)
    return centred(zoom, sprite[2:] if zoom is SMALL else sprite)
