"""The column beside the board, and the strip and log that go above and below it on a small screen."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import frozen

from game.hexes.coords import Hex
from game.ui.battle.dice import TRAY_HIGH, draw_tray
from game.ui.battle.pools import draw_pool
from game.ui.battle.unit_cards import CARD_HIGH, LINE_HIGH, PORTRAIT_HIGH, card_high, draw_card
from game.ui.battle.view import Chip, UnitCard, View
from game.ui.draw.canvas import Canvas, wrap
from game.ui.draw.colours import CYAN, DIM, GOOD, LINE, NIGHT, PANEL, RAISED, TEXT, YELLOW
from game.ui.skin import Skin

_ABOUT_HIGH = 4
_LOG_HIGH = 6
_POOL_HIGH = 5
_BRIEF_HIGH, _LEAST_MENU = 6, 5


def draw_phases(canvas: Canvas, x: int, y: int, phases: Sequence[str], now: str, gap: str) -> None:
    for number, phase in enumerate(phases):
        x = canvas.write(x, y, gap if number else "", LINE)
        x = (
            canvas.write(x, y, f" {phase} ", NIGHT, TEXT, True)
            if phase == now
            else canvas.write(x, y, phase, DIM)
        )


def draw_log(canvas: Canvas, x: int, y: int, high: int, log: Sequence[str]) -> None:
    """The end of the log, with the newest entry brightest."""
    entries = log[-high:] if high > 0 else []
    lines = [
        (line, TEXT if number == len(entries) else DIM)
        for number, entry in enumerate(entries, 1)
        for line in wrap(entry, canvas.width - x - 1)
    ]
    for row, (line, ink) in enumerate(lines[-high:], y):
        canvas.write(x, row, line, ink)


def draw_chips(canvas: Canvas, left: int, y: int, chips: Sequence[Sequence[Chip]]) -> int:
    for row in chips:
        x, gap = left, sum(len(chip.label) + 1 for chip in row) < canvas.width
        for chip in row:
            ink, paper = (NIGHT, YELLOW) if chip.lit else (TEXT, RAISED) if chip.action else (LINE, PANEL)
            ink, paper = (NIGHT, GOOD) if chip.main else (ink, paper)
            label = chip.label.center(canvas.width - 3) if chip.main else chip.label
            start, x = x, canvas.write(x, y, label, ink, paper, chip.lit or chip.main) + gap
            if chip.action:
                canvas.button(start, y, x - start, 1, chip.action)
        y += 1
    return y


@frozen
class Panel:
    skin: Skin
    view: View
    phases: Sequence[str]
    log: Sequence[str]
    # What the mouse or the pointer is on: its heading and text, and the hex.
    about: tuple[str, str] | None
    looking_at: Hex | None
    # How far the list of units is scrolled, when they don't all fit.
    scrolled: int
    scroll: Callable[[int], object]
    show_unit: Callable[[UnitCard], object]

    def draw(self, canvas: Canvas, wide: bool) -> None:
        view, y, bottom = self.view, 0, canvas.height
        if wide:
            canvas.write(2, 0, self.skin.title, YELLOW, bold=True)
            canvas.right(canvas.width - 1, 0, f"Round {view.round}", bold=True)
            draw_phases(canvas, 1, 1, [*map(self.skin.say, self.phases)], self.skin.say(view.phase), "›")
            y, bottom = 3, bottom - _LOG_HIGH - (0 if view.stage else _ABOUT_HIGH)
        notes = [(line, note.ink) for note in view.notes for line in wrap(note.text, canvas.width - 2)]
        notes += [("", TEXT)] * (view.notes_high - len(notes))
        if wide and view.advice:
            notes[:0] = [(line, CYAN) for line in wrap(view.advice, canvas.width - 2)]
        tray = _POOL_HIGH * len(view.pools) or (TRAY_HIGH if view.dice else 0)
        fixed = len(notes) + len(view.chips) + tray
        menu = min(view.menu.height, bottom - y - fixed - 2 * CARD_HIGH - 1) if view.menu else 0
        if wide and any(card.brief for card in view.cards):
            # A long menu scrolls, and leaves the cards their figures.
            menu = min(menu, max(_LEAST_MENU, bottom - y - fixed - 2 * _BRIEF_HIGH - 1))
        y = self._draw_cards(canvas, y, bottom - y - fixed - menu - bool(fixed + menu), wide)
        y += y + fixed + menu < bottom
        canvas.fill(1, y, canvas.width, fixed + menu, PANEL)
        for line, ink in notes:
            canvas.write(2, y, line, ink)
            y += 1
        y = draw_chips(canvas, 2, y, view.chips)
        if view.menu:
            view.menu.draw(canvas, 1, y, canvas.width - 1, menu)
        for number, pool in enumerate(view.pools):
            draw_pool(canvas, 2, y + menu + _POOL_HIGH * number, canvas.width - 3, _POOL_HIGH, pool)
        if view.dice and not view.pools:
            draw_tray(canvas, y + menu, view.dice)
        if wide:
            self._draw_below(canvas, y + menu + tray + bool(fixed + menu))

    def _draw_below(self, canvas: Canvas, y: int) -> None:
        # The log keeps its place while the things above it come and go.
        usual = 4 + sum(card_high(card, True) + 1 for card in self.view.cards) + TRAY_HIGH
        log = min(max(y, usual) + _ABOUT_HIGH, canvas.height - _LOG_HIGH)
        if self.about:
            canvas.paragraph(2, log - _ABOUT_HIGH, canvas.width - 2, self.about[0], YELLOW, 1)
            canvas.paragraph(2, log - _ABOUT_HIGH + 1, canvas.width - 2, self.about[1], DIM, _ABOUT_HIGH - 1)
        canvas.write(1, log, "─ Log " + "─" * canvas.width, LINE)
        draw_log(canvas, 2, log + 1, canvas.height - log - 1, self.log)

    def _draw_cards(self, canvas: Canvas, y: int, room: int, wide: bool) -> int:
        """In letter order. The cards that matter now get the room first. Returns the row after the last."""
        view = self.view
        looked_at = [card.letter for card in view.cards if card.at == self.looking_at and card.health.left]
        wanted = [*view.featured[:1], *looked_at, *view.featured[1:]]

        def rank(card: UnitCard) -> tuple[int, bool]:
            return wanted.index(card.letter) if card.letter in wanted else len(wanted), card.out

        ranked, portrait = sorted(view.cards, key=rank), wide and not view.stage
        big = max(card_high(card, portrait) for card in ranked)
        big = min(big, max(PORTRAIT_HIGH if portrait else CARD_HIGH, (room - min(3, len(ranked) - 2)) // 2))
        grown = max(min(2, room // big), min(len(ranked), (room - len(ranked)) // (big - LINE_HIGH)))
        large, small = ranked[:grown], ranked[grown:]
        spare, hidden = room - big * len(large), 0
        if len(small) > spare:
            hidden, first = len(small) - max(0, spare - 1), self.scrolled % len(small)
            small = (small[first:] + small[:first])[: max(0, spare - 1)]
        gap = not small and not hidden and spare >= len(large) - 1
        for number, card in enumerate(card for card in view.cards if card in large or card in small):
            y += gap and number > 0
            high = big if card in large else LINE_HIGH
            draw_card(canvas, y, high, self.skin, card, card.letter in view.featured[:1], portrait)
            canvas.button(1, y, canvas.width, high, partial(self.show_unit, card))
            y += high
        if hidden and spare > 0:
            canvas.write(2, y, f"and {hidden} more (PgDn)", DIM)
            canvas.button(1, y, canvas.width, 1, partial(self.scroll, max(1, len(small))))
            y += 1
        return y
