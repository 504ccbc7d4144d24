"""The picture of a unit on its hex."""

from functools import lru_cache

from game.hexes.coords import Facing
from game.ui.draw.art import Art, Glyph, text_glyphs
from game.ui.draw.colours import CYAN, DIM, NIGHT, WHITE, Colour, mix
from game.ui.draw.critters import critter_pixels, is_boss, is_critter
from game.ui.draw.figures import in_paints, resized
from game.ui.draw.scene import INACTIVE_SIGN, PILOT_SIGN, REMOTE_SIGN, Body, Token
from game.ui.draw.token_figures import figure_pixels, frame_sprite, remains_pixels, spread
from game.ui.draw.token_labels import ALARM, faces_west
from game.ui.draw.zoom import COMPACT, LARGE, SMALL, Zoom
from game.ui.skin import Skin

Glyphs = dict[tuple[int, int], Glyph]
_GROWS_AT = (8, 20, 35, 70)
_SIGNS = {
    Body.PILOTED: Glyph(PILOT_SIGN, NIGHT, WHITE, True),
    Body.REMOTE: Glyph(REMOTE_SIGN, CYAN, NIGHT, True),
}


def faded(colour: Colour, mood: str) -> Colour:
    if mood == "ghost":
        return mix(colour, WHITE, 0.65)
    if mood == "arriving":
        return mix(colour, NIGHT, 0.25)
    return mix(colour, "#596070", 0.85) if mood in ("inactive", "unseen") else colour


@lru_cache(maxsize=128)
def base_art(zoom: Zoom, colour: Colour, mood: str, underfoot: Colour | None = None) -> Art:
    """The dark hex that a unit stands out against. It has a tinge of any feature that is `underfoot`."""
    shade = mix(NIGHT, colour, {"ghost": 0.4, "acting": 0.25}.get(mood, 0.12))
    shade = mix(shade, underfoot, 0.55) if underfoot else shade
    return Art({(x, y): shade for y, first, last in zoom.shape for x in range(first, last + 1)}, {})


@lru_cache(maxsize=64)
def remains_art(skin: Skin, zoom: Zoom, name: str, side: int) -> Art | None:
    pixels = remains_pixels(skin, zoom, name, side)
    return Art(pixels, {}, under_words=True) if pixels else None


@lru_cache(maxsize=512)
def token_art(skin: Skin, zoom: Zoom, token: Token, coarse: bool = False) -> Art:
    """`coarse` is for a terminal that blurs the finer pixels."""
    if token.label:
        return _box(skin, zoom, token)
    if token.vast:
        return _ship(skin, zoom, token)
    if token.size >= _GROWS_AT[0] or token.paints:
        return _giant(skin, zoom, token)
    return _pilot(skin, zoom, token) if token.body is Body.PILOT else _figure(skin, zoom, token, coarse)


