"""What the screens with a camp's offers share: an offer in words, taking one, and Escape."""

from collections.abc import Mapping
from functools import partial

from textual.content import Content

from game.campaign.rules import BACK, LEAVE, Camp, CampOffer
from game.campaign.run import Run
from game.ui.campaign.growth import GrowthScreen, growth_from, preview_of
from game.ui.campaign.pictures import doubled, draw_centred, member_portrait, scene_picture
from game.ui.campaign.run_screen import RunScreen
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import BAD, CYAN, DIM, GOOD, YELLOW, Colour
from game.ui.draw.portrait import PORTRAIT_HIGH
from game.ui.menu import Item
from game.ui.registry import presenter_for
from game.ui.screens.dialogs import ask_menu
from game.ui.widgets.live import styled
from game.ui.widgets.picture import Picture


class OfferScreen(RunScreen[CampOffer]):
    """Subclasses give the `offer` that is lit, and the `ARROWS` that light another."""

    ARROWS = "↑ ↓"

    def __init__(self, run: Run, camp: Camp) -> None:
        super().__init__(run)
        self.camp = camp

    @property
    def offer(self) -> CampOffer:
        raise NotImplementedError

    def offer_called(self, word: str) -> CampOffer | None:
        return next((offer for offer in self.camp.offers if offer.word == word), None)

    def first_lit(self, word: str = "") -> int:
        return self.camp.offers.index(self.camp.lit(word))

    def card_does(self, card: str) -> str:
        return presenter_for(self.run.rulebook, self.skin).card(card).in_full

    def about(self, offer: CampOffer) -> Content:
        """What its card does, what improving that adds, and the offer's own words."""
        lines = []
        if offer.card in offer.label.facts.values():
            lines.append(styled(self.card_does(offer.card), CYAN))
            if offer.improved and (adds := self.skin.cards[offer.card].improved):
                lines.append(styled(f"★ {adds}", GOOD, bold=True))
        lines.append(Content(self.told(offer.about)))
        return Content("\n").join(filter(None, lines))

    def why_not(self, offer: CampOffer) -> Content:
        return styled(self.told(offer.barred), BAD) if offer.barred else Content()

    def price(self, offer: CampOffer) -> str:
        return self.skin.say(f"{offer.price} scrap") if offer.price else offer.aside

    def scene(self) -> Picture:
        scene = scene_picture(self.skin, self.camp.scene)
        return Picture(lambda canvas: draw_centred(canvas, [doubled(scene), scene]), id="scene")

    def draw_preview(self, canvas: Canvas) -> None:
        """The mecha as the lit offer would leave it, over a caption."""
        if canvas.height > PORTRAIT_HIGH // 2 and (growth := preview_of(self.run, self.offer)):
            above = Canvas(canvas.width, canvas.height - 1)
            draw_centred(above, [member_portrait(self.skin, self.run.rulebook, growth.after)])
            canvas.rows[:-1] = above.rows
            caption = growth.after.name + f" with the {self.told(self.offer.label)}" * (not self.offer.member)
            canvas.centre(canvas.width // 2, canvas.height - 1, clip(caption, canvas.width), DIM)

    def take(self, offer: CampOffer) -> None:
        if offer.barred:
            return
        if growth := growth_from(self.run, offer):
            GrowthScreen(self.run, growth).play(partial(self.dismiss, offer))
        else:
            self.dismiss(offer)

    def action_close(self) -> None:
        if back := self.offer_called(BACK):
            self.dismiss(back)
            return
        items = [Item("Stay here", lambda: None), Item("Stop for now", self.dismiss)]
        if leave := self.offer_called(LEAVE):
            items.insert(
                1, Item(self.told(leave.label), partial(self.dismiss, leave), self.told(leave.about))
            )
        ask_menu(self.game, "Leave?", items, "If you stop for now, your run is kept.")

    def prompt(self) -> tuple[str, Colour]:
        if barred := self.offer.barred:
            return f"{self.told(barred)} Choose another with {self.ARROWS}.", BAD
        if len(self.camp.offers) == 1:
            return "Press Enter.", YELLOW
        return f"Choose with {self.ARROWS}, then press Enter.", YELLOW

    def key_words(self) -> Mapping[str, str]:
        return {"enter": "this one", "escape": "back" if self.offer_called(BACK) else "leave"}
