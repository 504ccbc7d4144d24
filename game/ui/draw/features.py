"""The pictures of what lies on top of the terrain, from the skin's `board_features.toml`."""

from functools import lru_cache

from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.features import Feature
from game.ui.draw.ascii import in_ascii
from game.ui.draw.colours import Colour
from game.ui.draw.token_figures import Pixels, fitted
from game.ui.draw.zoom import SMALL, Zoom
from game.ui.skin import Skin

RUBBLE = "rubble"
# These hide the terrain of their whole hex.
COVERING = (Feature.ICE, Feature.LAVA)
# The rows of a small picture that fit in the smallest hex.
_SMALLEST_ROWS: dict[str, tuple[int, ...]] = {Feature.HOUSE: (0, 2, 3, 4), Feature.TREES: (0, 1, 3, 4)}


def feature_shown(board: Board, at: Hex, began: Board | None = None) -> str:
    """The name of its picture, if any. `began` is the board before any house fell."""
    fallen = began and began.feature_at(at) is Feature.HOUSE
    return board.feature_at(at) or (RUBBLE if fallen else "")


def feature_colour(skin: Skin, name: str) -> Colour:
    colour: Colour = skin.art("board_features")[name]["colour"]
    return colour


def feature_letters(skin: Skin, name: str) -> list[str]:
    """Two rows of five, with a dot for a gap."""
    rows = in_ascii(skin.art("board_features")[name]["letters"]).split()
    return [f"{row:.<5.5}" for row in [*rows, "", ""][:2]]


@lru_cache(maxsize=128)
def feature_pixels(skin: Skin, zoom: Zoom, name: str) -> Pixels:
    """Cut to the shape of the hex."""
    pictures = skin.art("board_features")[name]
    small, big = skin.sprite(pictures["small"]), skin.sprite(pictures["big"])
    if zoom is SMALL:
        small = [small[row] for row in _SMALLEST_ROWS.get(name, (1, 2, 3, 4))]
    pixels = fitted(zoom, small, big)
    return {
        (x, y): pixels[x, y]
        for y, first, last in zoom.shape
        for x in range(first, (last | 1) + 1)
        if (x, y) in pixels
    }
