"""What is written on and round the units: the way each faces, its HP, and a tag."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product

from game.hexes.coords import Facing, Hex
from game.ui.draw.art import Art, Stamp, text_art
from game.ui.draw.colours import BAD, GOOD, NIGHT, WHITE, YELLOW, Colour
from game.ui.draw.critters import is_boss
from game.ui.draw.look import look_now
from game.ui.draw.scene import PILOT_SIGN, Body, Health, Piece, Scene, Tag, Token
from game.ui.draw.zoom import SMALL, Zoom
from game.ui.skin import Skin

ALARM = "#d4142c"
_ARROWS = "▲↗↘▼↙↖"
# ASCII has one slash for two ways.
_COMPASS = ("^", "NE", "SE", "v", "SW", "NW")


def faces_west(token: Token) -> bool:
    return token.facing in (Facing.SW, Facing.NW)


def _in_corner(zoom: Zoom, right: bool, text: str) -> int:
    """The column at which text begins that keeps clear of the head."""
    return zoom.middle + zoom.shoulder if right else zoom.middle - zoom.shoulder + 1 - len(text)


def facing_mark(zoom: Zoom, facing: Facing, room_above: bool) -> tuple[int, int, str]:
    """Its column, row and text."""
    text, wide = (_ARROWS if look_now().unicode else _COMPASS)[facing], zoom.facing_wide
    if facing is Facing.N and room_above:
        return zoom.middle + 1 - wide, -1, text.center(2 * wide - 1)
    if facing is Facing.S and zoom is not SMALL:
        return zoom.middle + 1 - wide, zoom.down - 1, text.center(2 * wide - 1)
    row = 0 if facing in (Facing.NW, Facing.N, Facing.NE) else zoom.down - 1
    if facing in (Facing.SW, Facing.NW):
        return zoom.middle - zoom.shoulder + 1 - wide, row, text.ljust(wide)
    text = text if facing is Facing.N else text.rjust(wide)
    return zoom.middle + zoom.shoulder + wide - len(text), row, text


@lru_cache(maxsize=512)
def _health(zoom: Zoom, health: Health, right: bool, unicode: bool) -> tuple[Art, ...]:
    left, full, losing = health
    # The heart is on the outside, where the edge of the board may cut it off.
    heart = "♥" * (unicode and zoom is not SMALL)
    text = f"{left}{heart}" if right else f"{heart}{left}"
    arts = [text_art(_in_corner(zoom, right, text), 0, text, GOOD if 3 * left > full else BAD, NIGHT)]
    if losing:
        arts.append(text_art(_in_corner(zoom, right, f"-{losing}"), 1, f"-{losing}", WHITE, ALARM))
    return tuple(arts)


def _cells(art: Art, x: int, y: int) -> set[tuple[int, int]]:
    return {((x + left) // 2, (y + top) // 2) for top, row in art.glyphs.items() for left, _ in row}


def _widened(cells: set[tuple[int, int]]) -> set[tuple[int, int]]:
    """With a cell either side, so that two numbers never read as one."""
    return {(column + aside, row) for column, row in cells for aside in (-1, 0, 1)}


def _tag_places(zoom: Zoom, tag: Tag, token: Token | None, room_above: bool) -> Iterator[Art]:
    """The best first: above the unit, beside its letter, at its feet."""

    def centred(row: int, text: str) -> Art:
        return text_art(zoom.middle - (len(text) - 1) // 2, row, text, NIGHT, tag.paper)

    word = tag.text.partition(" ")[0]
    if token:
        if room_above:
            yield centred(-1, f" {tag.text} " if len(tag.text) < zoom.across - 2 else tag.text)
            yield centred(-1, word)
        for right in (not faces_west(token), faces_west(token)):
            column = _in_corner(zoom, right, word)
            if 0 <= column <= zoom.across + 1 - len(word):
                yield text_art(column, zoom.chest_row, word, NIGHT, tag.paper)
        yield centred(zoom.down - 1, word)
    yield centred(0, word)


def _tag_stamps(
    zoom: Zoom, scene: Scene, tags: Mapping[Hex, Tag], written: set[tuple[int, int]]
) -> Iterator[Stamp]:
    """Each goes where it covers least of what is `written`."""
    tokens = {piece.at: piece.token for piece in scene.pieces if piece.token.body is not Body.RIDER}
    for at, tag in tags.items():
        if not tag.text:
            continue
        x, y = zoom.top_left_cell(at)
        places = {
            art: _cells(art, x, y) for art in _tag_places(zoom, tag, tokens.get(at), _room_above(scene, at))
        }
        clashes = {art: len(cells & written) for art, cells in places.items()}
        best = min(clashes, key=clashes.__getitem__)
        written = written | _widened(places[best])
        yield best, x, y


def _room_above(scene: Scene, at: Hex) -> bool:
    above = at.ahead(Facing.N)
    # A tag over a house or a barrel would seem to be about that.
    if scene.ground and (feature := scene.ground.feature_at(above)) and feature.blocks:
        return False
    return (
        at.row > 1
        and all(thing.at != above for thing in (*scene.pieces, *scene.arrivals))
        and all(strike.at != above for strike in scene.strikes)
    )


def label_stamps(
    skin: Skin, zoom: Zoom, scene: Scene, placed: Sequence[tuple[Piece, int, int]], under: Sequence[Stamp]
) -> list[Stamp]:
    """`placed` has each piece with the pixel of its top left cell. Tags keep off what is written `under`.

    The facing marks lie on top.
    """
    stood_on = {piece.at for piece in scene.pieces}
    # Among critters' marks there is too much to read already.
    named = (at for at in scene.named if at in stood_on and _room_above(scene, at) and not scene.strikes)
    tags = {at: Tag(str(at), WHITE) for at in named} | dict(scene.tags)
    # On a boss, a tag would cover the face. The plan's notes tell its roll.
    bosses = {at for token, at, *_ in scene.pieces if is_boss(skin, token.build.frame)}
    tags = {at: tag for at, tag in tags.items() if at not in bosses}
    # Of two on one hex, such as a unit and its plan to turn, the later hides the earlier.
    shown = {(x, y): piece for piece, x, y in placed if piece.token.body is not Body.RIDER}
    numbers, arrows = list(_numbers(skin, zoom, shown, placed)), list(_arrows(zoom, scene, shown, tags))
    if not tags:
        return [*numbers, *arrows]
    written = {cell for stamp in numbers for cell in _cells(*stamp)}
    for (x, y), (token, *_) in shown.items():
        written.add((x // 2 + zoom.middle, y // 2 + zoom.chest_row))
        if token.size:
            written |= {(x // 2 + zoom.middle + n, y // 2 + zoom.down - 1) for n in (0, zoom.shoulder)}
    written = _widened(written).union(*(_cells(*stamp) for stamp in (*under, *arrows)))
    return [*numbers, *_tag_stamps(zoom, scene, tags, written), *arrows]


def _numbers(
    skin: Skin, zoom: Zoom, shown: Mapping[tuple[int, int], Piece], placed: Sequence[tuple[Piece, int, int]]
) -> Iterator[Stamp]:
    """Each unit's HP, and each rider's letter."""
    for (x, y), (token, *_) in shown.items():
        if token.health and token.mood != "ghost":
            yield from (
                (art, x, y) for art in _health(zoom, token.health, faces_west(token), look_now().unicode)
            )
    for (token, *_), x, y in placed:
        if token.body is Body.RIDER:
            text, paper = PILOT_SIGN + token.letter, skin.side(token.side).main
            paper = WHITE if token.mood == "ghost" else paper
            yield (
                text_art(
                    max(0, _in_corner(zoom, faces_west(token), text)), zoom.down - 1, text, NIGHT, paper
                ),
                x,
                y,
            )


def _arrows(
    zoom: Zoom, scene: Scene, shown: Mapping[tuple[int, int], Piece], tags: Mapping[Hex, Tag]
) -> Iterator[Stamp]:
    lit: set[tuple[int, int]] = set()
    for (x, y), (token, at, *_) in shown.items():
        if token.facing is None:
            continue
        above = zoom is not SMALL and _room_above(scene, at) and at not in tags
        column, row, text = facing_mark(zoom, token.facing, above)
        cells = {(x // 2 + column + number, y // 2 + row) for number in range(len(text))}
        # One that would run into a neighbour's is drawn the other way round, so that they stay two.
        colours: tuple[Colour, Colour] = (YELLOW, NIGHT)
        if not any((a + da, b + db) in lit for a, b in cells for da, db in product((-1, 0, 1), repeat=2)):
            colours = (NIGHT, YELLOW)
            lit |= cells
        yield text_art(column, row, text, *colours), x, y
