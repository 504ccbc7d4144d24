"""Choosing what is on offer: after a win, in a shop, at a camp, or as an event's gift."""

from collections.abc import Iterable, Sequence

from attrs import evolve

from game.campaign.bolly.lands import LANDS
from game.campaign.bolly.medals import is_open
from game.campaign.bolly.party import HOUSES, MOST_CREW, Kind, Mecha, Party, Prize, Upgrade
from game.campaign.names import CREW_NAMES
from game.campaign.route import Route, Stop
from game.engine.rng import Rng
from game.engine.setup import MOST_HP
from game.hexes.terrain import Terrain
from game.rules.bolly.cards import PUNCH, SPECIALS, WEAPONS
from game.rules.bolly.wild.parts import (
    BIG_BANG,
    BUMPERS,
    DECOY,
    LUCKY_DIE,
    PARTS,
    STOMP_JETS,
    WINCH,
    ZAP_ARMOUR,
)

OFFERS = 3
MATE_HP = 5
# What a card that a stop has promised adds to its mecha's HP.
PROMISED_CARD_HP = 4
CAMP_HP, CAMP_HOUSES = 6, 3
SHOP_HP, SHOP_HOUSES = 4, 2
BARGAIN = 4
PRICES = {
    Kind.PART: 7,
    Kind.CARD: 4,
    Kind.REPAIR: 3,
    Kind.HOUSES: 4,
    Kind.UPGRADE: 8,
    Kind.IMPROVE: 10,
    Kind.MATE: 16,
}
# In place of a prize that would be of no use.
CONSOLATION = Prize(Kind.SCRAP, amount=4)
# These two do nothing against critters.
USEFUL_SPECIALS = tuple(card for card in SPECIALS if card not in ("super-dodge", "can-opener"))
_FOR_CRITTERS = (ZAP_ARMOUR, DECOY, "master-key")


def newcomer(crew: Iterable[Mecha], hp: int, rng: Rng) -> Mecha:
    taken = {mecha.name for mecha in crew}
    name = rng.pick([name for name in CREW_NAMES if name not in taken])
    weapons = [name for name, weapon in WEAPONS.items() if weapon.nearest == 1]
    return Mecha.built(name, rng.pick(weapons), rng.pick(USEFUL_SPECIALS), hp)


def _suits_cards(mecha: Mecha, part: str) -> bool:
    cards = PARTS[part].cards
    if part == LUCKY_DIE:
        # Others seldom miss.
        return WEAPONS[mecha.weapon].farthest > 3 and "scope" not in mecha.parts
    return not cards or bool({mecha.weapon, mecha.special, PUNCH.name}.intersection(cards))


def _suits_route(party: Party, part: str, ahead: Route) -> bool:
    """Whether most of the fights to come have the ground or the foes that it needs."""
    fights = [stop for row in ahead for stop in row if stop.is_fight]

    def wanted(stop: Stop) -> bool:
        if part == "flippers":
            return stop.theme in LANDS and Terrain.WATER in LANDS[stop.theme].patches
        return part not in _FOR_CRITTERS or any(foe.critter for foe in stop.foes)

    return 2 * sum(map(wanted, fights)) > len(fights)


def can_use(mecha: Mecha, prize: Prize) -> bool:
    """A part must go with its cards, and a card with its parts."""
    name = prize.what
    if prize.kind is Kind.IMPROVE:
        return bool(improvable(mecha))
    if prize.kind is Kind.CARD:
        keeps_parts = all(_suits_cards(mecha.with_card(name), part) for part in mecha.parts)
        return bool(prize.amount) or (name not in mecha.cards.values() and keeps_parts)
    pushes = any(PARTS[part].pushes or part in (STOMP_JETS, WINCH, BIG_BANG) for part in mecha.parts)
    return name not in mecha.parts and _suits_cards(mecha, name) and (name != BUMPERS or pushes)


def improvable(mecha: Mecha) -> list[str]:
    return [part for part in mecha.parts if PARTS[part].improves and part not in mecha.improved]


def is_of_use(party: Party, prize: Prize) -> bool:
    match prize.kind:
        case Kind.PART | Kind.CARD | Kind.IMPROVE:
            return any(can_use(mecha, prize) for mecha in party.crew)
        case Kind.REPAIR:
            return any(mecha.damage for mecha in party.crew)
        case Kind.HOUSES:
            return party.houses < HOUSES
        case Kind.MATE:
            return len(party.crew) < MOST_CREW
        case _:
            return True


