"""How the computer chooses stops and prizes. Everything is weighed in HP."""

from math import sqrt

from game.campaign.bolly import roadside
from game.campaign.bolly.camp import camp, take
from game.campaign.bolly.events import EVENTS, Result
from game.campaign.bolly.party import HOUSES, Kind, Mecha, Party
from game.campaign.bolly.prizes import CAMP_HOUSES, CAMP_HP
from game.campaign.route import Route, Stop, StopKind
from game.campaign.rules import BACK, LEAVE
from game.engine.rng import Rng
from game.engine.rulebook import FACES

# Best first, by `hexmecha arena normal normal --cards-table`. Armour's worth is in its HP.
CARDS = {
    "rocket-fists": 6.0,
    "harpoon": 5.0,
    "blunderbuss": 4.0,
    "cannon": 4.0,
    "hatchet": 4.0,
    "jump-jets": 3.0,
    "more-engine": 3.0,
    "stickymines": 2.0,
}
# Every part is worth the same to it, so that a simulation tries them all.
PART = 5.0
MATE, UPGRADE, SCRAP = 12.0, 3.0, 0.45
# The last HP and the last houses count for most.
HERO_HP, MATE_HP, HOUSE = 6.0, 2.5, 10.0


def _mecha_worth(mecha: Mecha, hp_worth: float) -> float:
    parts = PART * (len(mecha.parts) + len(mecha.improved))
    return MATE + parts + hp_worth * sqrt(mecha.hp) + sum(CARDS.get(card, 0) for card in mecha.cards.values())


def worth(party: Party) -> float:
    crew = _mecha_worth(party.hero, HERO_HP) + sum(_mecha_worth(mate, MATE_HP) for mate in party.crew[1:])
    return crew + HOUSE * sqrt(party.houses) + SCRAP * party.scrap + UPGRADE * len(party.upgrades)


def _result_worth(party: Party, result: Result) -> float:
    gift = MATE if result.gift is Kind.MATE else PART * bool(result.gift)
    return worth(roadside.result_of(party, result)) + gift


def _offer_worth(party: Party, word: str) -> float:
    """It doesn't peek at an event's die."""
    if party.place in EVENTS and not party.news:
        way = EVENTS[party.place].ways[int(word)]
        results = (way.bad if way.bad and face < way.needs else way.good for face in FACES)
        return sum(_result_worth(party, result) for result in results) / len(FACES) - SCRAP * way.price
    after, _ = take(party, word, (), Rng(0))
    if after.holding and (question := camp(after)):
        return max(_offer_worth(after, offer.word) for offer in question.offers if offer.word != BACK)
    return worth(after)


def favourite(party: Party, ahead: Route) -> str:
    """Scrap is worth nothing once the last shop is left."""
    question = camp(party)
    assert question
    last_shop = not any(stop.kind is StopKind.SHOP for row in ahead for stop in row)
    offers = [offer for offer in question.open_offers if offer.word != BACK]
    offers.sort(key=lambda offer: offer.word != LEAVE)
    return max(
        offers, key=lambda offer: _offer_worth(party, offer.word) + SCRAP * offer.price * last_shop
    ).word


def appeal(party: Party, stop: Stop) -> float:
    """Among fights it has no favourite aim, but it keeps away from a rival when hurt."""
    if stop.kind is StopKind.CAMP:
        rested = party.mended(CAMP_HP), party.with_houses(CAMP_HOUSES)
        return max(PART, *(worth(after) - worth(party) for after in rested))
    if stop.kind is StopKind.SHOP:
        return 0.5 * party.scrap
    healthy = min(party.hero.hp / party.hero.full, party.houses / HOUSES)
    if stop.kind is StopKind.EVENT:
        return 5.5
    whim = Rng(stop.depth, stop.sign, party.scrap, party.houses).fraction()
    return whim + (8 * healthy if stop.kind is StopKind.RIVAL else 4 + 2 * healthy)
