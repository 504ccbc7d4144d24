"""Hexes and units drawn with letters and lines, for terminals that can't show pixels."""

from functools import lru_cache

from game.hexes.coords import Facing
from game.hexes.terrain import Terrain
from game.ui.draw.art import Art, Glyph
from game.ui.draw.colours import CYAN, DIM, GROUT, NIGHT, TEXT, WHITE, YELLOW, Colour, mix
from game.ui.draw.look import look_now
from game.ui.draw.scene import ARC_SIGN, INACTIVE_SIGN, PILOT_SIGN, REMOTE_SIGN, Body, Mark, Token
from game.ui.draw.terrain_art import TERRAIN_ART
from game.ui.draw.zoom import MEDIUM, SMALL, Zoom
from game.ui.skin import Skin

_HEXES = {SMALL: ("/....\\", "\\____/"), MEDIUM: (" /......\\", "/........\\", "\\......../", " \\______/")}
_POINTERS = ("/N\\", "NE>", "SE>", "\\S/", "<SW", "<NW")
_EDGE = "#3f8050"

Glyphs = dict[tuple[int, int], Glyph]


def _text(column: int, row: int, text: str, ink: Colour, paper: Colour = GROUT, bold: bool = True) -> Glyphs:
    return {(2 * x, 2 * row): Glyph(char, ink, paper, bold) for x, char in enumerate(text, column)}


def texture_of(terrain: Terrain) -> tuple[str, Colour]:
    return TERRAIN_ART[terrain][:2]


def glyph_of(skin: Skin, terrain: Terrain) -> str:
    """The sign that the board has for a terrain on this terminal, for legends and tips."""
    return TERRAIN_ART[terrain].texture if look_now().outlined else skin.terrain[terrain].glyph


@lru_cache(maxsize=4)
def lid(zoom: Zoom) -> Art:
    """The top edge of a hex is the bottom edge of the one above. This is for the first row."""
    bottom = _HEXES[zoom][-1]
    return Art({}, _text(bottom.index("_"), 0, "_" * bottom.count("_"), _EDGE, bold=False))


@lru_cache(maxsize=1024)
def outlined_ground(zoom: Zoom, terrain: Terrain, level: int, mark: Mark) -> Art:
    glyphs: Glyphs = {}
    for row, line in enumerate(_HEXES[zoom]):
        for column, char in enumerate(line):
            if char != " ":
                char, ink = texture_of(terrain) if char == "." else (char, _EDGE)
                glyphs |= _text(column, row, char, ink, bold=False)
    if level:
        text = f"{'^' if level > 0 else '-'}{abs(level)}"
        glyphs |= _text(zoom.middle - 1, zoom.level_row, text, TEXT, bold=False)
    first = max(1, zoom.middle - (len(mark.label) - (zoom is not SMALL)) // 2) if mark.label else zoom.middle
    ink = NIGHT if mark.paper else mix(mark.tint, WHITE, 0.4)
    glyphs |= _text(first, zoom.label_row, mark.label, ink, mark.paper or GROUT)
    if mark.shows_arc:
        glyphs |= _text(zoom.middle - 1, zoom.label_row, ARC_SIGN, ink)
    return Art({}, glyphs)


@lru_cache(maxsize=512)
def outlined_token(skin: Skin, zoom: Zoom, token: Token) -> Art:
    side, middle = skin.side(token.side), zoom.middle
    ink, paper = {"ghost": (WHITE, GROUT), "inactive": (DIM, GROUT)}.get(token.mood, (NIGHT, side.main))
    southward = token.facing in (Facing.SE, Facing.S, Facing.SW)
    if token.body is Body.RIDER:
        # Beside the mount's letter, clear of its pointer.
        row = int(not southward) if zoom is SMALL else 0 if southward else 2
        return Art({}, _text(middle - 2, row, PILOT_SIGN + token.letter, ink, paper))
    if token.body is Body.PILOT:
        return Art({}, _text(middle - 1, 1, (PILOT_SIGN + token.letter).ljust(3, side.mark), ink, paper))
    left, right = "()" if token.mood == "ghost" else (side.mark, side.mark)
    rows = [f"{left}{token.letter}{right}"[:3], *([] if zoom is SMALL else ["o o" if southward else "| |"])]
    pointer = (
        (token.label or str(token.size or "")).center(3) if token.facing is None else _POINTERS[token.facing]
    )
    rows = [*reversed(rows), pointer] if southward else [pointer, *rows]
    wide, glyphs = 3 if zoom is SMALL else 5, Glyphs()
    for row, text in enumerate(rows):
        beak = text == pointer and paper != GROUT
        glyphs |= _text(middle - wide // 2, row, text.center(wide), ink, YELLOW if beak else paper)
    row = int(zoom is not SMALL or not southward)
    signs = {Body.PILOTED: PILOT_SIGN, Body.REMOTE: REMOTE_SIGN}
    sign = INACTIVE_SIGN if token.mood == "inactive" else signs.get(token.body, "")
    glyphs |= _text(middle - 2, row, sign, CYAN) | _text(middle + 2, row, token.badge, WHITE, "#d4142c")
    return Art({}, glyphs)


@lru_cache(maxsize=32)
def outlined_dot(colour: Colour) -> Art:
    return Art({}, _text(0, 0, "o", colour))


@lru_cache(maxsize=128)
def outlined_burst(picture: bool, word: str) -> Art:
    rays = _text(-2, -1, "\\ | /", YELLOW) | _text(-2, 0, "-=*=-", YELLOW) | _text(-2, 1, "/ | \\", YELLOW)
    word = word and f" {word} "
    return Art({}, (rays if picture else {}) | _text(-(len(word) // 2), 0, word, NIGHT, WHITE))
