"""The questions between battles: which prize or ware, and which mecha gets it."""

from collections.abc import Sequence

from attrs import evolve

from game.campaign.bolly import roadside
from game.campaign.bolly.events import EVENTS
from game.campaign.bolly.party import HOUSES, MOST_CREW, PLATES, Kind, Mecha, Party, Prize, Upgrade
from game.campaign.bolly.prizes import camp_jobs, can_use, improvable, shop_wares
from game.campaign.bolly.words import UPGRADES, facts_of, offer_of
from game.campaign.rivals import RIVALS
from game.campaign.route import Route, Stop, StopKind
from game.campaign.rules import BACK, LEAVE, Camp, CampOffer, Line
from game.campaign.words import counted
from game.engine.rng import Rng
from game.engine.setup import MOST_PARTS

Taken = tuple[Party, Sequence[Line]]
_GO_BACK = CampOffer(BACK, Line("Go back"), Line("Choose something else."), "leave")


def arrive(party: Party, stop: Stop, ahead: Route, rng: Rng) -> Party:
    """An event's die is settled now, so that nothing done before it is rolled can change it."""
    if stop.kind is StopKind.EVENT:
        return evolve(party, place=stop.name, die=1 + rng.below(6))
    prizes = shop_wares(party, ahead, rng) if stop.kind is StopKind.SHOP else camp_jobs(party)
    return evolve(party, place=stop.kind.value, prizes=prizes)


def _mecha_offer(index: int, mecha: Mecha, about: Line) -> CampOffer:
    return CampOffer(
        str(index), Line("{name}", {"name": mecha.name}), about, mecha.weapon, member=mecha.member()
    )


def _part_offer(index: int, mecha: Mecha, part: str, improved: bool) -> CampOffer:
    label = Line("{card}" + "+" * improved, {"card": part})
    return CampOffer(
        f"{index} {part}", label, Line("On {name}.", {"name": mecha.name}), part, improved=improved
    )


def _fitting(party: Party, prize: Prize) -> tuple[Line, list[CampOffer]]:
    takers = [(index, mecha) for index, mecha in enumerate(party.crew) if can_use(mecha, prize)]
    card = {"card": prize.what}
    if prize.kind is Kind.IMPROVE:
        offers = [
            _part_offer(index, mecha, part, True) for index, mecha in takers for part in improvable(mecha)
        ]
        return Line("Which part will you improve?"), offers
    if party.holder is not None:
        mecha = party.crew[party.holder]
        offers = [_part_offer(party.holder, mecha, part, part in mecha.improved) for part in mecha.parts]
        return Line("Which part comes off, to make room for the {card}?", card), offers

    def about(mecha: Mecha) -> Line:
        if prize.kind is Kind.CARD:
            return Line("It gives up its {card}.", {"card": mecha.card_like(prize.what)})
        room = MOST_PARTS - len(mecha.parts)
        text = f"Room for {counted(room, 'more part')}." if room else "It is full, so a part must come off."
        return Line(f"{{card}} and {{card2}}. {text}", facts_of(mecha))

    return Line("Who gets the {card}?", card), [
        _mecha_offer(index, mecha, about(mecha)) for index, mecha in takers
    ]


def _safest_fitting(party: Party, prize: Prize, fittings: list[CampOffer]) -> str:
    """So that Enter alone loses no part while a mecha has room, and else the newest that is not improved."""
    if prize.kind is not Kind.PART:
        return ""
    if party.holder is not None:
        return min(reversed(fittings), key=lambda offer: offer.improved).word
    return min(fittings, key=lambda offer: len(party.crew[int(offer.word)].parts) == MOST_PARTS).word


