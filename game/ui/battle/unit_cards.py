"""A unit's card on the panel, in as many rows as it is given."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.content import Content

from game.ui.battle.view import Meter, UnitCard
from game.ui.draw.canvas import Canvas, clip, wrap
from game.ui.draw.colours import CYAN, DIM, LINE, NIGHT, TEXT, mix
from game.ui.draw.look import Look
from game.ui.draw.portrait import thumbnail
from game.ui.draw.scene import Body, Build
from game.ui.draw.tokens import faded
from game.ui.skin import Skin
from game.ui.widgets.live import on_paper, spread, styled
from game.ui.widgets.meters import health_briefly, hearts, pips

_MOST_PIPS, _MOST_HEARTS, _FEWEST_HEARTS = 6, 10, 4
_PICTURE_WIDE, _PICTURE_HIGH = 9, 3
# A name is cut no shorter than this to make room for what stands beside it.
_LEAST_NAME = 12
_PARTS_A_ROW = 2
# The two ends of a row.
_Row = tuple[Content, Content]
_NOTHING = Content()


class ShownCard(NamedTuple):
    skin: Skin
    look: Look
    card: UnitCard
    high: int
    acting: bool
    pictured: bool


def rows_liked(card: UnitCard, pictured: bool) -> int:
    """With fewer, its last lines are left off."""
    if card.brief:
        return 7 if pictured else 5
    rows = 2 + len(card.lines) + len(card.meters) + bool(pictured and card.moves.name)
    return max(rows, 1 + _PICTURE_HIGH) + -(-len(card.parts) // _PARTS_A_ROW)


@lru_cache(maxsize=256)
def card_lines(shown: ShownCard, width: int) -> Sequence[Content]:
    card, high = shown.card, shown.high - 1
    pictured = shown.pictured and high >= _PICTURE_HIGH
    inside = width - 2 - _PICTURE_WIDE * pictured
    rows = _with_parts(_rows(card, high, inside), card, high, inside)
    rows = [*rows, *[(_NOTHING, _NOTHING)] * high][:high]
    badges = [styled(word, NIGHT, colour, True) for word, colour in card.badges]
    badges = [badge for badge in badges if not _put_badge(badge, rows, card, inside)]
    lines = [Content(" ") + spread(left, right, inside) for left, right in rows]
    if pictured:
        picture = _picture(shown.skin, shown.look, card.side, card.build, card.body, card.out)
        margins = [*picture, *[Content(" " * _PICTURE_WIDE)] * high]
        lines = [margin + line for margin, line in zip(margins, lines, strict=False)]
    return _title(shown, badges, width), *lines


@lru_cache(maxsize=64)
def _picture(skin: Skin, look: Look, side: int, build: Build, body: Body, out: bool) -> tuple[Content, ...]:
    """`look` changes how a canvas paints."""
    canvas = Canvas(_PICTURE_WIDE, _PICTURE_HIGH, mix(NIGHT, skin.side(side).main, 0.1))
    mood, sprite = "inactive" if out else "solid", thumbnail(skin, side, build, body)
    pixels = [[pixel and faded(pixel, mood) for pixel in row] for row in sprite]
    canvas.paint((_PICTURE_WIDE - len(sprite[0])) // 2, 0, pixels)
    return tuple(Content().join(styled(*cell) for cell in row) for row in canvas.rows)


def _title(shown: ShownCard, badges: Sequence[Content], width: int) -> Content:
    """Its name, the badges that found no room below, and when it moves."""
    card, side = shown.card, shown.skin.side(shown.card.side)
    lit, main = shown.acting and not card.out, LINE if card.out else side.main
    name = styled(f"{side.mark}{card.letter}{side.mark} {card.name}", bold=True)
    turns = card.turn or ("◄ GO" * lit,)
    health = [Content(health_briefly(card.health))] * (shown.high == 1 and not card.out)
    if card.compact:
        # After "hits house", a critter's hearts would seem to be the house's.
        name = Content(" ").join([Content(card.letter), *health, Content(card.name)]).stylize("bold")
        health = []
    elif badges:
        # Sooner than cut a badge to one letter.
        turns = (*turns, "")
    endings = [
        Content(" ").join([*marks, *[Content(turn)] * bool(turn), *health])
        for marks in (badges, [badge[:1] for badge in badges])
        for turn in turns
    ]
    fitting = (
        ending
        for room in (name.cell_length, _LEAST_NAME)
        for ending in (endings if room == name.cell_length else sorted(endings, key=len))
        if room + ending.cell_length + 2 <= width
    )
    line = spread(name, next(fitting, endings[-1]), width - 1) + " "
    return on_paper(line, NIGHT, main) if lit else on_paper(line, TEXT, mix(NIGHT, main, 0.4))


def _put_badge(badge: Content, rows: list[_Row], card: UnitCard, width: int) -> bool:
    """On the lowest row that has room. It matters more than move points do."""
    for number, (left, right) in reversed(list(enumerate(rows))):
        both = right + " " + badge if right else badge
        for ending in (both, badge)[: 1 + (number > 0 and right.plain.startswith(f"{card.moves.name} "))]:
            if left.cell_length + 1 + ending.cell_length <= width:
                rows[number] = left, ending
                return True
    return False


def _health(meter: Meter, width: int) -> Content:
    """The hearts come first, then their number, then what they are called."""
    number = styled(f" {max(0, meter.left)}", bold=True)
    room = min(_MOST_HEARTS, meter.full)
    if room + len(number) > width:
        if meter.full <= width:
            return hearts(meter, width)
        room = max(1, width - len(number))
    words, name = hearts(meter, room) + number, styled(f" {meter.name}".rstrip(), DIM)
    return words + name if (words + name).cell_length <= width else words


def _store(meter: Meter) -> _Row:
    figure = styled(f"{meter.left}/{meter.full}", CYAN)
    name = styled(meter.name, TEXT if meter.left else DIM)
    return name, pips(meter, "•", CYAN, _MOST_PIPS) if meter.full <= _MOST_PIPS else figure


def _figures(card: UnitCard, high: int, width: int) -> list[_Row]:
    """As many to a row as fit. A card of one row has them beside its hearts."""
    lines = [_health(card.health, width if high > 1 else _FEWEST_HEARTS + len(f" {card.health.left}"))]
    for number, (name, figure) in enumerate(card.brief):
        words = styled(f"{name} ", DIM) + styled(figure, CYAN, bold=True)
        if (number or high == 1) and lines[-1].cell_length + 1 + words.cell_length <= width:
            lines[-1] += Content(" ") + words
        else:
            lines.append(words)
    return [(line, _NOTHING) for line in lines]


def _rows(card: UnitCard, high: int, width: int) -> list[_Row]:
    if card.brief:
        return _figures(card, high, width)
    lines = [
        styled(clip(line, width), DIM if card.out or (number and card.moves.name) else TEXT)
        for number, line in enumerate(card.lines)
    ]
    rows = [*map(_store, card.meters), *((line, _NOTHING) for line in lines)]
    if card.moves.name and high <= len(rows):
        # The hearts go beside the weapon.
        room = max(_FEWEST_HEARTS + 2, width - lines[0].cell_length - 1)
        rows[0] = lines[0], _health(card.health._replace(name=""), room)
    else:
        rows.insert(0, (_health(card.health, width), _NOTHING))
    if card.moves.name and not card.out:
        moves = styled(f"{card.moves.name} ", DIM) + pips(card.moves, "►", CYAN, 5)
        rows.append((_NOTHING, _NOTHING))
        for number, (left, right) in enumerate(rows[:high]):
            if number and not right and left.cell_length + 1 + moves.cell_length <= width:
                rows[number] = left, moves
                break
    return rows


def _with_parts(rows: list[_Row], card: UnitCard, high: int, width: int) -> list[_Row]:
    """In the rows that are left over, if any are."""
    used = [row for row in rows if any(row)]
    if not card.parts or (room := high - len(used)) < 1:
        return rows
    lines = wrap(", ".join(card.parts), width)
    lines[room - 1 :] = [clip(" ".join(lines[room - 1 :]), width)]
    return [*used, *((styled(line, DIM if card.out else CYAN), _NOTHING) for line in lines)]


def card_in_words(card: UnitCard) -> list[str]:
    meters = [f"{meter.name}: {max(0, meter.left)} of {meter.full}" for meter in (card.health, *card.meters)]
    return [*meters, *filter(None, card.lines), *card.parts, *(word.lower() for word, _ in card.badges)]