def _centred(zoom: Zoom, row: int, text: str, ink: Colour, paper: Colour) -> Glyphs:
    return text_glyphs(zoom.middle - len(text) // 2, row, text, ink, paper)


def chest_glyphs(zoom: Zoom, token: Token, mark: str, ink: Colour, paper: Colour) -> Glyphs:
    """Its letter, with its side's `mark` either side unless a sign or a badge has to stand there."""
    if token.mood == "arriving":
        return {}
    row, after = zoom.chest_row, zoom.middle + len(token.letter)
    glyphs = text_glyphs(zoom.middle - len(mark), row, mark + token.letter + mark, ink, paper)
    sign = Glyph(INACTIVE_SIGN, DIM, NIGHT, True) if token.mood == "inactive" else _SIGNS.get(token.body)
    if sign:
        glyphs[2 * zoom.middle - 2, 2 * row] = sign
    if token.size:
        glyphs |= text_glyphs(zoom.middle + zoom.shoulder, zoom.down - 1, str(token.size), WHITE, NIGHT)
    return glyphs | text_glyphs(after, row, token.badge, WHITE, ALARM)


def _box(skin: Skin, zoom: Zoom, token: Token) -> Art:
    row = zoom.label_row
    lid = _centred(zoom, row - 1, f"({token.letter})", NIGHT, WHITE)
    return Art({}, lid | _centred(zoom, row, token.label, WHITE, skin.side(token.side).colours["D"]))


def _giant(skin: Skin, zoom: Zoom, token: Token) -> Art:
    """It stands on its hex with its size at its feet. The bigger it is, the more it towers over the hex."""
    side, growth = skin.side(token.side), sum(token.size >= step for step in _GROWS_AT)
    feet = _centred(zoom, zoom.down - 1, str(token.size).center(3 * (growth > 0)), WHITE, NIGHT)
    wide, rows = (zoom.across | 1) + 2 * (growth - 1), zoom.down + max(1, growth)
    if token.build.frame == "mecha":
        sprite = skin.figure(token.side, "giant" if rows > 6 else "large")
    else:
        sprite = frame_sprite(skin, LARGE, token.side, token.build.frame)
    sprite = resized(in_paints(sprite, side, token.paints) if token.paints else sprite, wide, 2 * rows)
    body = spread(sprite, 2 * zoom.middle + 1 - wide, 2 * (zoom.down - rows))
    name = f"{side.mark}{token.letter}{side.mark}"[:3]
    chest = _centred(zoom, zoom.down - 2, name, NIGHT, faded(side.main, token.mood))
    return Art({spot: faded(colour, token.mood) for spot, colour in body.items()}, chest | feet)


def _ship(skin: Skin, zoom: Zoom, token: Token) -> Art:
    """Twice as long as a hex. It must not hide the letters of its neighbours."""
    side, wide, rows = skin.side(token.side), 4 * zoom.across + 2, zoom.down + 1
    sprite = resized(skin.sprite(skin.art("board")["big"]["ship"], token.side), wide, 2 * rows)
    body = spread(sprite, 2 * zoom.middle + 1 - wide // 2, -2, 1)
    return Art(
        {spot: faded(colour, token.mood) for spot, colour in body.items()},
        chest_glyphs(zoom, token, side.mark, NIGHT, faded(side.main, token.mood)),
        under_words=True,
    )


def _pilot(skin: Skin, zoom: Zoom, token: Token) -> Art:
    side = skin.side(token.side)
    if zoom is SMALL:
        pixels = spread([[WHITE]], 2 * zoom.middle, 1)
    else:
        sprite = skin.figure(token.side, "medium" if zoom is COMPACT else "large", token.body)
        wide = 1 if zoom is COMPACT else 2
        pixels = spread(sprite, 2 * zoom.middle + 1 - wide * len(sprite[0]) // 2, 2 * (zoom is LARGE), wide)
    name = (PILOT_SIGN + token.letter).ljust(3, side.mark)
    return Art(
        {spot: faded(colour, token.mood) for spot, colour in pixels.items()},
        _centred(zoom, zoom.down - 1, name, NIGHT, faded(side.main, token.mood)),
    )


def _figure(skin: Skin, zoom: Zoom, token: Token, coarse: bool) -> Art:
    side, northward = skin.side(token.side), token.facing in (Facing.NW, Facing.N, Facing.NE)
    critter = is_critter(skin, token.build.frame)
    if critter:
        pixels = critter_pixels(skin, zoom, token.side, token.build.frame)
    else:
        pixels = figure_pixels(skin, zoom, token.side, token.build, token.body, northward)
    mirror = 4 * zoom.middle + 1
    # A mecha's head tells its side, where it can be seen well.
    mark = side.mark if coarse or zoom is SMALL or token.build.frame != "mecha" else ""
    # A critter needs all of its few cells to be told from the others.
    mark = "" if critter and not coarse else mark
    return Art(
        {
            (mirror - x if faces_west(token) else x, y): faded(paint, token.mood)
            for (x, y), paint in pixels.items()
        },
        chest_glyphs(zoom, token, mark, NIGHT, faded(side.main, token.mood)),
        # A boss must not hide the letters of its neighbours.
        under_words=is_boss(skin, token.build.frame),
    )
