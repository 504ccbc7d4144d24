"""Hexes and units drawn with letters and lines, for terminals that can't show pixels."""

from functools import lru_cache

from game.hexes.coords import Facing
from game.hexes.terrain import Terrain
from game.ui.draw.art import Art, Glyph, text_glyphs
from game.ui.draw.ascii import in_ascii
from game.ui.draw.colours import DIM, GROUT, NIGHT, RANGE, TEXT, WHITE, YELLOW, Colour, mix
from game.ui.draw.critters import critter_letters, is_boss, is_critter
from game.ui.draw.look import look_now
from game.ui.draw.scene import PILOT_SIGN, Body, Mark, Token
from game.ui.draw.terrain_art import TERRAIN_ART
from game.ui.draw.token_labels import faces_west
from game.ui.draw.tokens import Glyphs, chest_glyphs
from game.ui.draw.zoom import COMPACT, MEDIUM, SMALL, Zoom
from game.ui.skin import Skin

_HEXES = {
    SMALL: ("/....\\", "\\____/"),
    COMPACT: ("/.....\\", "\\...../", "\\_____/"),
    MEDIUM: (" /......\\", "/........\\", "\\......../", " \\______/"),
}
# Three rows don't halve, so every other column has its widest part a row lower.
_LOWERED = ("/.....\\", "/.....\\", "\\_____/")
_MIRRORED = str.maketrans("/\\<>()[]", "\\/><)(][")
_EDGE = "#3f8050"
RANGE_SIGN = "="


def _lines(zoom: Zoom, lowered: int) -> tuple[str, ...]:
    return _LOWERED if lowered else _HEXES[zoom]


def texture_of(terrain: Terrain) -> tuple[str, Colour]:
    return TERRAIN_ART[terrain][:2]


def glyph_of(skin: Skin, terrain: Terrain) -> str:
    """The sign that the board has for a terrain on this terminal, for legends and tips."""
    return TERRAIN_ART[terrain].texture if look_now().outlined else skin.terrain[terrain].glyph


@lru_cache(maxsize=4)
def lid(zoom: Zoom) -> Art:
    """The top edge of a hex is the bottom edge of the one above. This is for the first row."""
    bottom = _HEXES[zoom][-1]
    return Art({}, text_glyphs(bottom.index("_"), 0, "_" * bottom.count("_"), _EDGE, bold=False))


