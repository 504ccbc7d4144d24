"""The picture of a unit on its hex."""

from functools import lru_cache

from game.hexes.coords import Facing
from game.ui.draw.art import Art, Glyph
from game.ui.draw.canvas import Sprite
from game.ui.draw.colours import CYAN, DIM, NIGHT, WHITE, YELLOW, Colour, mix
from game.ui.draw.figures import in_paints, resized
from game.ui.draw.scene import INACTIVE_SIGN, PILOT_SIGN, REMOTE_SIGN, Body, Token
from game.ui.draw.zoom import LARGE, SMALL, Zoom
from game.ui.skin import Skin

Pixels = dict[tuple[int, int], Colour]
_SOUTHWARD = (Facing.SE, Facing.S, Facing.SW)
_WESTWARD = (Facing.SW, Facing.NW)
_GROWS_AT = (8, 20, 35, 70)
_SIGNS = {
    Body.PILOTED: Glyph(PILOT_SIGN, NIGHT, WHITE, True),
    Body.REMOTE: Glyph(REMOTE_SIGN, CYAN, NIGHT, True),
}


def spread(sprite: Sprite, left: int, top: int, wide: int = 2) -> Pixels:
    return {
        (left + wide * x + part, top + y): colour
        for y, row in enumerate(sprite)
        for x, colour in enumerate(row)
        for part in range(wide)
        if colour
    }


def faded(colour: Colour, mood: str) -> Colour:
    if mood == "ghost":
        return mix(colour, WHITE, 0.65)
    return mix(colour, "#596070", 0.85) if mood == "inactive" else colour


@lru_cache(maxsize=512)
def token_art(skin: Skin, zoom: Zoom, token: Token) -> Art:
    if token.label:
        return _box(skin, zoom, token)
    if token.size:
        return _sized(skin, zoom, token)
    return (_pilot if token.body in (Body.PILOT, Body.RIDER) else _mecha)(skin, zoom, token)


def _tag(zoom: Zoom, row: int, text: str, ink: Colour, paper: Colour) -> dict[tuple[int, int], Glyph]:
    first = zoom.middle - len(text) // 2
    return {(2 * x, 2 * row): Glyph(char, ink, paper, True) for x, char in enumerate(text, first)}


def _box(skin: Skin, zoom: Zoom, token: Token) -> Art:
    row = zoom.label_row
    lid = _tag(zoom, row - 1, f"({token.letter})", NIGHT, WHITE)
    return Art({}, lid | _tag(zoom, row, token.label, WHITE, skin.side(token.side).colours["D"]))


def _sized(skin: Skin, zoom: Zoom, token: Token) -> Art:
    """It stands on its hex with its size at its feet. The bigger it is, the more it towers over the hex."""
    side, growth = skin.side(token.side), sum(token.size >= step for step in _GROWS_AT)
    feet = _tag(zoom, zoom.down - 1, str(token.size).center(3 * (growth > 0)), WHITE, NIGHT)
    if not growth and not token.paints:
        plain = _mecha(skin, zoom, token)
        pixels = {(x, y): pixel for y, row in plain.pixels.items() for x, pixel in row}
        glyphs = {(x, y): glyph for y, row in plain.glyphs.items() for x, glyph in row}
        return Art(
            pixels, glyphs | _tag(zoom, 0 if zoom is SMALL else zoom.down - 1, str(token.size), WHITE, NIGHT)
        )
    wide, rows = (zoom.across | 1) + 2 * (growth - 1), zoom.down + max(1, growth)
    sprite = skin.figure(token.side, "giant" if rows > 6 else "large")
    sprite = resized(in_paints(sprite, side, token.paints) if token.paints else sprite, wide, 2 * rows)
    body = spread(sprite, 2 * zoom.middle + 1 - wide, 2 * (zoom.down - rows))
    name = f"{side.mark}{token.letter}{side.mark}"[:3]
    chest = _tag(zoom, zoom.down - 2, name, NIGHT, faded(side.main, token.mood))
    return Art({spot: faded(colour, token.mood) for spot, colour in body.items()}, chest | feet)


