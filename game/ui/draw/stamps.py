"""The pictures that lie on top of the ground: units, trails, bursts and brackets."""

from collections.abc import Iterator
from functools import lru_cache

from game.hexes.coords import Facing
from game.ui.draw.art import Art, Glyph, Stamp
from game.ui.draw.canvas import Sprite
from game.ui.draw.colours import BAD, NIGHT, WHITE, YELLOW, Colour, mix
from game.ui.draw.scene import Piece, Scene, Token, Trail
from game.ui.draw.zoom import LARGE, SMALL, Zoom
from game.ui.skin import Skin

Pixels = dict[tuple[int, int], Colour]
_SOUTHWARD = (Facing.SE, Facing.S, Facing.SW)
_WESTWARD = (Facing.SW, Facing.NW)


def stamps_for(skin: Skin, zoom: Zoom, scene: Scene) -> list[Stamp]:
    """From the bottom up."""
    stamps = [stamp for trail in scene.trails for stamp in _trail(zoom, trail)]
    stamps += [(_token(skin, zoom, piece.token), *_place(zoom, piece)) for piece in scene.pieces]
    stamps += [(_brackets(zoom, colour), *zoom.origin(at)) for at, colour in scene.brackets]
    for at, picture, word in scene.bursts:
        x, y = zoom.centre(at)
        # A word floats above the unit that it is about.
        y -= zoom.down if word and y > 2 * zoom.down else 0
        stamps.append((_burst(skin, zoom, picture, word), x, y - y % 2))
    return stamps


def _place(zoom: Zoom, piece: Piece) -> tuple[int, int]:
    x, y = zoom.origin(piece.at)
    to_x, to_y = zoom.origin(piece.towards or piece.at)
    # Whole cells, so that the letter stays on the chest.
    return x + 2 * round((to_x - x) * piece.part / 2), y + 2 * round((to_y - y) * piece.part / 2)


def _spread(sprite: Sprite, left: int, top: int, wide: int = 2) -> Pixels:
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
def _token(skin: Skin, zoom: Zoom, token: Token) -> Art:
    side = skin.side(token.side)
    chest = faded(side.main, token.mood)
    base = mix(NIGHT, side.main, {"ghost": 0.45, "acting": 0.3}.get(token.mood, 0.12))
    pixels = {(x, y): base for y, first, last in zoom.shape for x in range(first, last + 1)}
    # The body stands back from the edge that it faces, to leave room for the beak.
    top = 0 if token.facing in _SOUTHWARD else 2
    middle = 2 * zoom.middle
    if zoom is SMALL:
        body = _spread([[side.main] * 3] * 2, middle - 2, top)
        row, word = top, f"{side.mark}{token.letter}{side.mark}"[:3]
    else:
        sprite = skin.figure(token.side, zoom.name)
        wide = 2 if zoom is LARGE else 1
        body = _spread(sprite, middle + 1 - wide * len(sprite[0]) // 2, top, wide)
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
    if token.badge:
        glyphs[middle + 4, row] = Glyph(token.badge, WHITE, "#d4142c", True)
    return Art(pixels, glyphs)


@lru_cache(maxsize=32)
def _dot(colour: Colour) -> Art:
    return Art({(0, 0): colour, (1, 0): colour}, {})


def _trail(zoom: Zoom, trail: Trail) -> Iterator[Stamp]:
    (x, y), (to_x, to_y) = zoom.centre(trail.start), zoom.centre(trail.end)
    dots = max(abs(to_x - x) // 2, abs(to_y - y), 1)
    for number in range(round(dots * trail.first), round(dots * trail.last) + 1):
        if colour := trail.colours[number % len(trail.colours)]:
            part = number / dots
            yield _dot(colour), x + 2 * round((to_x - x) * part / 2), y + round((to_y - y) * part - 0.5)


@lru_cache(maxsize=32)
def _brackets(zoom: Zoom, colour: Colour) -> Art:
    rows = (0, 2) if zoom is SMALL else (zoom.down - 2, zoom.down)
    left, right = (2 if zoom is SMALL else 0), 2 * zoom.across
    return Art(
        {},
        {(x, y): Glyph(char, NIGHT, colour, True) for y in rows for x, char in ((left, "►"), (right, "◄"))},
    )


@lru_cache(maxsize=128)
def _burst(skin: Skin, zoom: Zoom, picture: str, word: str) -> Art:
    pixels: Pixels = {}
    if picture:
        smaller = {"burst": "spark", "blast": "burst"} if zoom is SMALL else {}
        sprite = skin.picture(smaller.get(picture, picture))
        pixels = _spread(sprite, 1 - len(sprite[0]), 1 - len(sprite) // 2)
    ink = mix(BAD, NIGHT, 0.35) if picture else NIGHT
    word = word if picture else f" {word} "
    first = -2 * (len(word) // 2)
    return Art(
        pixels, {(first + 2 * number, 0): Glyph(char, ink, WHITE, True) for number, char in enumerate(word)}
    )
