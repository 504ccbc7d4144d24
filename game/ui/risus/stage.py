"""Two mecha face to face, and who is locked with whom."""

from typing import NamedTuple

from attrs import frozen

from game.ui.battle.view import UnitCard
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import BAD, CYAN, DIM, LINE, NIGHT, TEXT, WHITE, YELLOW, Colour, mix
from game.ui.draw.portrait import BODY_LEFT, PORTRAIT_WIDE, damage_of, portrait, thumbnail
from game.ui.draw.tokens import faded
from game.ui.skin import GIANT_WIDE, Skin
from game.ui.widgets.meters import draw_hearts

_GIANT_HIGH = 11
_LINE_UP_HIGH, _LINE_UP_WIDE = 7, 13
_SKY = "#141b36"
_SKIES = {
    "desert": "#4a3318",
    "tundra": "#2c4257",
    "forest": "#14321f",
    "underwater": "#082f55",
    "space": NIGHT,
}
Pair = tuple[str, str]


class Flash(NamedTuple):
    """A word on a unit, over one of the skin's pictures."""

    unit: str
    word: str
    picture: str = ""


@frozen
class FaceOff:
    """`closing` are pairs whose first is about to lock with its second. `aim` is who acts on whom."""

    skin: Skin
    cards: tuple[UnitCard, ...]
    facing: Pair
    locks: tuple[Pair, ...] = ()
    closing: tuple[Pair, ...] = ()
    shielding: tuple[str, ...] = ()
    evading: tuple[str, ...] = ()
    place: str = ""
    aim: Pair | None = None
    # How far a shot has flown, from 0 to 1.
    flown: float | None = None
    flash: Flash | None = None

    def _card(self, letter: str) -> UnitCard:
        return next(card for card in self.cards if card.letter == letter)

    def draw(self, canvas: Canvas, height: int) -> None:
        sky = _SKIES.get(self.place, _SKY)
        for y in range(height):
            canvas.fill(0, y, canvas.width, 1, mix(NIGHT, sky, 0.4 + 0.6 * y / height))
        crowd, spare = len(self.cards) > 2, height - _GIANT_HIGH - 1
        lined_up = crowd and spare >= _LINE_UP_HIGH and len(self.cards) * _LINE_UP_WIDE <= canvas.width
        floor = spare // 4 if not lined_up else min(2, spare - _LINE_UP_HIGH)
        top, middle = max(1, height - _GIANT_HIGH - floor), canvas.width // 2
        canvas.fill(0, top + _GIANT_HIGH, canvas.width, floor, mix(sky, LINE, 0.5))
        locked = {*self.facing} in map(set, self.locks)
        gap = 4 if locked else max(0, min(middle - GIANT_WIDE - 1, 13))
        for letter, x in zip(self.facing, (middle - gap - GIANT_WIDE, middle + gap), strict=True):
            self._draw_giant(canvas, x, top, self._card(letter), on_the_right=x >= middle)
        self._draw_between(canvas, middle, top + 5, gap, locked)
        if lined_up:
            self._draw_line_up(canvas)
        elif crowd:
            self._draw_ties(canvas, middle, top)

    def _draw_giant(self, canvas: Canvas, x: int, y: int, card: UnitCard, on_the_right: bool) -> None:
        skin, mood = self.skin, "inactive" if card.out else "solid"
        main, way = faded(skin.side(card.side).main, mood), -1 if on_the_right else 1
        damage = 1.0 if card.out else damage_of(card.health.left, card.health.full)
        left = x - (PORTRAIT_WIDE - GIANT_WIDE - BODY_LEFT if on_the_right else BODY_LEFT)
        canvas.paint(left, y, [row[::way] for row in portrait(skin, card.side, card.build, damage)])
        name = f" {card.letter} {clip(card.name, GIANT_WIDE - 5 - min(card.health.full, 6))} "
        end = canvas.write(x, y - 1, name, NIGHT, main, True)
        draw_hearts(canvas, end + 1, y - 1, card.health, 6)
        front = x if on_the_right else x + GIANT_WIDE - 1
        if card.letter in self.shielding:
            for row in range(1, _GIANT_HIGH - 1):
                canvas.write(front + way * (2 < row < 8), y + row, "█", CYAN)
        if card.letter in self.evading:
            for row in (1, 8, 9):
                canvas.write(x + (GIANT_WIDE - 3) * on_the_right, y + row, "≈≈≈", CYAN, bold=True)
        if (flash := self.flash) and flash.unit == card.letter:
            if flash.picture:
                picture = skin.picture(flash.picture)
                canvas.paint(x + (GIANT_WIDE - len(picture[0])) // 2, y + 3, picture)
            canvas.centre(x + GIANT_WIDE // 2, y + 4, f" {flash.word} ", NIGHT, WHITE, True)

    def _draw_thumbnail(self, canvas: Canvas, x: int, y: int, card: UnitCard) -> None:
        mood = "inactive" if card.out else "solid"
        figure = thumbnail(self.skin, card.side, card.build, card.body)
        canvas.paint(x, y, [[pixel and faded(pixel, mood) for pixel in row] for row in figure])

    def _draw_between(self, canvas: Canvas, middle: int, y: int, gap: int, locked: bool) -> None:
        say = self.skin.say
        if locked:
            canvas.write(middle - gap, y + 4, "=" * 2 * gap, YELLOW, bold=True)
            canvas.centre(middle, y + 5, f" {say('LOCKED')} ", NIGHT, YELLOW, True)
        for first, _ in (pair for pair in self.closing if {*pair} == {*self.facing}):
            canvas.centre(middle, y + 4, ("►" if first == self.facing[0] else "◄") * 4, BAD, bold=True)
            canvas.centre(middle, y + 5, say("closing"), BAD, bold=True)
        if self.aim and {*self.aim} == {*self.facing}:
            way = 1 if self.aim[0] == self.facing[0] else -1
            if self.flown is None:
                canvas.centre(middle, y - 1, "· · ►" if way > 0 else "◄ · ·", TEXT, bold=True)
            else:
                x = middle + way * round((2 * self.flown - 1) * (gap + 4))
                canvas.centre(x, y - 1, "==►" if way > 0 else "◄==", NIGHT, YELLOW, True)

    def _ties(self) -> list[tuple[Pair, str, Colour]]:
        return [*((lock, "=", YELLOW) for lock in self.locks), *((pair, "►", BAD) for pair in self.closing)]

    def _draw_tie(self, canvas: Canvas, x: int, y: int, pair: Pair, sign: str, ink: Colour) -> int:
        first, second = (self.skin.side(self._card(letter).side).main for letter in pair)
        x = canvas.write(canvas.write(x, y, pair[0], NIGHT, first, True), y, sign * 2, ink, bold=True)
        return canvas.write(x, y, pair[1], NIGHT, second, True)

    def _draw_ties(self, canvas: Canvas, middle: int, top: int) -> None:
        """Those of the units that are not both in the picture."""
        ties = [tie for tie in self._ties() if {*tie[0]} != {*self.facing}]
        for y, tie in zip((top, top + 1, top + 2, top + 3, top + 8, top + 7), ties, strict=False):
            self._draw_tie(canvas, middle - 2, y, *tie)

    def _draw_line_up(self, canvas: Canvas) -> None:
        left = (canvas.width - len(self.cards) * _LINE_UP_WIDE) // 2
        for number, card in enumerate(self.cards):
            x, main = left + number * _LINE_UP_WIDE + 2, self.skin.side(card.side).main
            self._draw_thumbnail(canvas, x, 2, card)
            lit = card.letter in self.facing
            ink, paper = (NIGHT, main) if lit else (DIM if card.out else main, None)
            canvas.write(x, 5, clip(f"{card.letter} {card.name}", _LINE_UP_WIDE - 2), ink, paper, True)
            for pair, sign, colour in self._ties():
                if card.letter == pair[0] or (card.letter == pair[1] and sign == "="):
                    other = pair[pair[0] == card.letter]
                    x = canvas.write(x, 6, f"{sign}{other}", colour, bold=True) + 1