def _pilot(skin: Skin, zoom: Zoom, token: Token) -> Art:
    """On the ground, in the middle of the hex. Riding, on the shoulder that is away from the beak."""
    paper, middle = faded(skin.side(token.side).main, token.mood), 2 * zoom.middle
    word = PILOT_SIGN + token.letter
    if token.body is Body.RIDER:
        away = 1 if token.facing in _WESTWARD else -1
        first = middle + 2 if away > 0 else middle - 2 * len(word)
        # A small hex has room only beside the beak.
        row = 2 * (zoom.down - 1) if (token.facing in _SOUTHWARD) == (zoom is SMALL) else 0
        pixels: Pixels = {}
    elif zoom is SMALL:
        # A head above the tag.
        first, row, pixels = middle - 2, 2, spread([[WHITE]], middle, 1)
        word = word.ljust(3, skin.side(token.side).mark)
    else:
        sprite, wide = skin.figure(token.side, zoom.name, token.body), 2 if zoom is LARGE else 1
        pixels = spread(sprite, middle + 1 - wide * len(sprite[0]) // 2, 2, wide)
        pixels = {spot: faded(colour, token.mood) for spot, colour in pixels.items()}
        first, row = middle - 2, 2 + len(sprite)
    return Art(pixels, {(first + 2 * n, row): Glyph(char, NIGHT, paper, True) for n, char in enumerate(word)})


def _mecha(skin: Skin, zoom: Zoom, token: Token) -> Art:
    side = skin.side(token.side)
    chest = faded(side.main, token.mood)
    base = mix(NIGHT, side.main, {"ghost": 0.45, "acting": 0.3}.get(token.mood, 0.12))
    pixels = {(x, y): base for y, first, last in zoom.shape for x in range(first, last + 1)}
    # The body stands back from the edge that it faces, to leave room for the beak.
    top = 0 if token.facing in _SOUTHWARD else 2
    middle = 2 * zoom.middle
    if zoom is SMALL:
        body = spread([[side.main] * 3] * 2, middle - 2, top)
        row, word = top, f"{side.mark}{token.letter}{side.mark}"[:3]
    else:
        sprite = skin.figure(token.side, zoom.name, token.body)
        wide = 2 if zoom is LARGE else 1
        body = spread(sprite, middle + 1 - wide * len(sprite[0]) // 2, top, wide)
        row, word = top + (4 if zoom is LARGE else 2), token.letter
    pixels |= {spot: faded(colour, token.mood) for spot, colour in body.items()}
    if token.facing is not None:
        for y, first, last in zoom.beak_n if token.facing in (Facing.N, Facing.S) else zoom.beak_ne:
            for x in range(first, last + 1):
                across = 2 * middle + 1 - x if token.facing in _WESTWARD else x
                pixels[across, 2 * zoom.down - 1 - y if token.facing in _SOUTHWARD else y] = YELLOW
    first = middle - 2 * ((len(word) - 1) // 2)
    glyphs = {(first + 2 * number, row): Glyph(char, NIGHT, chest, True) for number, char in enumerate(word)}
    if zoom is SMALL and token.facing is not None:
        # So few pixels can't point clearly on their own.
        across = 0 if token.facing in (Facing.N, Facing.S) else -4 if token.facing in _WESTWARD else 4
        glyphs[middle + across, 2 - top] = Glyph("↑↗↘↓↙↖"[token.facing], NIGHT, YELLOW, True)
    sign = Glyph(INACTIVE_SIGN, DIM, NIGHT, True) if token.mood == "inactive" else _SIGNS.get(token.body)
    if sign:
        glyphs[middle - 4, row] = sign
    if token.badge:
        glyphs[middle + 4, row] = Glyph(token.badge, WHITE, "#d4142c", True)
    return Art(pixels, glyphs)
