"""A menu between battles, such as a shop: its offers in a list, and beside them what there is to know."""

from collections.abc import Callable
from functools import partial

from game.campaign.rules import BACK
from game.campaign.run import Run
from game.ui.campaign.camp import CampScreen
from game.ui.campaign.pictures import picture_of
from game.ui.draw.canvas import Canvas, clip, wrap
from game.ui.draw.colours import CYAN, DIM, LINE, NIGHT, TEXT, YELLOW, Colour
from game.ui.keys import Key

_LIST_WIDE = 32


class ShopScreen(CampScreen):
    """The cursor starts on the offer called `word`, if there is one."""

    def __init__(self, run: Run, take: Callable[[str], object], word: str = "") -> None:
        super().__init__(run, take)
        self.index = next((at for at, offer in enumerate(self.camp.offers) if offer.word == word), 0)
        # How many lines of the notes are scrolled off the bottom.
        self._back, self._scrolls = 0, False

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, self.camp.place)
        width, tall = min(canvas.width, 104), canvas.height >= 34
        x, y = (canvas.width - width) // 2, 1 + tall
        bottom = min(canvas.height - self.crew_high(canvas), 30)
        for line in wrap(self.told(self.camp.question), width - 2)[:2]:
            canvas.write(x + 1, y, line, bold=True)
            y += 1
        y += tall
        self._draw_list(canvas, x, y, bottom - y)
        self._draw_beside(canvas, x + _LIST_WIDE + 2, y + 1, width - _LIST_WIDE - 3, bottom)
        self.draw_crew(canvas)

    def _draw_list(self, canvas: Canvas, x: int, y: int, high: int) -> None:
        offers, room = self.camp.offers, high - 2
        step = 2 if 2 * len(offers) - 1 <= room else 1
        first = max(0, min(self.index - room // 2, len(offers) - room))
        canvas.frame(x, y, _LIST_WIDE, high, LINE)
        for place, index in enumerate(range(len(offers))[first:][:room]):
            row, label = y + 1 + step * place, clip(self.told(offers[index].label), _LIST_WIDE - 4)
            if index == self.index:
                canvas.write(x + 1, row, f"► {label}".ljust(_LIST_WIDE - 2), NIGHT, YELLOW, True)
            else:
                canvas.write(x + 3, row, label)
            canvas.button(x + 1, row, _LIST_WIDE - 2, 1, partial(self._click, index))
        for more, row, arrow in ((first, y, " ▲ "), (first + room < len(offers), y + high - 1, " ▼ ")):
            if more:
                canvas.centre(x + _LIST_WIDE // 2, row, arrow, YELLOW)

    def _draw_beside(self, canvas: Canvas, x: int, y: int, width: int, bottom: int) -> None:
        offer = self.camp.offers[self.index]
        about = self.told(offer.about)
        canvas.paint(x, y, picture_of(offer, self.skin))
        y += 1 + max(4, canvas.paragraph(x + 14, y, width - 14, about, TEXT, bottom - y) - y)
        lines = [line for note in self.camp.notes for line in wrap(self.told(note), width - 2)]
        room = max(1, bottom - y)
        hidden = max(0, len(lines) - room)
        self._back, self._scrolls = max(0, min(self._back, hidden)), bool(hidden)
        for row, line in enumerate(lines[hidden - self._back :][:room], y):
            canvas.write(x, row, line, CYAN)
        for more, row, arrow, by in (
            (hidden > self._back, y, "▲", room),
            (self._back, bottom - 1, "▼", -room),
        ):
            if more:
                canvas.write(x + width - 1, row, arrow, NIGHT, DIM)
                canvas.button(x + width - 2, row, 3, 1, partial(self._scroll, by))

    def _scroll(self, by: int) -> None:
        self._back += by

    def prompt(self) -> tuple[str, Colour]:
        return "Choose with ↑ ↓, then press Enter.", YELLOW

    def keys(self) -> list[Key]:
        reading = [
            Key("left", "read", partial(self._scroll, 4)),
            Key("right", "read", partial(self._scroll, -4)),
        ]
        usual = self.usual_keys()
        if any(offer.word == BACK for offer in self.camp.offers):
            usual[1] = Key("escape", "back", partial(self._take, BACK))
        return [
            Key("up", "choose", partial(self.wheel, -1)),
            Key("down", "choose", partial(self.wheel, 1)),
            Key("enter", "this one", lambda: self._click(self.index)),
            *(reading if self._scrolls else []),
            *usual,
        ]