def camp(party: Party) -> Camp | None:
    """A mecha is offered by its place in the crew, from 0."""
    if party.place in EVENTS:
        return roadside.question(party)
    if len(party.crew) > MOST_CREW:
        about = "{card}, {card2} and {hp} HP."
        crew = [
            _mecha_offer(index, mecha, Line(about, facts_of(mecha))) for index, mecha in enumerate(party.crew)
        ]
        return Camp(Line("Your crew is too big. Who goes home?"), tuple(crew[1:]))
    if party.holding:
        question, fittings = _fitting(party, party.holding)
        back = [_GO_BACK] * (len(party.prizes) > 1)
        return Camp(question, (*fittings, *back), suggested=_safest_fitting(party, party.holding, fittings))
    offers = tuple(offer_of(party, prize) for prize in party.prizes)
    if party.place == StopKind.SHOP:
        leave = CampOffer(
            LEAVE, Line("Leave the shop"), Line("You keep the scrap that you don't spend."), "leave"
        )
        return Camp(Line("What will you buy?"), (*offers, leave), "Shop", scene=party.place)
    if party.place == StopKind.CAMP:
        urgent = Kind.HOUSES if party.houses / HOUSES < min(0.5, party.hero.hp / party.hero.full) else ""
        return Camp(Line("There is time for one job. Which?"), offers, scene=party.place, suggested=urgent)
    return (
        Camp(Line("Choose one prize." if len(offers) > 1 else "This is for you."), offers) if offers else None
    )


def take(party: Party, word: str, ahead: Route, rng: Rng) -> Taken:
    if party.place in EVENTS:
        return roadside.take(party, word, ahead, rng)
    if len(party.crew) > MOST_CREW:
        crew = list(party.crew)
        gone = crew.pop(int(word))
        return evolve(party, crew=tuple(crew)), [Line("{name} went home.", {"name": gone.name})]
    if word == LEAVE:
        return evolve(party, place="", prizes=()), ()
    if word == BACK:
        return evolve(party, holding=None, holder=None), ()
    if party.holding:
        index, _, part = word.partition(" ")
        return _fit(party, party.holding, int(index), part)
    prize = next(prize for prize in party.prizes if prize.word == word)
    if prize.kind not in (Kind.PART, Kind.CARD, Kind.IMPROVE):
        changed, told = _given(party, prize)
        return _settled(changed, prize), [told]
    party = evolve(party, holding=prize)
    _, (first, *others) = _fitting(party, prize)
    # A part for the only mecha that can use it needs no second question.
    return take(party, first.word, ahead, rng) if prize.kind is Kind.PART and not others else (party, ())


def _settled(party: Party, prize: Prize) -> Party:
    """A shop stays open. Anywhere else, one prize is all."""
    party = evolve(party, holding=None, holder=None, scrap=party.scrap - prize.price)
    if party.place == StopKind.SHOP:
        return evolve(party, prizes=tuple(ware for ware in party.prizes if ware != prize))
    if party.place in RIVALS and prize.what in RIVALS[party.place].parts:
        party = evolve(party, grudges={**party.grudges, party.place: prize.what})
    return evolve(party, place="", prizes=())


def _given(party: Party, prize: Prize) -> tuple[Party, Line]:
    if prize.mecha:
        return evolve(party, crew=(*party.crew, prize.mecha)), Line(
            "{name} joined you.", {"name": prize.mecha.name}
        )
    if prize.kind is Kind.REPAIR:
        return party.mended(prize.amount), Line("You mended your crew.")
    if prize.kind is Kind.HOUSES:
        rebuilt = party.can_rebuild(prize.amount)
        return party.with_houses(rebuilt), Line(f"You rebuilt {counted(rebuilt, 'house')}.")
    if prize.kind is Kind.SCRAP:
        return evolve(party, scrap=party.scrap + prize.amount), Line(f"You took {prize.amount} scrap.")
    upgrade = Upgrade(prize.what)
    party = party.with_mecha(0, party.hero.plated(PLATES * (upgrade is Upgrade.PLATES)))
    return evolve(party, upgrades=(*party.upgrades, upgrade)), Line(f"You got: {UPGRADES[upgrade][0]}.")


def _fit(party: Party, prize: Prize, index: int, part: str) -> Taken:
    """`part` is the one to improve, or the one that comes off."""
    mecha, name = party.crew[index], prize.what
    told = Line("{name} got the {card}.", {"name": mecha.name, "card": name})
    if prize.kind is Kind.IMPROVE:
        mecha = evolve(mecha, improved=(*mecha.improved, part))
        told = Line("You improved {name}'s {card}.", {"name": mecha.name, "card": part})
    elif prize.kind is Kind.CARD:
        mecha = mecha.with_card(name).plated(prize.amount)
    elif len((mecha := mecha.without(part)).parts) == MOST_PARTS:
        return evolve(party, holder=index), ()
    else:
        mecha = evolve(
            mecha, parts=(*mecha.parts, name), improved=(*mecha.improved, *[name] * prize.improved)
        )
    return _settled(party.with_mecha(index, mecha), prize), [told]
