"""The base between battles, and the ways from it to the workshop, the shop and the gear."""

from collections.abc import Sequence

from attrs import evolve

from game.campaign.risus import refit, trading
from game.campaign.risus.party import Party, Spot, die_of
from game.campaign.risus.words import item_does, item_name
from game.campaign.rules import BACK, Camp, CampOffer, Line, Refit
from game.campaign.words import counted
from game.engine.rng import Rng
from game.rules.risus.design import MOST_GEAR

_BENCHES = (Spot.ADD, Spot.TRIM, Spot.SWAP)
# Where `back` leads, if not to the base.
_BACK = {Spot.TRIM: Spot.ADD, Spot.SWAP: Spot.ADD, Spot.DEAL: Spot.SHOP, Spot.RESULT: Spot.SHOP}


def _base(party: Party) -> Camp:
    offers = []
    if party.shop:
        label = Line(f"Workshop: {counted(party.spare_points, 'point')}")
        about = Line("Spend points on your mecha, or build a new one. Points that you don't spend are kept.")
        offers.append(CampOffer(Spot.ADD.value, label, about, "healing", Refit(party.design, party.budget)))
        label = Line(f"Shop: {counted(party.coins, 'coin')}")
        offers.append(CampOffer(Spot.SHOP.value, label, Line("Buy and sell gear."), "wealth"))
    if any(owned.packable for owned in party.gear):
        label, about = Line(f"Gear: {len(party.packed)} of {MOST_GEAR} packed"), Line("Choose what to take.")
        offers.append(CampOffer(Spot.PACK.value, label, about, "tools"))
    offers.append(CampOffer(Spot.ROAD.value, Line("Go on"), Line("Choose your next battle."), "mate"))
    mended = (
        "Everything is repaired and reloaded." if party.shop else "No repairs, no workshop and no shop here!"
    )
    return Camp(Line(f"{mended} What next?"), tuple(offers), "Your base", party.news)


def _packing(party: Party) -> Camp:
    full = len(party.packed) >= MOST_GEAR
    offers = [
        CampOffer(
            str(index),
            Line(f"{'Leave' if owned.packed else 'Take'} your {item_name(owned.item)}"),
            Line(item_does(owned.item)),
            owned.item.kind.value,
        )
        for index, owned in enumerate(party.gear)
        if owned.packed or (owned.packable and not full)
    ]
    home = [owned.item for owned in party.gear if owned.packable and not owned.packed]
    notes = tuple(
        Line(f"{where}: {', '.join(map(item_name, items)) or 'nothing'}.")
        for where, items in (("Packed", party.packed), ("At home", home))
    )
    question = f"You can take {MOST_GEAR} things into battle." + " Leave one to make room." * (
        full and bool(home)
    )
    return Camp(
        Line(question), (*offers, CampOffer(BACK, Line("Done"), Line("Go back."))), "Your gear", notes
    )


def camp(party: Party) -> Camp | None:
    if party.deal:
        return trading.counter(party, party.deal)
    if party.spot in _BENCHES:
        return refit.refit(party)
    pages = {Spot.BASE: _base, Spot.PACK: _packing, Spot.SHOP: trading.shelves, Spot.RESULT: trading.result}
    return pages[party.spot](party) if party.spot in pages else None


def take(party: Party, word: str, rng: Rng) -> tuple[Party, Sequence[Line]]:
    """An offer that leads to a spot has that spot's word."""
    if word == BACK:
        return party.at(_BACK.get(party.spot, Spot.BASE)), ()
    if word == Spot.ROAD:
        return evolve(party.at(Spot.ROAD), shop=None, news=()), ()
    if word in list(Spot):
        return party.at(Spot(word)), ()
    if party.deal and word in ("offer", "haggle"):
        return trading.settle(party, party.deal, word == "haggle", die_of(rng))
    if party.deal:
        return trading.adjust(party, party.deal, word), ()
    if party.spot is Spot.SHOP:
        return trading.browse(party, word), ()
    if party.spot in _BENCHES:
        return refit.change(party, word)
    gear = [
        evolve(owned, packed=owned.packed != (str(index) == word)) for index, owned in enumerate(party.gear)
    ]
    return evolve(party, gear=tuple(gear)), ()
