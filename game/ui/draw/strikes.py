"""What is coming: the hexes that critters will strike, a plan's pushes, and critters on their way."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from game.hexes.coords import Facing, Hex
from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.ui.draw.art import Art, Stamp, text_art, text_glyphs
from game.ui.draw.colours import CYAN, GROUT, NIGHT, WHITE, Colour
from game.ui.draw.features import COVERING, feature_pixels
from game.ui.draw.look import look_now
from game.ui.draw.outline import edge_cells, inside_cells
from game.ui.draw.scene import Body, Scene, StrikeMark, Token
from game.ui.draw.token_labels import ALARM, facing_mark
from game.ui.draw.zoom import COMPACT, SMALL, Zoom
from game.ui.skin import Skin

STRIKE, STRIKE_SHADE = "#ff3b4e", "#5c0a1c"
STRIKE_SIGN, FORESEEN_SIGN, BUMP_SIGN = "*", "?", "*"
ARRIVAL, ARRIVAL_WORD = "#b18eff", "soon"
_ARROWS = "↑↗↘↓↙↖"
_ASCII_ARROWS = ("^", "/>", "\\>", "v", "</", "<\\")


def _by_hex(scene: Scene) -> dict[tuple[Hex, bool], list[StrikeMark]]:
    """By hex, and by whether they are only foreseen."""
    found: dict[tuple[Hex, bool], list[StrikeMark]] = {}
    for strike in sorted(scene.strikes, key=lambda strike: strike.foreseen):
        found.setdefault((strike.at, strike.foreseen), []).append(strike)
    return found


def _standing(scene: Scene) -> dict[Hex, Token]:
    pieces = (*scene.arrivals, *scene.pieces)
    return {piece.at: piece.token for piece in pieces if piece.token.body is not Body.RIDER}


def _rim(zoom: Zoom) -> set[tuple[int, int]]:
    """Whole cells wide, so that it leaves room for one more colour in each."""
    return {
        (x, y)
        for y, first, last in zoom.shape
        for x in range(first, last + 1)
        if y in (0, 2 * zoom.down - 1) or x // 2 in (first // 2, last // 2)
    }


@lru_cache(maxsize=32)
def dashed_rim(zoom: Zoom, colour: Colour, gaps: Colour) -> Art:
    return Art({(x, y): gaps if (x // 2 + y) % 2 else colour for x, y in _rim(zoom)}, {}, under_words=True)


@lru_cache(maxsize=256)
def _hazard(skin: Skin, zoom: Zoom, feature: str, stood_on: bool, open_ground: bool) -> Art:
    """Stripes; plain red behind a unit; or a red rim round ground that has to stay readable."""
    pixels = {
        (x, y): STRIKE if stood_on or (not feature and (x // 2 + y) % 4 < 2) else STRIKE_SHADE
        for y, first, last in zoom.shape
        for x in range(first, last + 1)
        if stood_on or (feature not in COVERING if feature else open_ground)
    }
    if feature or not open_ground:
        pixels |= dict.fromkeys(_rim(zoom), STRIKE)
    if feature and feature not in COVERING and not stood_on:
        pixels |= feature_pixels(skin, zoom, feature)
    if feature == Feature.BRIDGE:
        # Its picture fills the hex.
        pixels |= dict.fromkeys(_rim(zoom), STRIKE)
    return Art(pixels, {}, under_words=True)


@lru_cache(maxsize=64)
def _outlined_hazard(zoom: Zoom, lowered: int, foreseen: bool, bare: bool) -> Art:
    cells = edge_cells(zoom, lowered, tuple(Facing))
    if foreseen:
        cells, look = cells[::2], (FORESEEN_SIGN, STRIKE, GROUT)
    else:
        cells, look = cells + inside_cells(zoom, lowered) * bare, (STRIKE_SIGN, NIGHT, STRIKE)
    return Art({}, {spot: glyph for cell in cells for spot, glyph in text_glyphs(*cell, *look).items()})


def hazard_stamps(skin: Skin, zoom: Zoom, scene: Scene) -> Iterator[Stamp]:
    """What lies under the units."""
    standing, board = _standing(scene), scene.ground
    for at, foreseen in _by_hex(scene):
        feature = (board and board.feature_at(at)) or ""
        open_ground = not board or board.terrain_at(at) is Terrain.OPEN
        if look_now().outlined:
            bare = open_ground and not (feature or at in standing or at in scene.marks)
            art = _outlined_hazard(zoom, zoom.lowered(at), foreseen, bare)
        elif foreseen:
            art = dashed_rim(zoom, WHITE, STRIKE)
        else:
            art = _hazard(skin, zoom, feature, at in standing, open_ground)
        yield art, *zoom.origin(at)


@lru_cache(maxsize=512)
def _label(
    zoom: Zoom,
    row: int,
    damage: int,
    makers: tuple[tuple[str, Colour], ...],
    foreseen: bool,
    avoided: range,
) -> Art:
    """The damage, then each maker's letter as it is on its chest. It skips the `avoided` columns."""
    ink, paper = (ALARM, WHITE) if foreseen else (WHITE, ALARM)
    cells = [(char, ink, paper) for char in f"-{damage}" + FORESEEN_SIGN * foreseen]
    names = [(char, NIGHT, colour) for letter, colour in makers for char in letter]
    room = max(len(makers[0][0]), zoom.across - 1 - len(cells))
    cells += names if len(names) <= room else [*names[: room - 1], ("+", ink, paper)]
    first = zoom.middle - len(cells) // 2
    if avoided and zoom.middle in avoided:
        first = avoided.start - len(str(damage)) - 1
    elif avoided:
        first = (
            min(first, avoided.start - len(cells))
            if avoided.start > zoom.middle
            else max(first, avoided.stop)
        )
    columns = (column for column in range(first, 2 * zoom.across) if column not in avoided)
    placed = (text_glyphs(column, row, *cell) for cell, column in zip(cells, columns, strict=False))
    return Art({}, {spot: glyph for glyphs in placed for spot, glyph in glyphs.items()})