@lru_cache(maxsize=1024)
def outlined_ground(
    zoom: Zoom,
    lowered: int,
    terrain: Terrain,
    level: int,
    mark: Mark,
    feature: tuple[tuple[str, ...], Colour] | None = None,
) -> Art:
    """`feature` has the rows of letters that lie on the terrain, and their colour."""
    glyphs: Glyphs = {}
    for row, line in enumerate(_lines(zoom, lowered)):
        for column, char in enumerate(line):
            if char != " ":
                char, ink = texture_of(terrain) if char == "." else (char, _EDGE)
                glyphs |= text_glyphs(column, row, char, ink, bold=False)
    if feature:
        for row, line in enumerate(feature[0], zoom.chest_row - 1):
            for column, char in enumerate(line, zoom.middle - 2):
                if char != "." and column < zoom.across:
                    glyphs |= text_glyphs(column, row, char, feature[1])
    if level:
        text = f"{'^' if level > 0 else '-'}{abs(level)}"
        row = zoom.down - 1 if feature else 0 if zoom is COMPACT else zoom.level_row
        glyphs |= text_glyphs(zoom.middle - 1, row, text, TEXT, bold=False)
    first = max(1, zoom.middle - (len(mark.label) - (zoom is not SMALL)) // 2) if mark.label else zoom.middle
    ink = NIGHT if mark.paper else mix(mark.tint, WHITE, 0.4)
    glyphs |= text_glyphs(first, zoom.label_row, mark.label, ink, mark.paper or GROUT)
    return Art({}, glyphs)


def inside_cells(zoom: Zoom, lowered: int) -> list[tuple[int, int]]:
    lines = _lines(zoom, lowered)
    return [
        (column, row) for row, line in enumerate(lines) for column, char in enumerate(line) if char == "."
    ]


def edge_cells(zoom: Zoom, lowered: int, edges: tuple[Facing, ...]) -> list[tuple[int, int]]:
    lines, cells = _lines(zoom, lowered), []
    for row, line in enumerate(lines):
        west, east = (Facing.NW, Facing.NE) if line.endswith("\\") else (Facing.SW, Facing.SE)
        cells += [(len(line) - len(line.lstrip()), row)] * (west in edges)
        cells += [(len(line) - 1, row)] * (east in edges)
    for way, row in ((Facing.N, -1), (Facing.S, zoom.down - 1)):
        cells += [(column, row) for column, char in enumerate(lines[-1]) if char == "_" and way in edges]
    return cells


@lru_cache(maxsize=256)
def outlined_edges(zoom: Zoom, lowered: int, edges: tuple[Facing, ...]) -> Art:
    """Some of a hex's own edges, drawn over with `RANGE_SIGN`."""
    cells = edge_cells(zoom, lowered, edges)
    return Art({}, {(2 * column, 2 * row): Glyph(RANGE_SIGN, RANGE, GROUT, True) for column, row in cells})


@lru_cache(maxsize=32)
def outlined_remains(skin: Skin, zoom: Zoom, name: str) -> Art:
    text = in_ascii(skin.art("board")["letters"]["remains"][name])[: zoom.across - 1]
    return Art({}, text_glyphs(zoom.middle - 2, 0 if zoom is SMALL else 2, text, DIM))


def _figure_rows(skin: Skin, zoom: Zoom, token: Token) -> list[str]:
    """Head, body and legs, seven letters wide. The smallest hex has room for the first two."""
    frame = token.build.frame
    rows = critter_letters(skin, frame) if is_critter(skin, frame) else _armed_rows(skin, zoom, token)
    rows = rows[-3:-1] if zoom is SMALL else rows
    return [row[::-1].translate(_MIRRORED) for row in rows] if faces_west(token) else rows


def _armed_rows(skin: Skin, zoom: Zoom, token: Token) -> list[str]:
    pictures = skin.art("board")["letters"]
    frame = "person" if token.body is Body.PILOT else token.build.frame
    drawn = in_ascii(pictures["frames"].get(frame, pictures["frames"]["mecha"])).split()
    head, body, legs = (f".{row:.<5.5}." for row in [*drawn, "", "", ""][:3])
    held = next(
        (pictures["weapons"][name] for name in token.build.weapons if name in pictures["weapons"]), ""
    )
    if held and zoom is not SMALL and frame in ("mecha", "tank"):
        body = f"{body[:5]}{in_ascii(held):.<2.2}"
    return [head, body, legs]


@lru_cache(maxsize=512)
def outlined_token(skin: Skin, zoom: Zoom, token: Token) -> Art:
    side, glyphs = skin.side(token.side), Glyphs()
    faint = {"ghost": WHITE, "inactive": DIM, "arriving": DIM, "unseen": DIM}.get(token.mood)
    ink, paper = (faint, GROUT) if faint else (NIGHT, side.main)
    if token.label:
        lid = text_glyphs(zoom.middle - 1, 0, f"({token.letter})", NIGHT, WHITE)
        return Art({}, lid | text_glyphs(zoom.middle - len(token.label) // 2, 1, token.label, ink, paper))
    top = zoom.chest_row - 1 - (zoom is not SMALL and is_boss(skin, token.build.frame))
    for row, line in enumerate(_figure_rows(skin, zoom, token), top):
        for column, char in enumerate(line, zoom.middle - 3):
            # The ground is cleared round it, but the hex keeps its edges.
            if char != "." or (
                abs(column - zoom.middle) < 3 and column < zoom.across and row < zoom.down - 1
            ):
                glyphs |= text_glyphs(column, row, char.replace(".", " "), ink if paper == GROUT else paper)
    glyphs |= chest_glyphs(zoom, token, side.mark, ink, paper)
    if token.body is Body.PILOT:
        glyphs |= text_glyphs(zoom.middle - 1, zoom.chest_row, PILOT_SIGN, ink, paper)
    return Art({}, glyphs)


@lru_cache(maxsize=32)
def outlined_dot(colour: Colour) -> Art:
    return Art({}, text_glyphs(0, 0, "o", colour))


@lru_cache(maxsize=128)
def outlined_burst(picture: bool, word: str) -> Art:
    rays = (
        text_glyphs(-2, -1, "\\ | /", YELLOW)
        | text_glyphs(-2, 0, "-=*=-", YELLOW)
        | text_glyphs(-2, 1, "/ | \\", YELLOW)
    )
    word = word and f" {word} "
    return Art({}, (rays if picture else {}) | text_glyphs(-(len(word) // 2), 0, word, NIGHT, WHITE))
