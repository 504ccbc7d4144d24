"""A question between battles, with its offers as picture cards."""

from collections.abc import Callable
from functools import partial

from game.campaign.rules import CampOffer
from game.campaign.run import Run
from game.ui.campaign.base import RunScreen
from game.ui.campaign.pictures import doubled, picture_of
from game.ui.draw.canvas import Canvas, clip, wrap
from game.ui.draw.colours import CYAN, DIM, LINE, NIGHT, PANEL, RAISED, TEXT, YELLOW, Colour
from game.ui.keys import Key
from game.ui.registry import presenter_for

_SHOWN = 3


class CampScreen(RunScreen):
    """`take` is given the word of the offer chosen. Offers that don't fit scroll sideways."""

    def __init__(self, run: Run, take: Callable[[str], object]) -> None:
        super().__init__(run)
        assert run.camp
        self.camp, self._take = run.camp, take
        self.index = self._first = 0

    def wheel(self, by: int) -> None:
        self.index = (self.index + by) % len(self.camp.offers)
        self._first = min(self.index, max(self._first, self.index - _SHOWN + 1))

    def _click(self, index: int) -> None:
        if index == self.index:
            self._take(self.camp.offers[index].word)
        self.index = index

    def draw(self, canvas: Canvas) -> None:
        run, offers = self.run, self.camp.offers
        self.draw_heading(canvas, f"You won battle {len(run.path)}!")
        big = canvas.width >= 110 and canvas.height >= 34
        wide, room = 35 if big else 25, canvas.height - self.crew_high(canvas)
        lines = max(sum(len(wrap(text, wide - 3)) for text, _ in self._words(offer)) for offer in offers)
        high = min(lines + (16 if big else 8), room - 4 - big)
        top = max(1, (room - high - 2 - big) // 2)
        news = wrap(" ".join(map(self.told, run.story[-1].lines[-2:])), canvas.width - 2)
        for y, line in enumerate(news[-2:], top):
            canvas.centre(canvas.width // 2, y, line, CYAN)
        question = clip(self.told(self.camp.question), canvas.width - 2)
        canvas.centre(canvas.width // 2, top + 2, question, bold=True)
        shown, top = range(len(offers))[self._first :][:_SHOWN], top + 3 + big
        left = (canvas.width - len(shown) * (wide + 1) + 1) // 2
        for place, index in enumerate(shown):
            self._draw_offer(canvas, (left + place * (wide + 1), top, wide, high), index, big)
        ends = (shown[0], left - 1, "◄"), (shown[-1], left + len(shown) * (wide + 1) - 1, "►")
        for (index, x, arrow), by in zip(ends, (-1, 1), strict=True):
            if 0 <= index + by < len(offers):
                canvas.write(x, top + high // 2, arrow, NIGHT, YELLOW)
                canvas.button(x, top, 1, high, partial(self.wheel, index + by - self.index))
        self.draw_crew(canvas)

    def _words(self, offer: CampOffer) -> list[tuple[str, Colour]]:
        """An offer of a card says what the card does."""
        words = [(self.told(offer.about), TEXT)]
        if offer.card in offer.label.facts.values():
            face = presenter_for(self.run.rulebook, self.skin).card(offer.card)
            words += [(words, CYAN) for words in (*face.figures, face.text)]
        return words

    def _draw_offer(self, canvas: Canvas, box: tuple[int, int, int, int], index: int, big: bool) -> None:
        x, y, wide, high = box
        offer, here, middle = self.camp.offers[index], index == self.index, x + wide // 2
        picture, window = picture_of(offer, self.skin), 10 if big else 4
        picture = doubled(picture) if big else picture
        canvas.frame(x, y, wide, high, YELLOW if here else LINE)
        canvas.fill(x + 1, y + 1, wide - 2, window, RAISED if here else PANEL)
        canvas.paint(middle - len(picture[0]) // 2, y + 1 + big, picture)
        row = y + window + 1 + big
        for line in wrap(self.told(offer.label), wide - 2)[:2]:
            canvas.centre(middle, row, line, YELLOW if here else TEXT, bold=True)
            row += 1
        row += big
        for text, ink in self._words(offer):
            row = canvas.paragraph(x + 2, row, wide - 3, text, ink if here else DIM, y + high - 1 - row)
        if here:
            canvas.centre(middle, y + high - 1, " ► This one ", NIGHT, YELLOW, True)
        canvas.button(x, y, wide, high, partial(self._click, index))

    def prompt(self) -> tuple[str, Colour]:
        count = len(self.camp.offers)
        place = f"This is {self.index + 1} of {count}. " if count > _SHOWN else ""
        return f"{place}Choose with ← →, then press Enter.", YELLOW

    def keys(self) -> list[Key]:
        return [
            Key("left", "choose", partial(self.wheel, -1)),
            Key("right", "choose", partial(self.wheel, 1)),
            Key("up", "", partial(self.wheel, -1)),
            Key("down", "", partial(self.wheel, 1)),
            Key("enter", "this one", lambda: self._click(self.index)),
            *self.usual_keys(),
        ]
