"""Rebuilding the pilot's mecha, from a whole design or one change at a time, and paying for the work."""

from functools import lru_cache
from sys import maxsize
from typing import NamedTuple

from attrs import evolve

from game.campaign.building import bench_camp
from game.campaign.risus.changes import Change, steps
from game.campaign.risus.party import Party, Spot
from game.campaign.rules import BACK, Camp, CampOffer, Line, Refit
from game.campaign.words import counted
from game.engine.data import Data
from game.engine.rating import cached_rating
from game.engine.rulebook import NotAllowed
from game.rules.risus.advancement import POINTS_A_COIN, fitting_fee
from game.rules.risus.design import WORKSHOP
from game.rules.risus.optional import PLACES

FEES = f"New parts cost points, and a coin for every {POINTS_A_COIN} points to fit them."


class Quote(NamedTuple):
    """A change, with the points and coins that it takes, and the rating that it adds."""

    change: Change
    points: int
    coins: int
    gain: int


def whole_workshop(party: Party) -> Refit:
    def fee(design: Data) -> str:
        coins = _fee(party, design)
        return f"Fitting this costs {counted(coins, 'coin')}. You have {party.coins}." * (coins > 0)

    return Refit(party.design, party.budget, party.rules, fee)


_fitting_fee = lru_cache(maxsize=256)(fitting_fee)


def _fee(party: Party, design: Data) -> int:
    """All the work of one visit is billed together, so undoing a change gives its coins back."""
    if party.setting_out:
        return 0
    before = party.before_refit or party.design
    return _fitting_fee(before, design, party.rules) - _fitting_fee(before, party.design, party.rules)


def _rated(design: Data, piloting: int, rules: tuple[str, ...]) -> int:
    return cached_rating(WORKSHOP.rater, design, Data({"piloting": piloting}), rules)


def _rating(party: Party, design: Data) -> int:
    return _rated(design, party.crew[0].piloting, party.rules)


@lru_cache(maxsize=32)
def _legal_steps(design: Data, by: int, rules: tuple[str, ...]) -> list[tuple[Change, int]]:
    """Each with what the whole mecha would cost."""
    appraised = ((change, WORKSHOP.appraise(change.design, rules, maxsize)) for change in steps(design, by))
    return [(change, appraisal.cost) for change, appraisal in appraised if appraisal.legal]


def quotes(party: Party, by: int = 1) -> list[Quote]:
    """Those that add most come first. Protection is offered only for the places ahead."""
    cost, rating = party.budget - party.spare_points, _rating(party, party.design)
    found = [
        Quote(change, total - cost, _fee(party, change.design), _rating(party, change.design) - rating)
        for change, total in _legal_steps(party.design, by, party.rules)
        if by < 0 or party.setting_out or change.word not in PLACES or change.word in party.places_ahead
    ]
    return sorted(found, key=lambda quote: -quote.gain)


def _refusal(party: Party, design: Data, coins: int) -> str | None:
    if coins > party.coins:
        return f"Fitting that costs {counted(coins, 'coin')}, and you have {party.coins}. {FEES}"
    if design["armor"] < party.design["armor"] and party.crew[0].lost.get("armor"):
        return "Repair your armor before you take any off."
    return None


def why_not(party: Party, quote: Quote) -> Line | None:
    for short, thing in ((quote.points - party.spare_points, "point"), (quote.coins - party.coins, "coin")):
        if short > 0:
            return Line(f"You need {counted(short, f'more {thing}')}.")
    why = _refusal(party, quote.change.design, quote.coins)
    return Line(why) if why else None


def best_in_reach(party: Party) -> str | None:
    """The change that adds most, of those that can be paid for."""
    useful = (quote for quote in quotes(party) if quote.gain > 0 and not why_not(party, quote))
    return next((quote.change.word for quote in useful), None)


def summary(design: Data) -> tuple[Line, ...]:
    """A skin rewords all of it but the weapons' names."""
    weapons = {f"name{index}": weapon for index, weapon in enumerate(design.get("weapons", ()))}
    unnamed = Data(
        {**design, "weapons": [{**weapon, "name": f"{{{key}}}"} for key, weapon in weapons.items()]}
    )
    names = {key: weapon["name"] for key, weapon in weapons.items()}
    return tuple(Line(line, names) for line in WORKSHOP.summary(unnamed))


def _offer(party: Party, quote: Quote) -> CampOffer:
    change, rating = quote.change, _rating(party, party.design)
    if quote.points > 0:
        fee = f", and {counted(quote.coins, 'coin')} to fit" * (quote.coins > 0)
        price = f"{change.about} It costs {counted(quote.points, 'point')}{fee}."
    else:
        price = f"You get {counted(-quote.points, 'point')} back."
    about = Line(price + f"\nRating {rating} → {rating + quote.gain}." * bool(quote.gain))
    aside = f"{abs(quote.points)} pts"
    return CampOffer(change.word, change.label, about, change.icon, barred=why_not(party, quote), aside=aside)


def bench(party: Party) -> Camp:
    adding = party.spot is not Spot.TRIM
    funds = counted(party.spare_points, "point")
    funds += f" and {counted(party.coins, 'coin')}" * (not party.setting_out)
    offers = [_offer(party, quote) for quote in quotes(party, 1 if adding else -1)]
    camp = bench_camp(funds, adding, offers, (*summary(party.design), *party.scouted))
    place = camp.place if party.setting_out else "Upgrades"
    return camp._replace(place=place, suggested=(adding and best_in_reach(party)) or BACK)


def change(party: Party, word: str) -> tuple[Party, list[Line]]:
    by = -1 if party.spot is Spot.TRIM else 1
    chosen = next(change for change, _ in _legal_steps(party.design, by, party.rules) if change.word == word)
    return rebuilt(party, chosen.design)[0], [evolve(chosen.label, text=f"You chose: {chosen.label.text}.")]


def rebuilt(party: Party, design: Data) -> tuple[Party, list[Line]]:
    if problems := WORKSHOP.appraise(design, party.rules, party.budget).problems:
        raise NotAllowed(problems[0])
    own, coins = party.crew[0], _fee(party, design)
    if why := _refusal(party, design, coins):
        raise NotAllowed(why)
    paid = f", for {counted(coins, 'coin')}" * (coins > 0)
    told = [Line(f"You rebuilt {{name}}{paid}.", {"name": own.name})] * (design != own.design)
    before = None if party.setting_out else party.before_refit or own.design
    party = evolve(party, coins=party.coins - coins, before_refit=before)
    return party.with_own(evolve(own, design=design)), told
