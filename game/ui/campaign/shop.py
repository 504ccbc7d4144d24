"""A menu between battles, such as a shop: its offers in a list, and beside them what there is to know."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from game.campaign.rules import Camp, CampOffer
from game.campaign.run import Run
from game.ui.bindings import Bindings, bind
from game.ui.campaign.offer_cards import faded
from game.ui.campaign.offer_screen import OfferScreen
from game.ui.campaign.pictures import doubled, draw_centred, icon, member_portrait, picture_of
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import GOOD, YELLOW
from game.ui.menu import Item
from game.ui.widgets.lists import MenuList
from game.ui.widgets.live import Words, styled
from game.ui.widgets.picture import Picture
from game.ui.widgets.scrolling import Scroller


class ShopScreen(OfferScreen):
    """The cursor starts on the offer called `word`, if there is one."""

    BINDINGS: ClassVar[Bindings] = [bind("left", "read(-4)", "read"), bind("right", "read(4)", "read")]

    def __init__(self, run: Run, camp: Camp, word: str = "") -> None:
        super().__init__(run, camp)
        items = list(map(self._item, camp.offers))
        self._menu = MenuList(items, self.first_lit(word), look_first=True)
        self._notes = Scroller(Words("\n".join(map(self.told, camp.notes))), can_focus=False)
        self.set_class(bool(camp.scene), "with-scene")
        self.set_class(bool(camp.member), "with-mecha")

    @property
    def offer(self) -> CampOffer:
        return self.camp.offers[self._menu.highlighted or 0]

    def _item(self, offer: CampOffer) -> Item:
        """The cross is for a terminal that can't dim. Before the price, it would read as "times"."""
        barred = bool(offer.barred)
        aside = self.price(offer) + " ×" * barred
        return Item(self.told(offer.label), partial(self.take, offer), aside=aside, dim=barred)

    def body(self) -> ComposeResult:
        camp = self.camp
        yield self.top_line(camp.place)
        with Vertical(id="page"):
            yield Words(self.told(camp.question), id="question")
            with Horizontal():
                with Vertical(id="counter"):
                    yield Vertical(self._menu, id="offers")
                    if camp.scene:
                        yield from self._purse()
                        yield Picture(self.draw_preview, id="preview")
                with Vertical(classes="beside"):
                    if camp.scene:
                        yield self.scene()
                    yield Horizontal(Picture(self._draw_offer), Words(self._offer_words), id="offer")
                    yield self._notes
                    if camp.member:
                        portrait = member_portrait(self.skin, self.run.rulebook, camp.member)
                        yield Picture(partial(draw_centred, sprites=[portrait]), id="mecha")
        yield self.crew_panel()

    def _purse(self) -> ComposeResult:
        """What there is to spend, and what was last bought."""
        run = self.run
        for stock in run.campaign.stocks(run.party):
            if not stock.most:
                words = styled(
                    self.skin.say(f"You have {stock.amount} {stock.name.lower()}."), YELLOW, bold=True
                )
                for line in run.story[-1].lines[-1:]:
                    words += styled(f"\n{self.told(line)}", GOOD)
                picture = Picture(partial(draw_centred, sprites=[icon(self.skin, stock.icon)]))
                yield Horizontal(picture, Words(words), id="purse")

    def _offer_words(self) -> Content:
        offer = self.offer
        name = ": ".join(filter(None, [self.told(offer.label), self.price(offer)])) * bool(self.camp.scene)
        return Content("\n").join(
            filter(None, [styled(name, bold=True), self.about(offer), self.why_not(offer)])
        )

    def _draw_offer(self, canvas: Canvas) -> None:
        picture = picture_of(self.offer, self.skin)
        picture = faded(picture) if self.offer.barred else picture
        draw_centred(canvas, [doubled(picture), picture])

    def on_resize(self) -> None:
        # The latest news is at the end, which is known only once the notes are laid out.
        self.call_after_refresh(self._notes.scroll_end)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "read" or (bool(self.camp.notes) and self._notes.max_scroll_y > 0)

    def action_read(self, lines: int) -> None:
        self._notes.scroll_relative(y=lines, immediate=True)

    def wheel(self, by: int) -> None:
        if not self._menu.max_scroll_y:
            self._menu.highlighted = (self._menu.highlighted or 0) + by
