"""What an offer would do to a mecha, and the mecha growing its new part."""

from math import cos, sin, tau
from typing import NamedTuple

from game.campaign.rules import BACK, CampOffer, Line, Member
from game.campaign.run import Run
from game.ui.campaign.interlude import Interlude
from game.ui.campaign.pictures import doubled, member_portrait, picture_of
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.colours import CYAN, GOOD, WHITE, YELLOW, Colour, mix
from game.ui.draw.portrait import PORTRAIT_HIGH, PORTRAIT_WIDE

# The steps at which the part lands, and at which it stops glowing.
_LANDS, _COOLS = 5, 15
_SPARKS = 10
# The columns beside the mecha, for the part's picture and its name.
_BESIDE = 18


class Growth(NamedTuple):
    """`card` is the part or card that is new or improved. A team-mate that joins has none."""

    before: Member
    after: Member
    card: str = ""

    @property
    def improved(self) -> bool:
        return self.card in self.after.recruit.improved


def _can_take(run: Run, offer: CampOffer) -> bool:
    return bool(run.camp and offer in run.camp.open_offers and not offer.refit)


def _gear(member: Member) -> list[str]:
    return [*member.recruit.cards.values(), *member.recruit.parts, *member.recruit.improved]


def growth_from(run: Run, offer: CampOffer) -> Growth | None:
    """What taking it does at once."""
    if not _can_take(run, offer):
        return None
    crew, grown = run.campaign.crew(run.party), run.campaign.crew(run.take(offer.word).party)
    if len(grown) != len(crew):
        return Growth(grown[-1], grown[-1]) if len(grown) > len(crew) else None
    for before, after in zip(crew, grown, strict=True):
        had, has = _gear(before), _gear(after)
        if new := [card for card in has if has.count(card) > had.count(card)]:
            return Growth(before, after, new[0])
    return None


def preview_of(run: Run, offer: CampOffer) -> Growth | None:
    """For a card, a part or a mecha: what it leads to, if Enter answered each further question."""
    if not (offer.member or offer.card in offer.label.facts.values()) or not _can_take(run, offer):
        return None
    if growth := growth_from(run, offer):
        return growth
    later = run.take(offer.word)
    camp = later.camp
    is_follow_up = camp and not camp.scene and camp.offers[0].word != BACK
    return preview_of(later, camp.lit()) if camp and is_follow_up else None


def _glowing(before: Sprite, after: Sprite, glow: float) -> Sprite:
    return [
        [mix(new, WHITE, glow) if new and new != old else new for old, new in zip(*rows, strict=True)]
        for rows in zip(before, after, strict=True)
    ]


def _middle_of_change(before: Sprite, after: Sprite) -> tuple[int, int]:
    """In pixels. An improved part looks as it did, so then it is the mecha's own middle."""
    spots = [
        (x, y) for y, row in enumerate(after) for x, pixel in enumerate(row) if pixel != before[y][x]
    ] or [(PORTRAIT_WIDE // 2, PORTRAIT_HIGH // 2)]
    return sum(x for x, _ in spots) // len(spots), sum(y for _, y in spots) // len(spots)


class GrowthScreen(Interlude):
    # The route may come next, where an Enter that was meant for this would start a battle.
    STEPS, WAITS = 24, True

    def __init__(self, run: Run, growth: Growth) -> None:
        super().__init__(run)
        self._growth = growth
        self._before, self._after = (
            member_portrait(self.skin, run.rulebook, member) for member in growth[:2]
        )

    @property
    def _card_name(self) -> str:
        return self.skin.cards[self._growth.card].title(self._growth.improved)

    def draw(self, canvas: Canvas) -> None:
        card, landed = self._growth.card, self.step >= _LANDS
        left = (canvas.width - 2 * PORTRAIT_WIDE - _BESIDE * bool(card)) // 2
        top = (canvas.height - PORTRAIT_HIGH) // 2
        glow = max(0, _COOLS - self.step) / (_COOLS - _LANDS)
        mecha = _glowing(self._before, self._after, glow) if landed else self._before
        canvas.paint(left, top, doubled(mecha))
        across, down = _middle_of_change(self._before, self._after)
        x, y = left + 2 * across, top + down
        if card:
            self._draw_card(
                canvas, (left + 2 * PORTRAIT_WIDE + _BESIDE // 2, top + PORTRAIT_HIGH // 2), (x, y)
            )
        if landed and glow:
            reach = 2 + self.step - _LANDS
            for spark in range(_SPARKS):
                turn = tau * spark / _SPARKS
                at = x + round(2 * reach * cos(turn)), y + round(reach * sin(turn))
                canvas.write(*at, "★", (YELLOW, CYAN)[spark % 2], bold=True)

    def _draw_card(self, canvas: Canvas, start: tuple[int, int], end: tuple[int, int]) -> None:
        """It flies to the mecha, and is then shown where it set out from."""
        flown = self.step / _LANDS if self.step < _LANDS else 0
        x, y = (round(a + (b - a) * flown) for a, b in zip(start, end, strict=True))
        picture = picture_of(CampOffer("", Line(""), Line(""), self._growth.card), self.skin)
        canvas.paint(x - len(picture[0]) // 2, y - len(picture) // 2, picture)
        canvas.centre(start[0], start[1] + 1, self._card_name, YELLOW, bold=True)

    def prompt(self) -> tuple[str, Colour]:
        name = self._growth.after.name
        if not self._growth.card:
            return self.skin.say("{name} joins you!", name=name), GOOD
        return self.skin.say("{name} has the {card}!", name=name, card=self._card_name), GOOD
