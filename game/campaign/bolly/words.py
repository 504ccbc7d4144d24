"""A run's prizes, belongings and stops in words."""

from collections import Counter

from game.campaign.bolly.aftermath import stakes
from game.campaign.bolly.battle import foes_of, full_hp
from game.campaign.bolly.bonuses import bonus_of
from game.campaign.bolly.feats import Feats
from game.campaign.bolly.lands import land_name
from game.campaign.bolly.party import PLATES, TOOLS, TRAPS, Kind, Mecha, Party, Prize, Upgrade, cards_line
from game.campaign.bolly.prizes import CAMP_HOUSES, CAMP_HP, can_use, is_of_use, promised
from game.campaign.rivals import RIVALS
from game.campaign.route import Stop, StopKind
from game.campaign.rules import Belonging, Briefing, CampOffer, Line, Member
from game.campaign.words import counted
from game.engine.scenario import Recruit
from game.engine.setup import MOST_HP

UPGRADES = {
    Upgrade.PLATES: ("Thick plates", f"Your own mecha gets {PLATES} more HP, for good."),
    Upgrade.TOOLS: ("Tool kit", f"After every win, each mecha gets {TOOLS} HP back."),
    Upgrade.TRAPS: ("Traps", f"In every battle, the biggest foe starts {TRAPS} HP down."),
}
_RESTS = {
    StopKind.SHOP: "No fight. Spend scrap on parts, cards, repairs or a team-mate.",
    StopKind.CAMP: f"No fight. Mend {CAMP_HP} HP each, improve a part, or rebuild {CAMP_HOUSES} houses.",
    StopKind.EVENT: "No fight. Something odd is by the road. Will you risk it?",
}
_NO_USE = {
    Kind.REPAIR: "Nobody is hurt.",
    Kind.HOUSES: "Every house is standing.",
    Kind.MATE: "Your crew is full.",
    Kind.IMPROVE: "You have no part that can be improved.",
}


def facts_of(mecha: Mecha) -> dict[str, str]:
    return {"name": mecha.name, "hp": str(mecha.hp), "card": mecha.weapon, "card2": mecha.special}


def _described(party: Party, prize: Prize) -> tuple[Line, Line, str]:
    """Its label, what it does, and a card or an icon to picture it by."""
    amount, card = prize.amount, {"card": prize.what}
    match prize.kind:
        case Kind.PART | Kind.CARD:
            takers = [mecha.name for mecha in party.crew if can_use(mecha, prize)]
            fits = Line("For {name}.", {"name": " or ".join(takers)}) if takers else Line("")
            if amount:
                fits = Line(f"Swap a card for it, and get {amount} more HP.")
            return Line("{card}" + "+" * prize.improved, card), fits, prize.what
        case Kind.UPGRADE:
            name, does = UPGRADES[Upgrade(prize.what)]
            return Line(name), Line(does), prize.what
        case Kind.MATE:
            about = (
                Line("{name} joins you, with {card}, {card2} and {hp} HP.", facts_of(prize.mecha))
                if prize.mecha
                else Line("")
            )
            return Line("A team-mate"), about, "mate"
        case Kind.REPAIR:
            points = "all its" if amount == MOST_HP else amount
            return Line("Mend"), Line(f"Each mecha gets {points} HP back."), "heart"
        case Kind.IMPROVE:
            return Line("Improve a part"), Line("Make one of your parts stronger, for good."), "improve"
        case Kind.HOUSES:
            return (
                Line("Rebuild"),
                Line(f"Get {counted(party.can_rebuild(amount) or amount, 'house')} back."),
                "house",
            )
        case Kind.SCRAP:
            return Line(f"{amount} scrap"), Line("Spend it at a shop."), "scrap"


def too_dear(party: Party, price: int) -> Line | None:
    return Line(f"You need {price - party.scrap} more scrap.") if price > party.scrap else None


def offer_of(party: Party, prize: Prize) -> CampOffer:
    """What a stop promised can be taken even if it is of no use."""
    barred = too_dear(party, prize.price)
    if party.place in (StopKind.SHOP, StopKind.CAMP) and not is_of_use(party, prize):
        barred = Line(_NO_USE.get(prize.kind, "Nobody in your crew can use it."))
    member = prize.mecha.member() if prize.mecha else None
    return CampOffer(prize.word, *_described(party, prize), None, member, prize.price, barred, prize.improved)


def belongings(party: Party) -> tuple[Belonging, ...]:
    owned = []
    for upgrade, count in Counter(party.upgrades).items():
        name, does = UPGRADES[upgrade]
        several = count > 1
        owned.append(Belonging(Line(name + f" x{count}" * several), Line(does + " They add up." * several)))
    return tuple(owned)


def _member(foe: Recruit, hp: int) -> Member:
    """A critter has no name but its card's."""
    if foe.critter:
        return Member("", hp, full_hp(foe), Line("{card}", {"card": foe.critter}), foe)
    return Member(foe.name, hp, full_hp(foe), cards_line(foe.cards), foe)


def briefing(party: Party, stop: Stop) -> Briefing:
    ground = Line(land_name(stop.theme))
    if not stop.is_fight:
        return Briefing(ground, (), Line(_RESTS[stop.kind]))
    rival, about = stop.kind is StopKind.RIVAL, None
    if not stop.onward:
        prize = Line("You win the run!")
    elif named := promised(stop):
        prize, does, _ = _described(party, named)
        about = does if named.kind is Kind.UPGRADE else None
    else:
        prize = Line("One of its parts, improved" if rival else "One of three parts")
    strangers = dict.fromkeys(
        foe.critter for foe in stop.foes if foe.critter and foe.critter not in party.met
    )
    news = [Line("New critter: {card}", {"card": name}) for name in strangers]
    news += [Line("Rule: {card}", {"card": rule}) for rule in stop.rules if not stop.foes[-1].critter]
    return Briefing(
        ground,
        tuple(_member(foe, hp) for foe, hp in foes_of(party, stop)),
        prize,
        tuple(news),
        about,
        bonus_of(stop.bonus, Feats()).goal if stop.bonus and stop.onward else None,
        _greeting(party, stop.name) if rival else None,
        stakes(party, stop),
    )


def _greeting(party: Party, word: str) -> Line:
    says = RIVALS[word].says
    if taken := party.grudges.get(word):
        return Line(f"{says.again} And I want my {{card}} back!", {"card": taken})
    return Line(says.again if word in party.met else says.hello)
