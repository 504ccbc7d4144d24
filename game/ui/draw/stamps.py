"""What lies on top of the ground: units, trails, bursts and brackets."""

from collections.abc import Iterator
from functools import lru_cache, partial

from attrs import evolve

from game.hexes.board import Board
from game.hexes.coords import Hex
from game.ui.draw.art import Art, Glyph, Stamp, text_art
from game.ui.draw.colours import BAD, CYAN, FLAG, NIGHT, WHITE, Colour, mix
from game.ui.draw.features import feature_colour
from game.ui.draw.look import look_now
from game.ui.draw.outline import outlined_burst, outlined_dot, outlined_remains, outlined_token
from game.ui.draw.projectiles import projectile_stamps
from game.ui.draw.range_outline import range_stamps
from game.ui.draw.scene import FLAG_SIGN, Body, Piece, Scene, Trail
from game.ui.draw.strikes import ARRIVAL, arrival_word, damage_stamps, dashed_rim, hazard_stamps, shove_stamps
from game.ui.draw.token_figures import Pixels, spread
from game.ui.draw.token_labels import label_stamps
from game.ui.draw.tokens import base_art, remains_art, token_art
from game.ui.draw.zoom import COMPACT, LARGE, SMALL, Zoom
from game.ui.skin import Skin


def stamps_for(skin: Skin, zoom: Zoom, scene: Scene, board: Board | None = None) -> list[Stamp]:
    """From the bottom up. With the `board`, a critter's mark leaves the ground under it readable."""
    if board and not scene.ground:
        scene = evolve(scene, ground=board)
    outlined = look_now().outlined
    token = outlined_token if outlined else partial(token_art, coarse=look_now().basic)
    placed = [(piece, *_place(zoom, piece)) for piece in scene.pieces]
    # The nearer figure stands in front.
    figures = sorted(
        (each for each in placed if each[0].token.body is not Body.RIDER), key=lambda each: each[2]
    )
    stood_on = {piece.at for piece in scene.pieces}
    arriving = [piece for piece in scene.arrivals if piece.at not in stood_on]
    stamps = [
        *_remains(skin, zoom, scene),
        *(stamp for trail in scene.trails for stamp in _trail(zoom, trail)),
    ]
    if not outlined:
        stamps += [
            (
                base_art(zoom, skin.side(unit.side).main, unit.mood, _underfoot(skin, scene.ground, at)),
                x,
                y + zoom.lowered(at),
            )
            for (unit, at, *_), x, y in figures
        ]
        stamps += [(base_art(zoom, ARRIVAL, "ghost"), *zoom.origin(at)) for _, at, *_ in arriving]
    stamps += hazard_stamps(skin, zoom, scene)
    if not outlined:
        blocked = (piece.at for piece in scene.arrivals if piece.at in stood_on)
        stamps += [(dashed_rim(zoom, ARRIVAL, NIGHT), *zoom.origin(at)) for at in blocked]
    shoved = (Trail(start, end, (CYAN,)) for start, end, bumps in scene.shoves if not bumps)
    stamps += [stamp for trail in shoved for stamp in _trail(zoom, trail)]
    # One that can attack all round needs no ring of its own.
    inside = {at for at in stood_on if scene.in_range.issuperset(at.neighbours())}
    stamps += range_stamps(zoom, scene.in_range | inside, outlined)
    stamps += [
        (text_art(zoom.middle - 1, zoom.lowered(at), str(at), NIGHT, WHITE), *zoom.top_left_cell(at))
        for at in scene.named
        if at not in stood_on
    ]
    for unit, at, *_ in arriving:
        coming = unit._replace(mood="arriving")
        # A mark's damage is written in the same place.
        label = [] if any(strike.at == at for strike in scene.strikes) else [arrival_word(zoom)]
        stamps += [(art, *zoom.top_left_cell(at)) for art in (token(skin, zoom, coming), *label)]
    on_top = {(x, y): piece.token for piece, x, y in figures}
    stamps += [(token(skin, zoom, unit), x, y) for (x, y), unit in on_top.items()]
    stamps += [(_flag(zoom, at in stood_on), *zoom.origin(at)) for at in scene.flags]
    stamps += [(_brackets(zoom, colour), *zoom.origin(at)) for at, colour in scene.brackets]
    warnings = [*damage_stamps(skin, zoom, scene), *shove_stamps(zoom, scene)]
    stamps += [*warnings, *label_stamps(skin, zoom, scene, placed, warnings)]
    stamps += projectile_stamps(skin, zoom, scene)
    for at, picture, word in scene.bursts:
        x, y = zoom.centre(at)
        # A word floats above the unit that it is about.
        y -= zoom.down if word and y > 2 * zoom.down else 0
        art = outlined_burst(bool(picture), word) if outlined else _burst(skin, zoom, picture, word)
        stamps.append((art, x, y - y % 2))
    return stamps


