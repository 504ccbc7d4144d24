"""A unit's panel, as one line, as a card, or as a card with a portrait."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from game.ui.battle.view import Meter, UnitCard
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import BAD, CYAN, DIM, GOOD, LINE, NIGHT, PANEL, RAISED, TEXT, Colour, mix
from game.ui.draw.scene import Body
from game.ui.draw.tokens import faded
from game.ui.skin import Skin

LINE_HIGH, CARD_HIGH, PORTRAIT_HIGH = 1, 4, 5
_MOST_PIPS = 6


def draw_meter(canvas: Canvas, x: int, y: int, meter: Meter, pip: str, ink: Colour, room: int) -> int:
    """One pip a point, or scaled down if there are more points than room."""

    def pips(points: int) -> int:
        return points if meter.full <= room else -(-points * room // meter.full)

    safe = pips(max(0, meter.left - meter.losing))
    x = canvas.write(x, y, pip * safe, ink)
    x = canvas.write(x, y, "×" * (pips(meter.left) - safe), BAD, bold=True)
    return canvas.write(x, y, "·" * (pips(meter.full) - pips(meter.left)), DIM)


def draw_health(canvas: Canvas, x: int, y: int, meter: Meter) -> None:
    x = canvas.write(x, y, f"{meter.name} ", DIM)
    x = draw_meter(canvas, x, y, meter, "■", GOOD, 10)
    canvas.write(x + 1, y, str(meter.left), bold=True)


def draw_moves(canvas: Canvas, x: int, y: int, meter: Meter) -> None:
    if meter.name:
        draw_meter(canvas, canvas.write(x, y, f"{meter.name} ", DIM), y, meter, "►", CYAN, 5)


def card_high(card: UnitCard, portrait: bool) -> int:
    """The rows that it would like. With fewer, its last lines are left off."""
    if card.brief:
        return 7 if portrait else 5
    rows = 2 + len(card.lines) + len(card.meters) + bool(portrait and card.moves.name)
    return max(rows, PORTRAIT_HIGH if portrait else CARD_HIGH)


def _draw_store(canvas: Canvas, x: int, y: int, meter: Meter) -> None:
    pipped = meter.full <= _MOST_PIPS
    start = canvas.width - 1 - (meter.full if pipped else len(f"{meter.left}/{meter.full}"))
    canvas.write(x, y, clip(meter.name, start - x - 1), TEXT if meter.left else DIM)
    if pipped:
        draw_meter(canvas, start, y, meter, "•", CYAN, _MOST_PIPS)
    else:
        canvas.write(start, y, f"{meter.left}/{meter.full}", CYAN)


def _draw_brief(canvas: Canvas, left: int, rows: Iterator[int], brief: Sequence[tuple[str, str]]) -> None:
    x, y = canvas.width, 0
    for name, figure in brief:
        label = f"{name} "
        if x + cell_len(label + figure) > canvas.width:
            if (row := next(rows, None)) is None:
                return
            x, y = left, row
        x = canvas.write(canvas.write(x, y, label, DIM), y, figure, CYAN, bold=True) + 1


def draw_card(
    canvas: Canvas, y: int, high: int, skin: Skin, card: UnitCard, acting: bool, portrait: bool
) -> None:
    width, main = canvas.width, LINE if card.out else skin.side(card.side).main
    paper, ink = (main, NIGHT) if acting and not card.out else (mix(NIGHT, main, 0.4), TEXT)
    canvas.fill(1, y, width, high, RAISED if acting else PANEL)
    canvas.fill(1, y, width, 1, paper)
    end = width - 1
    if high == LINE_HIGH:
        end = canvas.right(end, y, "out" if card.out else f"{card.health.left:2} {card.health.name}", ink)
        for word, colour in card.badges:
            end = canvas.right(end - 1, y, word[0], NIGHT, colour, True) + 1
    else:
        # Badges stack down the right edge, on the lines that have room.
        rows = (0, 2, 4, 3) if portrait else (0, 3, 1) if card.moves.name else (0, 1)
        _draw_body(canvas, y + 1, high, skin, card, portrait)
        for row, (word, colour) in zip(rows, card.badges, strict=False):
            start = canvas.right(width, y + row, f" {word} " if row == 0 else word, NIGHT, colour, True)
            end = start if row == 0 else end
        if acting and not card.badges:
            end = canvas.right(end, y, "◄ GO", ink, bold=True)
    mark = skin.side(card.side).mark
    canvas.write(1, y, clip(f"{mark}{card.letter}{mark} {card.name}", end - 2), ink, bold=True)


def _draw_body(canvas: Canvas, y: int, high: int, skin: Skin, card: UnitCard, portrait: bool) -> None:
    x = 2
    if portrait:
        mood, side, x = "inactive" if card.out else "solid", skin.side(card.side), 13
        canvas.fill(1, y, 11, 4, mix(NIGHT, side.main, 0.12))
        figure = skin.figure(card.side, "large", card.body)
        canvas.paint(
            6 - len(figure[0]) // 2, y, [[pixel and faded(pixel, mood) for pixel in row] for row in figure]
        )
        chest = y + (3 if card.body in (Body.PILOT, Body.RIDER) else 2)
        canvas.write(6, chest, card.letter, NIGHT, faded(side.main, mood), True)
        draw_moves(canvas, x, y + 1, card.moves)
    else:
        draw_moves(canvas, canvas.width - 9, y + 1, card.moves)
    draw_health(canvas, x, y, card.health)
    rows = iter(range(y + 1 + bool(portrait and card.moves.name), y + high - 1))
    if card.brief:
        _draw_brief(canvas, x, rows, card.brief)
        return
    for meter, row in zip(card.meters, rows, strict=False):
        _draw_store(canvas, x, row, meter)
    for (number, line), row in zip(enumerate(card.lines), rows, strict=False):
        canvas.write(x, row, clip(line, canvas.width - x), DIM if number and card.moves.name else TEXT)


def card_in_words(card: UnitCard) -> list[str]:
    meters = [f"{meter.name}: {max(0, meter.left)} of {meter.full}" for meter in (card.health, *card.meters)]
    return [*meters, *filter(None, card.lines), *(word.lower() for word, _ in card.badges)]
