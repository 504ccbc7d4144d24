"""The base between contracts: repairs, upgrades, salvage and the debt."""

from collections.abc import Iterator

from attrs import evolve

from game.campaign.rules import BACK, Camp, CampOffer, Line
from game.campaign.thrash import repairs, upgrades, words
from game.campaign.thrash.changes import with_weapon
from game.campaign.thrash.party import Party, Purse, Spot
from game.campaign.thrash.places import PLACES, fitted_out, fitting_out, needs
from game.campaign.thrash.traits import DEBT_A_LEVEL, Trait
from game.campaign.thrash.upgrades import Upgrade
from game.campaign.words import dollars
from game.engine.rng import Rng
from game.rules.thrash.build.assemble import machine_of
from game.rules.thrash.build.workshop import weapon_in_brief

REPAIR, PAY_BACK, FIT_OUT = "repair", "pay-back", "fit-out"
_POOR = Line("You have too little cash.")
_DONE = CampOffer(BACK, Line("Done"), Line("What you don't spend is kept."), "leave")


def _in_words(amount: int, purse: Purse) -> str:
    return f"{amount} XP" if purse is Purse.XP else dollars(amount)


def _repair(party: Party) -> CampOffer:
    health = repairs.affordable(party) or party.damage
    cost, need = dollars(health * repairs.rate(party)), repairs.DIFFICULTY - repairs.bonus(party)
    roll = f"Roll {need} or more on a d10 ({repairs.chance(party):.0%}), or only half is mended."
    about = f"Mend {health} health. {'It always works.' if party.rolled or need <= 1 else roll}"
    barred = None if repairs.affordable(party) else _POOR
    label = Line("Hire a mechanic" if party.rolled else "Repair")
    return CampOffer(REPAIR, label, Line(about), barred=barred, aside=cost)


def fit_out_price(party: Party) -> int:
    """0 if the mecha is fit for all the next contracts."""
    return sum(
        upgrades.price_of(change, Purse.CASH) for change in fitting_out(party.design, party.place_ahead)
    )


def _base_offers(party: Party) -> Iterator[CampOffer]:
    if party.damage:
        yield _repair(party)
    for purse, name, about, icon in (
        (Purse.CASH, "cash", "Stats are cheapest in cash.", "coin"),
        (Purse.XP, "XP", "Only XP can train your pilot.", "star"),
    ):
        yield CampOffer(purse, Line(f"Upgrade with {name}"), Line(about), icon)
    if price := fit_out_price(party):
        place = party.place_ahead
        why = Line(f"A well-paid contract {PLACES[place].where} is next. It needs {needs(place)}.")
        barred = _POOR if price > party.cash else None
        yield CampOffer(
            FIT_OUT, Line(f"Fit out: {place}"), why, "shield", barred=barred, aside=dollars(price)
        )
    if party.spares:
        yield CampOffer(Spot.SALVAGE, Line("Salvage"), Line("Keep one weapon that you hauled home."), "scrap")
    if party.debt:
        barred = None if party.cash >= DEBT_A_LEVEL else _POOR
        about = "Once it is all paid, no collector comes."
        yield CampOffer(
            PAY_BACK, Line("Pay your debt"), Line(about), "coin", barred=barred, aside=dollars(DEBT_A_LEVEL)
        )
    yield CampOffer(Spot.ROAD, Line("Next contract"), Line("Your ammo and energy are full again."), "mate")


def _base(party: Party) -> Camp:
    warnings = [words.trait_does(party, Trait.DEBT)] * bool(party.debt)
    question = Line(
        f"{{name}} has {party.health} of {party.machine.health} health. What next?", {"name": party.name}
    )
    return Camp(
        question,
        tuple(_base_offers(party)),
        "Your base",
        (*party.news, *warnings),
        member=words.crew(party)[0],
    )


def _for_sale(party: Party) -> tuple[Upgrade, ...]:
    """On the page of upgrades or of gadgets that the party is at."""
    return upgrades.on_sale(party.design, party.paying, party.spot is Spot.GADGETS)


def _upgrades(party: Party) -> Camp:
    purse, offers = party.paying, []
    held = upgrades.funds(party, purse)
    for change, price in _for_sale(party):
        barred = Line(f"You need {_in_words(price - held, purse)} more.") if price > held else None
        about, aside = Line(change.about), _in_words(price, purse)
        offers.append(CampOffer(change.word, change.label, about, change.icon, barred=barred, aside=aside))
    if party.spot is Spot.UPGRADES:
        about = Line("Shields, boosters, an ejector seat and more.")
        offers.append(CampOffer(Spot.GADGETS, Line("Gadgets"), about, "bag"))
    question = Line(f"You have {_in_words(held, purse)}. What will you get?")
    place = party.spot.capitalize()
    return Camp(
        question,
        (*offers, _DONE),
        place,
        (*words.summary(party.design), *party.news),
        member=words.crew(party)[0],
    )


def _salvage(party: Party) -> Camp:
    offers = []
    for place, weapon in enumerate(party.spares):
        design = with_weapon(party.design, weapon)
        fitted = machine_of(design).weapons[len(design["weapons"]) - 1]
        why = next(iter(upgrades.problems(design)), None)
        barred = Line("{why}", {"why": why}) if why else None
        about = Line("{weapon}. It is free, and takes a hardpoint.", {"weapon": weapon_in_brief(fitted)})
        label = Line("{weapon}", {"weapon": weapon["name"]})
        offers.append(CampOffer(str(place), label, about, "bolt", barred=barred))
    done = _DONE._replace(about=Line("What you leave is gone after the next contract."))
    return Camp(Line("Keep which one?"), (*offers, done), "Salvage", words.summary(party.design))


def camp(party: Party) -> Camp:
    return {Spot.BASE: _base, Spot.SALVAGE: _salvage}.get(party.spot, _upgrades)(party)


def _done(party: Party, word: str, rng: Rng) -> tuple[Party, Line]:
    if word == REPAIR:
        return repairs.repaired(party, rng)
    if word == PAY_BACK:
        party = evolve(party, cash=party.cash - DEBT_A_LEVEL, debt=max(0, party.debt - DEBT_A_LEVEL))
        return party, Line(f"You paid back {dollars(DEBT_A_LEVEL)}." + " You are free!" * (not party.debt))
    if word == FIT_OUT:
        design, place = fitted_out(party.design, party.place_ahead), PLACES[party.place_ahead]
        party = evolve(party, design=design, cash=party.cash - fit_out_price(party))
        return party, Line(f"You can work {place.where} now.")
    if party.spot is Spot.SALVAGE:
        weapon = party.spares[int(word)]
        party = evolve(party.at(Spot.BASE), design=with_weapon(party.design, weapon), spares=())
        return party, Line("You fitted the {weapon}.", {"weapon": weapon["name"]})
    upgrade = next(upgrade for upgrade in _for_sale(party) if upgrade.change.word == word)
    label = upgrade.change.label
    return upgrades.bought(party, upgrade), evolve(label, text=f"You got: {label.text}.")


def take(party: Party, word: str, rng: Rng) -> tuple[Party, list[Line]]:
    """An offer that leads to a spot has that spot's word."""
    if word == BACK:
        return party.at(Spot.UPGRADES if party.spot is Spot.GADGETS else Spot.BASE), []
    if word in list(Purse):
        return evolve(party.at(Spot.UPGRADES), paying=Purse(word)), []
    if word in list(Spot):
        return party.at(Spot(word)), []
    party, told = _done(party, word, rng)
    return evolve(party, news=(told,)), [told]
