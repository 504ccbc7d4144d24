"""A question between battles, with its offers as picture cards; and which screen a camp gets."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from game.campaign.route import StopKind
from game.campaign.rules import BACK, Camp, CampOffer
from game.campaign.run import Run
from game.ui.campaign.event import EventScreen
from game.ui.campaign.growth import preview_of
from game.ui.campaign.offer_cards import MOST_SHOWN, OfferCard, OfferCards
from game.ui.campaign.offer_screen import OfferScreen
from game.ui.campaign.pictures import doubled, draw_centred, member_portrait, picture_of
from game.ui.campaign.run_screen import RunScreen
from game.ui.campaign.shop import ShopScreen
from game.ui.campaign.words import part_names
from game.ui.draw.canvas import Sprite
from game.ui.draw.colours import CYAN, GOOD, YELLOW, Colour
from game.ui.draw.faces import rival_face
from game.ui.draw.portrait import BODY_LEFT
from game.ui.widgets.live import Words, styled
from game.ui.widgets.picture import Picture

# What the narrowest card has room for: the body, and the start of its weapon.
_CROPPED = slice(BODY_LEFT, BODY_LEFT + 24)


def camp_screen(run: Run, camp: Camp, last_word: str = "") -> RunScreen[CampOffer]:
    """`last_word` is the offer that was last taken at this place."""
    if camp.place:
        return ShopScreen(run, camp, last_word)
    return EventScreen(run, camp) if camp.scene and camp.notes else CampScreen(run, camp, last_word)


class CampScreen(OfferScreen):
    """Prizes, a camp's jobs, or a question that follows from one of those."""

    ARROWS = "← →"

    def __init__(self, run: Run, camp: Camp, word: str = "") -> None:
        super().__init__(run, camp)
        self._of_mecha = all(offer.member for offer in camp.offers if offer.word != BACK)
        self._follows_up = self._of_mecha or bool(self.offer_called(BACK))
        # Beside portraits there is no room for a card to go back by. Escape does that.
        self._offers = [offer for offer in camp.offers if not (self._of_mecha and offer.word == BACK)]
        self._cards = OfferCards([self._card(offer) for offer in self._offers], self.first_lit(word))

    @property
    def offer(self) -> CampOffer:
        return self._offers[self._cards.index]

    def _pictures(self, offer: CampOffer) -> list[Sprite]:
        picture = picture_of(offer, self.skin)
        if not offer.member:
            return [doubled(picture), picture]
        growth = preview_of(self.run, offer)
        portrait = member_portrait(self.skin, self.run.rulebook, growth.after if growth else offer.member)
        return [portrait, [row[_CROPPED] for row in portrait], picture]

    def _card(self, offer: CampOffer) -> OfferCard:
        label, about = self.told(offer.label), self.why_not(offer) or self.about(offer)
        if (member := offer.member) and self._of_mecha:
            label += f"  ♥ {member.health}/{member.full}"
            parts = ", ".join(part_names(member, self.skin, self.run.rulebook))
            about += styled(f"\n{parts}".rstrip(), CYAN)
        take = partial(self.take, offer)
        return OfferCard(self._pictures(offer), label, about, take, offer.improved, bool(offer.barred))

    def _title(self) -> str:
        if not self.run.path:
            return "Getting ready"
        stop = self.run.stop
        if not stop.is_fight:
            return {StopKind.SHOP: "Shop", StopKind.CAMP: "Camp"}.get(stop.kind, "A reward")
        return "You beat the boss!" if stop.is_boss else "You won!"

    def _news(self) -> Content:
        """What the stop has brought, or else what the card in question does."""
        if card := self.camp.question.facts.get("card"):
            return styled(self.card_does(card), CYAN)
        lines = [] if self._follows_up else [self.told(line) for line in self.run.latest_lines]
        if self._rival and lines:
            return styled(f"{lines[0]}\n", YELLOW) + styled(" ".join(lines[1:]), GOOD)
        return styled(" ".join(lines), GOOD)

    @property
    def _rival(self) -> str:
        """One who has just been beaten."""
        run = self.run
        return run.stop.name if not self._follows_up and run.stop.kind is StopKind.RIVAL else ""

    def _story(self) -> ComposeResult:
        if self.camp.scene:
            yield self.scene()
        elif self._rival:
            yield Picture(
                lambda canvas: draw_centred(canvas, [rival_face(self.skin, self._rival)]), id="face"
            )
        question = styled(self.told(self.camp.question), bold=True)
        yield Words(Content("\n").join(filter(None, [self._news(), question])), id="news")
        if not (self.camp.scene or self._of_mecha):
            yield Picture(self.draw_preview, id="preview")

    def body(self) -> ComposeResult:
        self.set_class(bool(self.camp.scene), "with-scene")
        self.set_class(self._of_mecha, "of-mecha")
        self.set_class(bool(self._rival), "with-face")
        yield self.top_line(self._title())
        with Vertical(id="page"):
            yield Horizontal(*self._story(), id="story")
            yield self._cards
        yield self.crew_panel()

    def wheel(self, by: int) -> None:
        self._cards.action_move(by)

    def prompt(self) -> tuple[str, Colour]:
        count, (words, colour) = len(self._offers), super().prompt()
        return f"This is {self._cards.index + 1} of {count}. " * (count > MOST_SHOWN) + words, colour
