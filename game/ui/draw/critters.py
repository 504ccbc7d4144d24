"""The critters' figures on the board, from the skin's `board_critters.toml`."""

from game.ui.draw.ascii import in_ascii
from game.ui.draw.figures import resized
from game.ui.draw.token_figures import Pixels, centred, fitted
from game.ui.draw.zoom import SMALL, Zoom
from game.ui.skin import Skin

# The rows of a small picture that fit in the smallest hex.
_SMALLEST_ROWS = (0, 1, 3, 4)


def is_critter(skin: Skin, frame: str) -> bool:
    return frame in skin.art("board_critters")


def is_boss(skin: Skin, frame: str) -> bool:
    return is_critter(skin, frame) and "small" not in skin.art("board_critters")[frame]


def critter_pixels(skin: Skin, zoom: Zoom, side: int, frame: str) -> Pixels:
    """Facing right. A boss is a row taller than its hex, and a cell wider on either side."""
    pictures = skin.art("board_critters")[frame]
    big = skin.sprite(pictures["big"], side)
    if is_boss(skin, frame):
        cells = zoom.across + (2 if zoom is SMALL else 3)
        pixels = centred(zoom, resized(big, 2 * cells, 2 * zoom.down + 2))
        return {(x, y - 2): colour for (x, y), colour in pixels.items()}
    small = skin.sprite(pictures["small"], side)
    if zoom is SMALL:
        small = [small[row][2:-2] for row in _SMALLEST_ROWS]
    return fitted(zoom, small, big)


def critter_letters(skin: Skin, frame: str) -> list[str]:
    """Rows of seven, with a dot for a gap. The unit's letter goes in the last but one."""
    rows = in_ascii(skin.art("board_critters")[frame]["letters"]).split() + [""] * 4
    if is_boss(skin, frame):
        return [f"{row:.<7.7}" for row in rows[:4]]
    return [f".{row:.<5.5}." for row in rows[:3]]
