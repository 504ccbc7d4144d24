"""What a sensible player does between battles. The computer follows it in a simulated run."""

from attrs import evolve

from game.campaign.risus import camp, refit, repairs, trading
from game.campaign.risus.briefing import lead
from game.campaign.risus.party import MOST_CREW, Deal, Party, Spot
from game.campaign.risus.stops import NO_RESUPPLY
from game.campaign.route import Route, Stop
from game.campaign.rules import BACK
from game.engine.data import Data
from game.rules.risus.design import MOST_GEAR
from game.rules.risus.state import GearKind, Item, Part

_FAIR_CHANCE = 0.35
_LEAST_USE = 0.7
# What a prize is worth, in log-odds of winning.
_PRIZES = {"mate": 0.8, "coins": 0.15, "points": 0.15, "gear": 0.1}


def _use(party: Party, item: Item) -> float:
    """Roughly, in dice of armor."""
    if item.kind is GearKind.TOOLS:
        return 0 if party.kits else 10
    each = 1 if item.guards is Part.ARMOR else 0.4 if item.works_as(GearKind.HEALING) else 0
    each += 0.6 * (item.works_as(GearKind.OFFENSIVE) and not item.drone)
    return each * item.dice / (1 + item.one_use)


def _upgrade(party: Party, ahead: Route) -> str | None:
    """The most for its points against the next foes and the boss. It saves up for that while it can."""
    stops = [*ahead[0], *ahead[-1]]

    def strength(design: Data) -> float:
        trial = evolve(party, crew=(evolve(party.crew[0], design=design, lost=Data()),))
        return sum(lead(trial, stop) for stop in stops)

    quotes = refit.quotes(party)
    in_reach = [quote for quote in quotes if not refit.why_not(party, quote)]
    if not in_reach:
        return None
    now, can_wait = strength(party.design), len(ahead) > 1 and ahead[1][0].depth not in NO_RESUPPLY
    gains = [
        ((strength(quote.change.design) - now) / max(1, quote.points), quote)
        for quote in (quotes if can_wait else in_reach)
    ]
    gain, best = max(gains, key=lambda pair: pair[0])
    return best.change.word if gain > 0 and best in in_reach else None


def _bid(party: Party, deal: Deal) -> str | None:
    """The plain price if it can pay that, or else a haggle with a fair chance."""
    terms = trading.terms(party, deal).items()
    fair = (
        word
        for word, each in terms
        if not trading.short_by(party, each) and trading.odds(party, each) >= _FAIR_CHANCE
    )
    return next(fair, None)


def _purchase(party: Party, ahead: Route) -> str | None:
    if not (party.shop and party.shop.offers):
        return None
    bar = min(_use(party, item) for item in party.packed) if len(party.packed) >= MOST_GEAR else 0
    wanted = [
        (_use(party, ware.item), f"ware {index}")
        for index, ware in enumerate(party.shop.wares)
        if _use(party, ware.item) > bar + _LEAST_USE * (len(ahead) > 1) and _bid(party, Deal(index, 0))
    ]
    return max(wanted)[1] if wanted else None


def _repacking(party: Party) -> str | None:
    places = [index for index, owned in enumerate(party.gear) if owned.packable]
    best = set(sorted(places, key=lambda index: -_use(party, party.gear[index].item))[:MOST_GEAR])
    packed = {index for index in places if party.gear[index].packed}
    return next(map(str, (*sorted(packed - best), *sorted(best - packed))), None)


def _repair(party: Party) -> str | None:
    """Gear that is left at home can wait."""
    idle = {f"{repairs.RECHARGE} {index}" for index, owned in enumerate(party.gear) if not owned.packed}
    return next(
        (offer.word for offer in repairs.offers(party) if not offer.barred and offer.word not in idle), None
    )


def _at_base(party: Party, ahead: Route) -> str:
    if party.shop:
        if not party.kits and _purchase(party, ahead):
            return Spot.SHOP.value
        if word := _repair(party):
            return word
        if _upgrade(party, ahead):
            return Spot.ADD.value
        if _purchase(party, ahead):
            return Spot.SHOP.value
    return (Spot.PACK if _repacking(party) else Spot.ROAD).value


def favourite(party: Party, ahead: Route) -> str:
    """It sets out in the mecha that it is handed."""
    if party.spot in (Spot.PICK, Spot.READY):
        page = camp.camp(party)
        assert page
        return page.offers[0].word
    if party.deal:
        return _bid(party, party.deal) or BACK
    if party.spot is Spot.BASE:
        return _at_base(party, ahead)
    if party.spot is Spot.PACK:
        return _repacking(party) or BACK
    errands = {Spot.ADD: _upgrade, Spot.SHOP: _purchase}
    return (party.spot in errands and errands[party.spot](party, ahead)) or BACK


def appeal(party: Party, stop: Stop) -> float:
    prize = "coins" if stop.prize == "mate" and len(party.crew) >= MOST_CREW else stop.prize
    return lead(party, stop) + _PRIZES.get(prize, 0)
