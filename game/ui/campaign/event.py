"""Something by the road: its picture and story, a choice with its odds, the die, and what came of it."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from game.campaign.rules import Camp, CampOffer
from game.campaign.run import Run
from game.engine.rulebook import FACES
from game.ui.battle.dice import die_sprite, draw_verdict
from game.ui.campaign.interlude import Interlude
from game.ui.campaign.offer_screen import OfferScreen
from game.ui.campaign.pictures import doubled
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BAD, CYAN, GOOD, NIGHT, WHITE, YELLOW, Colour
from game.ui.menu import Item
from game.ui.widgets.lists import MenuList
from game.ui.widgets.live import Words, styled
from game.ui.widgets.picture import Picture

# A small die with the gap after it, and with the word under it.
_DIE_WIDE, _DIE_HIGH = 8, 5
# The steps at which the rolling die turns over, ever more slowly. At the last it lands.
_TURNS = (1, 2, 3, 4, 5, 7, 9, 12, 16)


def _draw_odds(canvas: Canvas, left: int, top: int, needs: int) -> None:
    for face in FACES:
        x, wins = left + _DIE_WIDE * (face - 1), face >= needs
        canvas.paint(x, top, die_sprite(face))
        draw_verdict(canvas, x + 3, top + _DIE_HIGH - 1, "Yes" if wins else "No", wins)


class RollScreen(Interlude):
    """The die is settled already. The faces on the way are only for show."""

    STEPS = 27

    def __init__(self, run: Run, offer: CampOffer, die: int) -> None:
        super().__init__(run)
        self._offer, self._die = offer, die

    @property
    def _turns_left(self) -> int:
        return sum(turn > self.step for turn in _TURNS)

    def draw(self, canvas: Canvas) -> None:
        middle, top, turns = canvas.width // 2, canvas.height // 2 - 10, self._turns_left
        face, lucky = (self._die - 1 + turns) % len(FACES) + 1, self._die >= self._offer.needs
        canvas.centre(middle, top, self.told(self._offer.label), YELLOW, bold=True)
        paper = WHITE if turns else GOOD if lucky else BAD
        canvas.paint(middle - 7 - 2 * turns, top + 3 - turns % 2, doubled(die_sprite(face, NIGHT, paper)))
        if not turns:
            draw_verdict(canvas, middle, top + 11, "You did it!" if lucky else "Bad luck!", lucky)
        _draw_odds(canvas, middle - 3 * _DIE_WIDE, top + 14, self._offer.needs)

    def prompt(self) -> tuple[str, Colour]:
        rolled = "" if self._turns_left else f" You rolled {self._die}."
        return f"You need {self._offer.needs} or more.{rolled}", YELLOW


class EventScreen(OfferScreen):
    def __init__(self, run: Run, camp: Camp) -> None:
        super().__init__(run, camp)
        self._menu = MenuList(
            list(map(self._item, camp.offers)), self.first_lit(), look_first=self._is_choice
        )

    @property
    def _is_choice(self) -> bool:
        return len(self.camp.offers) > 1

    @property
    def offer(self) -> CampOffer:
        return self.camp.offers[self._menu.highlighted or 0]

    def _item(self, offer: CampOffer) -> Item:
        odds = f"{len(FACES) + 1 - offer.needs} in 6 chance" if offer.needs else "No risk" * self._is_choice
        detail = ", ".join(filter(None, [odds, self.price(offer)]))
        return Item(self.told(offer.label), partial(self.take, offer), detail=detail, dim=bool(offer.barred))

    def body(self) -> ComposeResult:
        notes = list(map(self.told, self.camp.notes))
        # Once the choice is made, the last note says what was won or lost.
        upshot = styled("" if self._is_choice else notes.pop(), CYAN, bold=True)
        title = styled(self.told(self.camp.question), YELLOW, bold=True)
        yield self.top_line("By the road")
        with Vertical(id="page"):
            with Horizontal(id="story"):
                yield self.scene()
                yield Words(Content("\n").join([title, Content(), *map(Content, notes)]), id="news")
            with Horizontal(id="choice"):
                yield Vertical(self._menu, id="offers")
                with Vertical(id="odds"):
                    if self._is_choice or self.camp.die:
                        yield Picture(self._draw_dice)
                    yield Words(lambda: upshot or self._offer_words())
        yield self.crew_panel()

    def _offer_words(self) -> Content:
        cost = f"It costs {self.price(self.offer)}. " * bool(self.offer.price)
        return Content(cost) + self.about(self.offer)

    def _draw_dice(self, canvas: Canvas) -> None:
        if self.camp.die:
            canvas.paint(0, 0, die_sprite(self.camp.die))
        elif self.offer.needs:
            _draw_odds(canvas, 0, 0, self.offer.needs)
        else:
            canvas.write(0, _DIE_HIGH - 1, " No die is rolled ", NIGHT, GOOD, bold=True)

    def take(self, offer: CampOffer) -> None:
        if offer.needs and not offer.barred and (result := self.run.take(offer.word).camp):
            RollScreen(self.run, offer, result.die).play(partial(self.dismiss, offer))
        else:
            super().take(offer)

    def wheel(self, by: int) -> None:
        self._menu.highlighted = (self._menu.highlighted or 0) + by
