"""The picture of one hex of terrain."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from game.hexes.board import Board
from game.hexes.coords import Facing, Hex
from game.hexes.terrain import Terrain
from game.ui.draw.art import Art, Glyph
from game.ui.draw.colours import GROUT, NIGHT, WHITE, Colour, brightness, mix
from game.ui.draw.features import COVERING, feature_colour, feature_letters, feature_pixels, feature_shown
from game.ui.draw.look import look_now
from game.ui.draw.outline import outlined_ground
from game.ui.draw.scene import Mark
from game.ui.draw.terrain_art import TERRAIN_ART
from game.ui.draw.zoom import COMPACT, SMALL, Zoom
from game.ui.skin import Skin

_SUNLIT = "#e4f57a"
_CLIFF = "#5a3a22"
_NO_MARK = Mark()
# How far the hexes to the NW, N and NE stand above a hex. Their cliffs are drawn on it.
Cliffs = tuple[int, ...]


@lru_cache(maxsize=16)
def usual_level(board: Board) -> int:
    return Counter(board.levels).most_common(1)[0][0]


def ground_colour(skin: Skin, terrain: Terrain, height: int) -> Colour:
    """Lighter for each level above the map's usual one, darker below."""
    colour = skin.terrain[terrain].colour
    if not (height and TERRAIN_ART[terrain].shaded):
        return colour
    return (
        mix(colour, _SUNLIT, min(height, 4) * 0.19)
        if height > 0
        else mix(colour, NIGHT, min(-height, 3) * 0.2)
    )


def ground_at(
    skin: Skin, zoom: Zoom, board: Board, at: Hex, mark: Mark | None, began: Board | None = None
) -> Art:
    """`began` is the board before any house fell."""
    level = board.level_at(at)
    behind = (at.ahead(way) for way in (Facing.NW, Facing.N, Facing.NE))
    cliffs = tuple(max(0, min(board.level_at(other) - level, 2)) if other in board else 0 for other in behind)
    height, feature = level - usual_level(board), feature_shown(board, at, began)
    return ground_art(skin, zoom, at, board.terrain_at(at), level, height, mark or _NO_MARK, cliffs, feature)


def ground_art(
    skin: Skin,
    zoom: Zoom,
    at: Hex,
    terrain: Terrain,
    level: int,
    height: int,
    mark: Mark,
    cliffs: Cliffs = (0, 0, 0),
    feature: str = "",
) -> Art:
    if look_now().outlined:
        drawn = (tuple(feature_letters(skin, feature)), feature_colour(skin, feature)) if feature else None
        return outlined_ground(zoom, zoom.lowered(at), terrain, level, mark, drawn)
    tuft = (at.column * 7 + at.row * 11 + at.column * at.row) % 13 if terrain is Terrain.OPEN else 0
    return _ground(skin, zoom, zoom.lowered(at), terrain, level, height, min(tuft, 3), mark, cliffs, feature)


def _cliff_pixels(zoom: Zoom, cliffs: Cliffs) -> Iterator[tuple[int, int]]:
    west, north, east = cliffs
    for y, first, last in zoom.shape[: zoom.down]:
        for x in range(first, last + 1):
            if y < north or (west and x - first <= west) or (east and last - x <= east):
                yield x, y


@lru_cache(maxsize=2048)
def _ground(
    skin: Skin,
    zoom: Zoom,
    lowered: int,
    terrain: Terrain,
    level: int,
    height: int,
    tuft: int,
    mark: Mark,
    cliffs: Cliffs,
    feature: str,
) -> Art:
    look = skin.terrain[terrain]
    # A tint is strong only on open ground. Other terrain keeps its own colour, inside a tinted rim.
    plain, ink = ground_colour(skin, terrain, height), look.ink
    covered = feature in COVERING
    plain = feature_colour(skin, feature) if covered else plain
    rim = mix(plain, mark.tint, mark.strength)
    colour = rim if terrain is Terrain.OPEN and not covered else mix(plain, mark.tint, mark.strength * 0.3)
    strong = NIGHT if brightness(colour) > 0.5 else WHITE
    pixels = {
        (x, y): colour if first // 2 + (zoom is not SMALL) <= x // 2 < last // 2 else rim
        for y, first, last in zoom.shape
        for x in range(first, last + 1)
    }
    if zoom is not SMALL:
        pixels |= dict.fromkeys(_cliff_pixels(zoom, cliffs), _CLIFF)
    glyphs: dict[tuple[int, int], Glyph] = {}

    def put(column: int, row: int, glyph: Glyph) -> None:
        glyphs[2 * column, 2 * row] = glyph

    def label(row: int, text: str, ink: Colour, paper: Colour, leftwards: int = 0) -> None:
        first = zoom.middle - 2 * leftwards - (len(text) - (zoom is not SMALL)) // 2
        for column, char in enumerate(text, max(1, first)):
            put(column, row, Glyph(char, ink, paper, True))

    # Lines between hexes of one colour. They are finer than a pixel, so they are glyphs.
    _, first, last = zoom.shape[0]
    for column in range((first + 1) // 2, (last + 1) // 2):
        if not (lowered + 2 * zoom.down) % 2:
            put(column, zoom.down - 1, Glyph("▁", GROUT))
        else:
            put(column, 0, Glyph("─", GROUT))
    if zoom is SMALL:
        for column, row, char in ((0, 0, "╱"), (0, 1, "╲"), (5, 0, "╲"), (5, 1, "╱")):
            put(column, row, Glyph(char, GROUT))

    # What would break the line along the bottom goes to the top row.
    texture = [(column, 0 if row == zoom.down - 1 and not lowered else row) for column, row in zoom.texture]
    if feature:
        picture = feature_pixels(skin, zoom, feature)
        pixels |= picture
        for x, y in picture:
            glyphs.pop((x - x % 2, y + lowered - (y + lowered) % 2), None)
    elif TERRAIN_ART[terrain].bricks:
        for row in range(lowered, zoom.down - 1 + lowered):
            for column in range(1, zoom.across):
                put(column, row, Glyph(f"{look.glyph[0]}─{look.glyph[-1]}─"[(column + 2 * row) % 4], ink))
    elif terrain is not Terrain.OPEN:
        for column, row in texture:
            put(column, row, Glyph(look.glyph, ink))
    elif tuft < 3 and not level:
        put(*texture[tuft % len(texture)], Glyph(look.glyph, ink))
    if level:
        text = f"{'▲' if level > 0 else '-'}{abs(level)}"
        beside = look.glyph[0] if zoom is SMALL and terrain is not Terrain.OPEN and len(text) < 4 else ""
        # Clear of the middle, where the facing mark of a unit below may stand.
        label(zoom.level_row, beside + text, mix(colour, strong, 0.85), colour, zoom is COMPACT)
    if mark.label:
        bare = terrain is Terrain.OPEN and not (level or feature)
        row = 0 if zoom is SMALL and len(mark.label) == 1 and bare else zoom.label_row
        label(row, mark.label, NIGHT if mark.paper else strong, mark.paper or colour)
    return Art(pixels, glyphs)
