"""The prizes after a win, and the questions that follow from them."""

from collections.abc import Sequence

from attrs import evolve

from game.campaign.bolly.party import (
    MOST_CREW,
    PARTS,
    PLATES,
    TOOLS,
    TRAPS,
    Kind,
    Mecha,
    Party,
    Prize,
    Upgrade,
)
from game.campaign.bolly.stops import cards_of, newcomer, prize_of
from game.campaign.route import Stop
from game.campaign.rules import Camp, CampOffer, Line
from game.engine.rng import Rng

OFFERS = 3
MATE_HP = 3
# Each one's name, what it does, and a card to picture it by.
UPGRADES = {
    Upgrade.PLATES: ("Thick plates", f"Your own mecha gets {PLATES} more HP, for good.", "armour"),
    Upgrade.TOOLS: ("Tool kit", f"After every win, each mecha gets {TOOLS} HP back.", "more-engine"),
    Upgrade.TRAPS: ("Traps", f"In every battle, the biggest foe starts {TRAPS} HP down.", "stickymines"),
}


def prizes(party: Party, stop: Stop, rng: Rng) -> tuple[Prize, ...]:
    """The stop's own, and two of other kinds. Those that are of no use come last."""
    if not (promised := prize_of(stop)):
        return ()
    own = party.crew[0].cards.values()
    card = min(rng.shuffled(cards_of(stop.foes)), key=lambda card: card in own)
    mate = Prize(Kind.MATE, mecha=newcomer(party.crew, MATE_HP, rng))
    every = [
        Prize(Kind.REPAIR),
        Prize(Kind.CARD, card),
        Prize(Kind.UPGRADE, rng.pick(list(Upgrade)).value),
        mate,
    ]
    idle = {
        Kind.REPAIR: not any(mecha.damage for mecha in party.crew),
        Kind.MATE: len(party.crew) >= MOST_CREW,
    }
    others = [prize for prize in rng.shuffled(every) if prize.kind is not promised.kind]
    others.sort(key=lambda prize: idle.get(prize.kind, False))
    return mate if promised.kind is Kind.MATE else promised, *others[: OFFERS - 1]


def label(prize: Prize) -> Line:
    if prize.kind is Kind.CARD:
        return Line("{card}", {"card": prize.what})
    if prize.kind is Kind.UPGRADE:
        return Line(UPGRADES[Upgrade(prize.what)][0])
    return Line("Repair" if prize.kind is Kind.REPAIR else "A team-mate")


def what_it_does(prize: Prize) -> Line | None:
    return Line(UPGRADES[Upgrade(prize.what)][1]) if prize.kind is Kind.UPGRADE else None


def _facts(mecha: Mecha) -> dict[str, str]:
    return {"name": mecha.name, "hp": str(mecha.hp), "card": mecha.weapon, "card2": mecha.special}


def _offer(party: Party, prize: Prize) -> CampOffer:
    if prize.mecha:
        about = Line("{name} joins you, with {card}, {card2} and {hp} HP.", _facts(prize.mecha))
        picture = prize.mecha.weapon
    elif prize.kind is Kind.CARD:
        old = {"card": party.crew[0].card_like(prize.what)}
        swap = "Swap your {card} for it" if len(party.crew) == 1 else "Swap it onto any mecha"
        about = Line(f"{swap}, and get {PARTS} more HP.", old)
        picture = prize.what
    elif prize.kind is Kind.UPGRADE:
        _, text, picture = UPGRADES[Upgrade(prize.what)]
        about = Line(text)
    else:
        points, picture = sum(mecha.damage for mecha in party.crew), ""
        about = Line("Get all your HP back: {hp} HP.", {"hp": str(points)})
        about = about if points else Line("Nobody needs it just now.")
    return CampOffer(prize.kind.value, label(prize), about, picture)


def camp(party: Party) -> Camp | None:
    """A mecha is offered by its place in the crew, from 1."""
    crew = [
        (str(place), Line("{name}", {"name": mecha.name}), mecha) for place, mecha in enumerate(party.crew, 1)
    ]
    if len(crew) > MOST_CREW:
        offers = [
            CampOffer(word, name, Line("{card}, {card2} and {hp} HP.", _facts(mecha)), mecha.weapon)
            for word, name, mecha in crew[1:]
        ]
        return Camp(Line("Your crew is too big. Who goes home?"), tuple(offers))
    if party.spare:
        offers = [
            CampOffer(word, name, Line("It gives up its {card}.", {"card": old}), old)
            for word, name, mecha in crew
            if (old := mecha.card_like(party.spare))
        ]
        return Camp(Line("Who gets the {card}?", {"card": party.spare}), tuple(offers))
    if party.prizes:
        return Camp(Line("Choose one prize."), tuple(_offer(party, prize) for prize in party.prizes))
    return None


def take(party: Party, word: str) -> tuple[Party, Sequence[Line]]:
    if len(party.crew) > MOST_CREW:
        crew = list(party.crew)
        gone = crew.pop(int(word) - 1)
        return evolve(party, crew=tuple(crew)), [Line("{name} went home.", {"name": gone.name})]
    if party.spare:
        return _fit(evolve(party, spare=""), int(word) - 1, party.spare)
    prize = next(prize for prize in party.prizes if prize.kind == word)
    party = evolve(party, prizes=())
    if prize.mecha:
        joined = Line("{name} joined you.", {"name": prize.mecha.name})
        return evolve(party, crew=(*party.crew, prize.mecha)), [joined]
    if prize.kind is Kind.CARD:
        return _fit(party, 0, prize.what) if len(party.crew) == 1 else (evolve(party, spare=prize.what), [])
    if prize.kind is Kind.REPAIR:
        return party.mended(), [Line("You stopped for repairs.")]
    upgrade, own = Upgrade(prize.what), party.crew[0]
    if upgrade is Upgrade.PLATES:
        party = party.with_mecha(0, evolve(own, plating=own.plating + PLATES))
    return evolve(party, upgrades=(*party.upgrades, upgrade)), [Line(f"You chose: {UPGRADES[upgrade][0]}.")]


def _fit(party: Party, index: int, card: str) -> tuple[Party, Sequence[Line]]:
    mecha = party.crew[index].with_card(card)
    told = Line("{name} got the {card}.", {"name": mecha.name, "card": card})
    return party.with_mecha(index, evolve(mecha, plating=mecha.plating + PARTS)), [told]