def _label_place(zoom: Zoom, token: Token | None, labelled: bool, feature: bool) -> tuple[int, range]:
    """Its row, and the columns there that a unit needs."""
    if not (token or labelled or (feature and zoom is not SMALL)):
        return zoom.chest_row, range(0)
    row = 0 if zoom is SMALL else zoom.down - 1
    if not token or token.facing is None:
        return row, range(0)
    column, arrow_row, text = facing_mark(zoom, token.facing, room_above=False)
    if arrow_row != row:
        return row, range(0)
    if zoom is SMALL and len(text) > 1:
        return zoom.chest_row, range(zoom.middle, zoom.middle + len(token.letter))
    return row, range(column, column + len(text))


def damage_stamps(skin: Skin, zoom: Zoom, scene: Scene) -> Iterator[Stamp]:
    """How much each marked hex will hurt, and who marked it. These lie over the units.

    Where hexes are small, empty ones that are marked alike share one label.
    """
    standing, strikes, told = _standing(scene), _by_hex(scene), set()
    colours = {token.letter: skin.side(token.side).main for token, *_ in scene.pieces}
    for (at, foreseen), marks in strikes.items():
        labelled = at in scene.marks and bool(scene.marks[at].label)
        feature = bool(scene.ground and scene.ground.feature_at(at))
        makers = tuple((by, colours.get(by, WHITE)) for by in sorted({mark.by for mark in marks}))
        damage = sum(mark.damage for mark in marks)
        alike = makers, damage, foreseen
        repeated = alike in told and zoom in (SMALL, COMPACT) and not (feature or at in standing)
        told.add(alike)
        if repeated or (foreseen and not damage):
            continue
        row, avoided = _label_place(zoom, standing.get(at), labelled, feature)
        if foreseen and (at, False) in strikes:
            row = 0 if row else 1
            # A unit's HP is in the top row, and its letter in the other.
            written = range(zoom.middle, zoom.middle + 1) if row else range(zoom.middle - 1)
            avoided = written if at in standing else range(0)
        yield _label(zoom, row, damage, makers, foreseen, avoided), *zoom.top_left_cell(at)


def _way(start: Sequence[int], end: Sequence[int]) -> Facing:
    (x, y), (to_x, to_y) = start, end
    ways = (Facing.NW, Facing.SW, Facing.N, Facing.S, Facing.NE, Facing.SE)
    return dict(zip(product((-1, 0, 1), (False, True)), ways, strict=True))[(to_x > x) - (to_x < x), to_y > y]


def shove_stamps(zoom: Zoom, scene: Scene) -> Iterator[Stamp]:
    """An arrowhead on the hex where each ends, or at its edge if something stands there or is bumped."""
    standing = _standing(scene).keys() | {strike.at for strike in scene.strikes}
    for start, end, bumps in scene.shoves:
        (x, y), (to_x, to_y) = zoom.centre(start), zoom.centre(end)
        way = _way((x, y), (to_x, to_y))
        if bumps or end in standing:
            before = zoom.centre(end.ahead(Facing((way + 3) % 6)))
            to_x, to_y = (before[0] + to_x) // 2, (before[1] + to_y) // 2
        head = (_ARROWS if look_now().unicode else _ASCII_ARROWS)[way]
        head = head if bumps or end in standing else f" {head} "
        place = to_x - to_x % 2, (to_y - 1) - (to_y - 1) % 2
        yield text_art(-(len(head) // 2), 0, head, NIGHT, CYAN), *place
        if bumps:
            westward = way in (Facing.SW, Facing.NW)
            yield text_art(-(len(head) // 2) - 1 if westward else 1, 0, BUMP_SIGN, ALARM, WHITE), *place


def arrival_word(zoom: Zoom) -> Art:
    return text_art(zoom.middle - 1, zoom.down - 1, ARRIVAL_WORD, NIGHT, ARRIVAL)
