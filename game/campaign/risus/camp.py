"""The base between battles, and the ways from it to the workshop, the shop and the gear."""

from collections.abc import Sequence

from attrs import evolve

from game.campaign.risus import refit, repairs, setting_out, trading
from game.campaign.risus.party import Party, Spot, die_of, members
from game.campaign.risus.words import item_does, item_name
from game.campaign.rules import BACK, Camp, CampOffer, Line
from game.campaign.words import counted
from game.engine.rng import Rng
from game.rules.risus.design import MOST_GEAR

_BENCHES = (Spot.ADD, Spot.TRIM, Spot.SWAP)
# Where `back` leads, if not to the base.
_BACK = {Spot.TRIM: Spot.ADD, Spot.DEAL: Spot.SHOP, Spot.RESULT: Spot.SHOP}
# The screens open the whole workshop for it. Line by line, it is the same as `add`.
_WORKSHOP = "workshop"


def _base(party: Party) -> Camp:
    """The marker starts on a repair, or else on an upgrade, if either can be paid for."""
    offers, due = list[CampOffer](), list[str]()
    if party.shop:
        offers += repairs.offers(party)
        due = [offer.word for offer in offers if not offer.barred]
        due += [Spot.ADD.value] * bool(refit.best_in_reach(party))
        kept = Line(f"{refit.FEES} What you don't spend is kept.")
        rebuild = Line(f"Change any part. {refit.FEES}")
        offers += [
            CampOffer(Spot.ADD.value, Line("Upgrade"), kept, "improve"),
            CampOffer(_WORKSHOP, Line("Workshop"), rebuild, "part", refit.whole_workshop(party)),
            CampOffer(Spot.SHOP.value, Line("Shop"), Line("Buy and sell gear."), "wealth"),
        ]
    if any(owned.packable for owned in party.gear):
        home = f", {len(party.at_home)} at home" * bool(party.at_home)
        label, about = Line(f"Gear: {len(party.packed)} packed{home}"), Line("Choose what to take.")
        offers.append(CampOffer(Spot.PACK.value, label, about, "tools"))
    offers.append(CampOffer(Spot.ROAD.value, Line("Go on"), Line("Choose your next battle."), "mate"))
    funds = f"You have {counted(party.coins, 'coin')} and {counted(party.spare_points, 'point')}."
    question = Line(f"{funds if party.shop else 'No repairs, no workshop and no shop here!'} What next?")
    notes, suggested = (*party.news, *party.scouted), [*due, Spot.ROAD.value][0]
    return Camp(question, tuple(offers), "Your base", notes, suggested=suggested, member=members(party)[0])


def _packing(party: Party) -> Camp:
    full = len(party.packed) >= MOST_GEAR
    offers = [
        CampOffer(
            str(index),
            Line(f"{'Leave' if owned.packed else 'Take'} your {item_name(owned.item)}"),
            Line(item_does(owned.item, party.rules)),
            owned.item.kind.value,
        )
        for index, owned in enumerate(party.gear)
        if owned.packed or (owned.packable and not full)
    ]
    home = party.at_home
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
        return refit.bench(party)
    pages = {
        Spot.PICK: setting_out.pick,
        Spot.READY: setting_out.ready,
        Spot.BASE: _base,
        Spot.PACK: _packing,
        Spot.SHOP: trading.shelves,
        Spot.RESULT: trading.result,
    }
    return pages[party.spot](party) if party.spot in pages else None


def take(party: Party, word: str, rng: Rng) -> tuple[Party, Sequence[Line]]:
    """An offer that leads to a spot has that spot's word."""
    if party.spot is Spot.PICK:
        return setting_out.picked(party, word), ()
    if word == BACK:
        return party.at(_BACK.get(party.spot, Spot.READY if party.setting_out else Spot.BASE)), ()
    if word == Spot.ROAD:
        party = evolve(party, shop=None, news=(), scouted=(), before_refit=None, setting_out=False)
        return party.at(Spot.ROAD), ()
    if word in (*Spot, _WORKSHOP):
        return party.at(Spot.ADD if word == _WORKSHOP else Spot(word)), ()
    if party.deal:
        return trading.take(party, party.deal, word, die_of(rng))
    if party.spot is Spot.BASE:
        return repairs.take(party, word), ()
    if party.spot is Spot.SHOP:
        return trading.browse(party, word), ()
    if party.spot in _BENCHES:
        return refit.change(party, word)
    gear = [
        evolve(owned, packed=owned.packed != (str(index) == word)) for index, owned in enumerate(party.gear)
    ]
    return evolve(party, gear=tuple(gear)), ()