def _underfoot(skin: Skin, board: Board | None, at: Hex) -> Colour | None:
    return feature_colour(skin, feature) if board and (feature := board.feature_at(at)) else None


def _remains(skin: Skin, zoom: Zoom, scene: Scene) -> Iterator[Stamp]:
    craters = [("crater", 1, at) for at in sorted(scene.craters)]
    for name, side, at in (*craters, *(("wreck", wreck.token.side, wreck.at) for wreck in scene.wrecks)):
        if look_now().outlined:
            yield outlined_remains(skin, zoom, name), *zoom.origin(at)
        elif art := remains_art(skin, zoom, name, side):
            yield art, *zoom.top_left_cell(at)


def _place(zoom: Zoom, piece: Piece) -> tuple[int, int]:
    x, y = zoom.top_left_cell(piece.at)
    to_x, to_y = zoom.top_left_cell(piece.towards or piece.at)
    # Whole cells, so that the letter stays on the chest.
    return x + 2 * round((to_x - x) * piece.part / 2), y + 2 * round((to_y - y) * piece.part / 2)


@lru_cache(maxsize=32)
def _dot(colour: Colour) -> Art:
    return Art({(0, 0): colour, (1, 0): colour}, {})


def _trail(zoom: Zoom, trail: Trail) -> Iterator[Stamp]:
    (x, y), (to_x, to_y) = zoom.centre(trail.start), zoom.centre(trail.end)
    dots = max(abs(to_x - x) // 2, abs(to_y - y), 1)
    dot = outlined_dot if look_now().outlined else _dot
    for number in range(round(dots * trail.first), round(dots * trail.last) + 1):
        if colour := trail.colours[number % len(trail.colours)]:
            part = number / dots
            yield dot(colour), x + 2 * round((to_x - x) * part / 2), y + round((to_y - y) * part - 0.5)


@lru_cache(maxsize=8)
def _flag(zoom: Zoom, stood_on: bool) -> Art:
    """In a corner, clear of the hex's level and label, and of the letter of a unit that stands there."""
    sign = FLAG_SIGN[-1] if stood_on and zoom is SMALL else FLAG_SIGN
    first, row = (zoom.across + 1 - len(sign), 0) if zoom is SMALL else (2, 2 * (zoom is LARGE))
    if stood_on and zoom is not SMALL:
        first, row = 0, 2 * (zoom.down - 1 - (zoom is not COMPACT))
    return Art({}, {(2 * x, row): Glyph(char, NIGHT, FLAG, True) for x, char in enumerate(sign, first)})


@lru_cache(maxsize=32)
def _brackets(zoom: Zoom, colour: Colour) -> Art:
    rows = {SMALL: (0, 2), COMPACT: (2,)}.get(zoom, (zoom.down - 2, zoom.down))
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
        pixels = spread(sprite, 1 - len(sprite[0]), 1 - len(sprite) // 2)
    ink = mix(BAD, NIGHT, 0.35) if picture else NIGHT
    word = word if picture else f" {word} "
    first = -2 * (len(word) // 2)
    return Art(
        pixels, {(first + 2 * number, 0): Glyph(char, ink, WHITE, True) for number, char in enumerate(word)}
    )
