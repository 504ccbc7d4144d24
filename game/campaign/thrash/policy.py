"""What a sensible player does between battles. The computer follows it in a simulated career."""

from game.campaign.route import Stop
from game.campaign.rules import BACK
from game.campaign.thrash import base, repairs, setting_out, upgrades
from game.campaign.thrash.changes import Row, with_weapon
from game.campaign.thrash.contracts import danger_of
from game.campaign.thrash.party import RULES, Party, Purse, Spot
from game.campaign.thrash.places import PLACES
from game.campaign.thrash.traits import DEBT_A_LEVEL
from game.rules.thrash.build.bill import weapon_cost
from game.rules.thrash.build.spec import Spec

# Roughly, in hundredths of the mecha's strength.
_WORTH = {
    "style": 25,
    "dice": 14,
    "response": 12,
    "stamina": 12,
    "move": 9,
    "ap": 12,
    "accuracy": 7,
    "health": 4,
}
_MELEE_WORTH = {"strength": 6, "damage": 6}
_ZERO_G_WORTH = 20
_LEAST_WORTH = 0.5
# So much damage is not worth a mechanic's price.
_SCRATCH = 10


def _purchase(party: Party, purse: Purse) -> str | None:
    """The most for its price, of what it can afford."""
    weapons = party.design.get("weapons", ())
    worth = _WORTH | (_MELEE_WORTH if weapons and weapons[0]["kind"] == "melee" else {})
    worth["zero_g"] = _ZERO_G_WORTH * (party.place_ahead == "space" and not base.fit_out_price(party))
    unit = upgrades.PRICES[purse][Row.WEAPON]
    wanted = [
        (worth.get(change.word.split()[0], 0) * unit / price, change.word)
        for change, price in upgrades.on_sale(party.design, purse)
        if price <= upgrades.funds(party, purse)
    ]
    value, word = max(wanted, default=(0, ""))
    return word if value >= _LEAST_WORTH and (word != "health" or purse is Purse.CASH) else None


def _spare(party: Party) -> str | None:
    """A salvaged gun that is dearer than any of its own."""
    guns = []
    for place, spare in enumerate(party.spares):
        spec = Spec(with_weapon(party.design, spare), rules=RULES)
        *costs, cost = (weapon_cost(spec, weapon) * (weapon["kind"] == "gun") for weapon in spec.weapons)
        if cost > max(costs, default=0) and not upgrades.problems(spec.design):
            guns.append((cost, str(place)))
    return max(guns)[1] if guns else None


def favourite(party: Party) -> str:
    if party.spot in setting_out.SPOTS:
        camp = setting_out.camp(party)
        return BACK if party.spot in (Spot.ADD, Spot.TRIM) else camp.open_offers[0].word
    if party.spot is Spot.SALVAGE:
        return _spare(party) or BACK
    if party.spot is not Spot.BASE:
        return (party.spot is Spot.UPGRADES and _purchase(party, party.paying)) or BACK
    if repairs.affordable(party) > _SCRATCH * party.rolled:
        return base.REPAIR
    if _spare(party):
        return Spot.SALVAGE
    if party.debt and party.cash >= DEBT_A_LEVEL:
        return base.PAY_BACK
    if party.debt:
        return Purse.XP if _purchase(party, Purse.XP) else Spot.ROAD
    if 0 < base.fit_out_price(party) <= party.cash and not party.failed:
        return base.FIT_OUT
    return next((purse for purse in Purse if _purchase(party, purse)), Spot.ROAD)


def appeal(party: Party, stop: Stop) -> float:
    """Medium danger when whole, and the least when hurt or after a failure."""
    wanted = 0 if party.damage > _SCRATCH or party.failed else 1.1
    return (stop.theme in PLACES) - abs(danger_of(party, stop) - wanted)
