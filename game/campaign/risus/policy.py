"""What a sensible player does between battles. The computer follows it in a simulated run."""

from game.campaign.risus import refit, trading
from game.campaign.risus.party import MOST_CREW, Party, Spot
from game.campaign.risus.stops import penalty
from game.campaign.route import Stop
from game.campaign.rules import BACK
from game.rules.risus.design import MOST_GEAR, weapon_cost
from game.rules.risus.state import BLIND, STUN, GearKind, Item, Part

_FAIR_CHANCE = 0.3
_SHOTS = 5


def _use(party: Party, item: Item) -> float:
    """Roughly, in dice of armor."""
    if item.kind is GearKind.TOOLS:
        return 0 if party.kits else 10
    each = 1 if item.guards is Part.ARMOR else 0.4 if item.works_as(GearKind.HEALING) else 0
    each += 0.4 * (item.works_as(GearKind.OFFENSIVE) and not item.drone)
    return each * item.dice / (1 + item.one_use)


def _upgrade(party: Party) -> str | None:
    """Enough shots for the main weapon, then its dice and armor by turns. It saves up for what it wants."""
    weapons = list(enumerate(party.design["weapons"]))
    harmful = [weapon for weapon in weapons if not {BLIND, STUN} & set(weapon[1].get("tags", ()))] or weapons
    index, main = max(harmful, key=lambda pair: weapon_cost(pair[1]))
    wanted = "armor" if party.design["armor"] < main["dice"] - 1 or main["dice"] >= 5 else f"dice {index}"
    if main.get("ammo", _SHOTS) < _SHOTS:
        wanted = f"ammo {index}"
    return wanted if wanted in (word for word, _, _ in refit.changes(party, Spot.ADD)) else None


def _purchase(party: Party) -> str | None:
    if not (party.shop and party.shop.offers):
        return None
    bar = min(_use(party, item) for item in party.packed) if len(party.packed) >= MOST_GEAR else 0
    wanted = [
        (_use(party, ware.item), f"ware {index}")
        for index, ware in enumerate(party.shop.wares)
        if _use(party, ware.item) > bar
        if max(trading.odds(party, trading.opening(party, index)).values(), default=0) >= _FAIR_CHANCE
    ]
    return max(wanted)[1] if wanted else None


def _repacking(party: Party) -> str | None:
    places = [index for index, owned in enumerate(party.gear) if owned.packable]
    best = set(sorted(places, key=lambda index: -_use(party, party.gear[index].item))[:MOST_GEAR])
    packed = {index for index in places if party.gear[index].packed}
    return next(map(str, (*sorted(packed - best), *sorted(best - packed))), None)


def favourite(party: Party) -> str:
    if party.deal:
        return next(iter(trading.odds(party, party.deal)), BACK)
    errands = {Spot.ADD: _upgrade, Spot.SHOP: _purchase} if party.shop else {}
    errands[Spot.PACK] = _repacking
    if party.spot is Spot.BASE:
        return next((spot.value for spot, errand in errands.items() if errand(party)), Spot.ROAD.value)
    return (party.spot in errands and errands[party.spot](party)) or BACK


def appeal(party: Party, stop: Stop) -> float:
    danger = sum(foe.extras.get("piloting", foe.extras.get("infantry")) for foe in stop.foes)
    mate = stop.prize == "mate" and len(party.crew) < MOST_CREW
    return float(2 * mate - danger - 2 * penalty(party.design, stop))
