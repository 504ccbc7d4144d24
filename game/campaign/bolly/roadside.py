"""Playing an event: its choice, its die, and what comes of it."""

from collections.abc import Sequence

from attrs import evolve

from game.campaign.bolly.events import EVENTS, Result, Way
from game.campaign.bolly.party import Kind, Party, Upgrade
from game.campaign.bolly.prizes import gifts
from game.campaign.bolly.words import UPGRADES, too_dear
from game.campaign.route import Route
from game.campaign.rules import Camp, CampOffer, Line
from game.campaign.words import counted
from game.engine.rng import Rng

GO_ON = "go on"
_GIFTS = {Kind.PART: "get a part", Kind.IMPROVE: "improve a part", Kind.MATE: "get a team-mate"}


def _as_it_applies(party: Party, result: Result) -> Result:
    """Rebuilding or mending that isn't needed is paid in scrap, so that no risk is run for nothing."""
    hp = result.hp if any(mecha.damage for mecha in party.crew) else min(0, result.hp)
    houses = max(party.can_rebuild(result.houses), 1 - party.houses)
    spare = max(0, result.houses - houses) + (result.hp - hp) // 2
    return result._replace(hp=hp, houses=houses, scrap=result.scrap + spare)


def _effects(party: Party, result: Result) -> str:
    _, hp, scrap, houses, gift = _as_it_applies(party, result)
    said = [
        (f"get {UPGRADES[gift][0].lower()}" if isinstance(gift, Upgrade) else _GIFTS[gift]) if gift else "",
        f"mend {hp} HP each" if hp > 0 else f"lose {-hp} HP" if hp else "",
        f"get {scrap} scrap" if scrap else "",
        f"{'rebuild' if houses > 0 else 'lose'} {counted(abs(houses), 'house')}" if houses else "",
    ]
    return " and ".join(filter(None, said)) or "get nothing"


def _offer(party: Party, number: int, way: Way) -> CampOffer:
    if way.bad:
        about = (
            f"Roll {way.needs} or more to {_effects(party, way.good)}. If not, {_effects(party, way.bad)}."
        )
    else:
        about = f"You {_effects(party, way.good)}."
    icon = "die" if way.bad else "leave"
    barred, needs = too_dear(party, way.price), way.needs if way.bad else 0
    return CampOffer(
        str(number), Line(way.label), Line(about), icon, price=way.price, barred=barred, needs=needs
    )


def question(party: Party) -> Camp:
    event = EVENTS[party.place]
    if party.news:
        on = CampOffer(GO_ON, Line("Go on"), Line(""), "leave")
        return Camp(Line(event.title), (on,), notes=party.news, scene=party.place, die=party.die)
    offers = tuple(_offer(party, number, way) for number, way in enumerate(event.ways))
    return Camp(Line(event.title), offers, notes=tuple(map(Line, event.lines)), scene=party.place)


def result_of(party: Party, result: Result) -> Party:
    """Apart from any gift. No event takes the hero's last HP, or the last house."""
    result = _as_it_applies(party, result)
    party = (
        party.mended(result.hp)
        if result.hp > 0
        else party.with_mecha(0, party.hero.with_hp(party.hero.hp + result.hp))
    )
    return evolve(party, scrap=party.scrap + result.scrap).with_houses(result.houses)


def take(party: Party, word: str, ahead: Route, rng: Rng) -> tuple[Party, Sequence[Line]]:
    if party.news:
        return evolve(party, place="", news=(), die=0), ()
    way = EVENTS[party.place].ways[int(word)]
    result = way.bad if way.bad and party.die < way.needs else way.good
    told = Line(result.told), Line(f"You {_effects(party, result)}.")
    party = result_of(evolve(party, scrap=party.scrap - way.price), result)
    rolled = [Line(f"You needed {way.needs}, and rolled {party.die}.")] * bool(way.bad)
    prizes = gifts(party, result.gift, ahead, rng) if result.gift else ()
    party = evolve(party, prizes=prizes, news=(*rolled, *told), die=party.die * bool(way.bad))
    party = party.counting(risks=bool(way.bad) and result is way.good)
    return party, (Line(f"{EVENTS[party.place].title}."), *told)
