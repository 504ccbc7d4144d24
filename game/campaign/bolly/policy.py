"""How the computer chooses stops and prizes. Everything is weighed in HP."""

from game.campaign.bolly.camp import MATE_HP, camp, take
from game.campaign.bolly.party import MOST_CREW, TOOLS, TRAPS, Kind, Mecha, Party, Upgrade
from game.campaign.bolly.stops import prize_of
from game.campaign.route import BATTLES, Stop

# In the order of docs/cards.md. Armour's worth is in its HP.
CARDS = {
    "rocket-fists": 6.0,
    "harpoon": 4.5,
    "blunderbuss": 4.0,
    "cannon": 3.5,
    "hatchet": 1.5,
    "super-dodge": 5.0,
    "jump-jets": 4.0,
    "more-engine": 2.5,
    "can-opener": 1.0,
    "stickymines": 1.0,
}


def _cards_worth(mecha: Mecha) -> float:
    return CARDS.get(mecha.weapon, 0) + CARDS.get(mecha.special, 0)


def worth(party: Party, battles: int) -> float:
    """With this many battles to go."""
    crew = sum(
        mecha.hp + 0.3 * mecha.damage + _cards_worth(mecha) * min(1, mecha.full / 10) for mecha in party.crew
    )
    each = TOOLS * party.upgrades.count(Upgrade.TOOLS) + TRAPS * party.upgrades.count(Upgrade.TRAPS)
    return crew + 0.5 * each * battles


def _best(party: Party, battles: int) -> tuple[float, str]:
    if not (question := camp(party)):
        return worth(party, battles), ""
    return max((_best(take(party, offer.word)[0], battles)[0], offer.word) for offer in question.offers)


def favourite(party: Party, battles: int) -> str:
    return _best(party, battles)[1]


def appeal(party: Party, stop: Stop) -> float:
    danger = sum((foe.hp or 0) + 0.5 * CARDS.get(foe.cards["weapon"], 0) + 1 for foe in stop.foes)
    prize, battles = prize_of(stop), BATTLES - stop.depth
    if not prize:
        return -danger
    if prize.kind is Kind.MATE:
        gain = 1.5 * MATE_HP * (len(party.crew) < MOST_CREW)
    else:
        gain = _best(Party(party.crew, party.upgrades, (prize,)), battles)[0] - worth(party, battles)
    return 0.5 * gain - danger
