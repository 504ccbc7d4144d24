"""A question between battles, with its offers as picture cards."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from game.campaign.rules import Camp, CampOffer
from game.campaign.run import Run
from game.ui.campaign.offer_cards import MOST_SHOWN, OfferCard, OfferCards
from game.ui.campaign.pictures import picture_of
from game.ui.campaign.run_screen import RunScreen
from game.ui.draw.colours import CYAN, YELLOW, Colour
from game.ui.registry import presenter_for
from game.ui.widgets.live import Words, styled


class CampScreen(RunScreen[CampOffer]):
    def __init__(self, run: Run, camp: Camp) -> None:
        super().__init__(run)
        self._camp = camp
        self._cards = OfferCards([self._card(offer) for offer in camp.offers])

    def _card(self, offer: CampOffer) -> OfferCard:
        """An offer of a card says what the card does."""
        about = Content(self.told(offer.about))
        if offer.card in offer.label.facts.values():
            face = presenter_for(self.run.rulebook, self.skin).card(offer.card)
            about += styled("\n".join(["", *face.figures, face.text]), CYAN)
        return OfferCard(
            picture_of(offer, self.skin), self.told(offer.label), about, partial(self.dismiss, offer)
        )

    def body(self) -> ComposeResult:
        yield self.top_line(f"You won battle {len(self.run.path)}!")
        with Vertical(id="page"):
            yield Words(" ".join(map(self.told, self.run.story[-1].lines[-2:])), id="news")
            yield Words(self.told(self._camp.question), id="question")
            yield self._cards
        yield self.crew_panel()

    def wheel(self, by: int) -> None:
        self._cards.action_move(by)

    def prompt(self) -> tuple[str, Colour]:
        count = len(self._camp.offers)
        place = f"This is {self._cards.index + 1} of {count}. " if count > MOST_SHOWN else ""
        return f"{place}Choose with ← →, then press Enter.", YELLOW