def _parts(party: Party, names: Iterable[str], ahead: Route) -> list[Prize]:
    prizes = (Prize(Kind.PART, name) for name in names if _suits_route(party, name, ahead))
    return [prize for prize in prizes if is_of_use(party, prize)]


def _new_parts(party: Party, ahead: Route, rng: Rng) -> list[Prize]:
    """The first three are of different families, where they can be."""
    found = _parts(party, (name for name in rng.shuffled(list(PARTS)) if is_open(party, name)), ahead)
    firsts = {PARTS[prize.what].family: prize for prize in reversed(found)}.values()
    return sorted(found, key=lambda prize: prize not in firsts)


def promised(stop: Stop) -> Prize | None:
    """The prize that a stop names, if it names one. A team-mate is not met until the battle is won."""
    kind, _, what = stop.prize.partition(" ")
    amounts = {Kind.CARD: PROMISED_CARD_HP, Kind.REPAIR: MOST_HP}
    return Prize(Kind(kind), what, amount=amounts.get(Kind(kind), 0)) if kind else None


def prizes_after(
    party: Party, stop: Stop, rivals_parts: Sequence[str], ahead: Route, rng: Rng
) -> tuple[Prize, ...]:
    """Any that the stop promised, then a rival's own, which come improved, and then new parts."""
    first = list(filter(None, [promised(stop)]))
    if first and first[0].kind is Kind.MATE:
        first[0] = evolve(first[0], mecha=newcomer(party.crew, MATE_HP, rng))
    first += [
        evolve(prize, improved=PARTS[prize.what].improves)
        for prize in _parts(party, rng.shuffled(rivals_parts), ahead)
    ]
    others = [prize for prize in _new_parts(party, ahead, rng) if prize.what not in rivals_parts]
    return (*first, *others, CONSOLATION)[:OFFERS]


def _upgrade_for_sale(party: Party, ahead: Route, rng: Rng) -> Prize:
    """A tool kit would do nothing before the last fight."""
    upgrade = rng.pick([Upgrade.PLATES, Upgrade.TOOLS])
    if sum(any(stop.is_fight for stop in row) for row in ahead) > 1:
        return Prize(Kind.UPGRADE, upgrade.value)
    return (
        Prize(Kind.IMPROVE)
        if is_of_use(party, Prize(Kind.IMPROVE))
        else Prize(Kind.UPGRADE, Upgrade.PLATES.value)
    )


def shop_wares(party: Party, ahead: Route, rng: Rng) -> tuple[Prize, ...]:
    cards = [Prize(Kind.CARD, card) for card in rng.shuffled([*WEAPONS, *USEFUL_SPECIALS])]
    wares = [
        *_new_parts(party, ahead, rng)[:OFFERS],
        *[card for card in cards if is_of_use(party, card)][:1],
        _upgrade_for_sale(party, ahead, rng),
        Prize(Kind.REPAIR, amount=SHOP_HP),
        Prize(Kind.HOUSES, amount=SHOP_HOUSES),
        Prize(Kind.MATE, mecha=newcomer(party.crew, MATE_HP, rng)),
    ]
    # One part is a bargain, so that even the first shop has one within reach.
    cheap = next((ware for ware in wares if ware.kind is Kind.PART), None)
    return tuple(evolve(ware, price=BARGAIN if ware is cheap else PRICES[ware.kind]) for ware in wares)


def camp_jobs(party: Party) -> tuple[Prize, ...]:
    jobs = Prize(Kind.REPAIR, amount=CAMP_HP), Prize(Kind.IMPROVE), Prize(Kind.HOUSES, amount=CAMP_HOUSES)
    return jobs if any(is_of_use(party, job) for job in jobs) else (CONSOLATION,)


def gifts(party: Party, gift: Kind | Upgrade, ahead: Route, rng: Rng) -> tuple[Prize, ...]:
    if gift is Kind.PART:
        found = _new_parts(party, ahead, rng)[:2]
    elif isinstance(gift, Upgrade):
        found = [Prize(Kind.UPGRADE, gift.value)]
    else:
        found = [Prize(gift, mecha=newcomer(party.crew, MATE_HP, rng) if gift is Kind.MATE else None)]
    return tuple(prize for prize in found if is_of_use(party, prize)) or (CONSOLATION,)
