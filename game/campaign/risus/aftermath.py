"""What a battle does to the party: pay, prizes, training, losses and repairs."""

from collections import Counter

from attrs import evolve

from game.campaign.risus.battle import FRIENDS_PILOTING, fielded, newcomer
from game.campaign.risus.briefing import scouted
from game.campaign.risus.party import MOST_CREW, Owned, Party, Spot, die_of
from game.campaign.risus.stops import NO_RESUPPLY
from game.campaign.risus.words import item_name
from game.campaign.route import Route, Stop
from game.campaign.rules import PLAYERS_SIDE, Line
from game.campaign.words import counted
from game.engine.data import Data
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import Over
from game.rules.risus.advancement import (
    PLACE_COINS,
    PRIZE_COINS,
    PRIZE_POINTS,
    RESERVE_PILOTING,
    brought_home,
    pay,
    salvage,
    trained,
)
from game.rules.risus.building import losses_of
from game.rules.risus.events import Lost, Rolled
from game.rules.risus.moves import Purpose
from game.rules.risus.optional import PLACES
from game.rules.risus.shop import Die, open_shop, useful_item
from game.rules.risus.state import GearKind, Part, State, Unit


def paid(party: Party, won: bool) -> Party:
    points, coins = pay(won)
    return evolve(party, budget=party.budget + points, coins=party.coins + coins)


def goes_on(party: Party, stop: Stop, match: Match) -> bool:
    return party.lives > 1


def _pay_day(party: Party, stop: Stop, won: bool) -> tuple[Party, list[Line]]:
    points, coins = pay(won)
    coins += PLACE_COINS * (won and stop.theme in PLACES)
    party = evolve(paid(party, won), coins=party.coins + coins, lives=party.lives - (not won))
    lost = [Line(f"You lost a life, and have {party.lives} left.")] * (not won)
    return party, [*lost, Line(f"You earned {points} points and {counted(coins, 'coin')}.")]


def after(party: Party, stop: Stop, match: Match, ahead: Route, rng: Rng) -> tuple[Party, list[Line]]:
    assert isinstance(match.ask, Over)
    won = PLAYERS_SIDE in match.ask.winners
    if not (stop.onward and (won or goes_on(party, stop, match))):
        return party if won else evolve(party, lives=0), []
    die, dry = die_of(rng), stop.depth + 1 in NO_RESUPPLY
    assert isinstance(match.state, State)
    units = dict(zip(fielded(party), match.state.units, strict=False))
    news, shaken, reserve_flew = list[Line](), _shaken(match), party.reserve
    party, story = _pay_day(party, stop, won)
    if 0 in units:
        party = _ejected(_gear_back(_train(party, die, story, news), units[0], die, news), units[0], story)
        if reserve_flew or party.reserve:
            # Another pilot flies next.
            del shaken[units[0].letter]
    party = _worn(party, units, shaken, die, news) if dry else _damaged(party, units).reloaded()
    if 1 in units and units[1].ejected is False:
        story.append(Line("{name} had a rough landing, and went home.", {"name": party.crew[1].name}))
        party = evolve(party, crew=party.crew[:1])
    if not fielded(party):
        own = party.crew[0]
        party = party.with_own(evolve(own, lost=Data({**own.lost, "armor": own.design["armor"] - 1})))
        news.append(Line("Nobody else can fight, so {name} is patched up to 1 armor.", {"name": own.name}))
    party = _prize(party, stop, rng, story) if won else party
    shop = None if dry else open_shop(die, with_kit=not party.kits)
    return _looking_ahead(evolve(party.at(Spot.BASE), shop=shop, news=(*story, *news)), stop, ahead), story


def _looking_ahead(party: Party, stop: Stop, ahead: Route) -> Party:
    stops = [ahead[0][lane] for lane in stop.onward]
    places = {later.theme for row in ahead[:2] for later in row} & set(PLACES)
    return evolve(party, scouted=(scouted(stops),), places_ahead=tuple(sorted(places)))


def _train(party: Party, die: Die, story: list[Line], news: list[Line]) -> Party:
    own = party.crew[0]
    if party.reserve:
        news.append(Line("Your own pilot is back."))
        return evolve(party, reserve=False)
    piloting, faces = trained(own.piloting, die)
    rolled = f"In training, your pilot rolled {' '.join(map(str, faces))}"
    if piloting > own.piloting:
        story.append(Line(f"{rolled}. All even! Piloting is now {piloting}."))
    elif faces:
        news.append(Line(f"{rolled}. It takes all even numbers to gain a die."))
    return party.with_own(evolve(own, piloting=piloting))


def _gear_back(party: Party, unit: Unit, die: Die, news: list[Line]) -> Party:
    used, gear = iter(unit.gear), []
    for owned in party.gear:
        if not owned.packed:
            gear.append(owned)
        elif item := brought_home(left := next(used), die):
            gear.append(Owned(evolve(owned.item, dice=item.dice), True))
            news += [Line(f"You found your {item_name(owned.item)} again.")] * (item.dice > left.dice)
        else:
            news.append(Line(f"Your {item_name(owned.item)} is used up."))
    return evolve(party, gear=tuple(gear))


def _ejected(party: Party, unit: Unit, story: list[Line]) -> Party:
    if unit.ejected is not False:
        return party
    kit = next((index for index, owned in enumerate(party.gear) if owned.item.kind is GearKind.TOOLS), None)
    lost = "" if kit is None else " You lost your flight kit."
    story.append(Line(f"A rough landing!{lost} A reserve with piloting {RESERVE_PILOTING} flies next."))
    return evolve(
        party, reserve=True, gear=tuple(owned for index, owned in enumerate(party.gear) if index != kit)
    )


def _shaken(match: Match) -> Counter[str]:
    """Piloting lost to critical hits, by unit. What blinding took comes back when the battle ends."""
    lost, cause = Counter[str](), None
    for event in (event for turn in match.turns for event in turn.events):
        if isinstance(event, Rolled) and event.purpose in (Purpose.BLIND, Purpose.STRUCTURE):
            cause = event.purpose
        elif isinstance(event, Lost) and event.part is Part.PILOTING and cause is Purpose.STRUCTURE:
            lost[event.unit] += 1
    return lost


def _damaged(party: Party, units: dict[int, Unit]) -> Party:
    crew = (
        evolve(mecha, lost=losses_of(units[index])) if index in units else mecha
        for index, mecha in enumerate(party.crew)
    )
    return evolve(party, crew=tuple(crew))


def _worn(party: Party, units: dict[int, Unit], shaken: Counter[str], die: Die, news: list[Line]) -> Party:
    crew = list(party.crew)
    for index, unit in units.items():
        kept = evolve(unit, piloting=max(unit.piloting, unit.full.piloting - shaken[unit.letter]))
        for place, (now, whole) in enumerate(zip(unit.weapons, unit.full.weapons, strict=True)):
            if unit.active and (found := salvage(now, whole, die)):
                news.append(Line(f"You found {counted(found, 'shot')} for {{weapon}}.", {"weapon": now.name}))
                kept = kept.with_weapon(place, ammo=(now.ammo or 0) + found)
        crew[index] = evolve(crew[index], lost=losses_of(kept))
    return evolve(party, crew=tuple(crew))


def _prize(party: Party, stop: Stop, rng: Rng, story: list[Line]) -> Party:
    if stop.prize == "gear":
        item = useful_item(die_of(rng))
        story.append(Line(f"Your prize: {item_name(item)}."))
        return party.given(item)
    if stop.prize == "points":
        story.append(Line(f"Your prize: {PRIZE_POINTS} more points."))
        return evolve(party, budget=party.budget + PRIZE_POINTS)
    if stop.prize == "mate" and len(party.crew) < MOST_CREW:
        mate = newcomer(party.crew, FRIENDS_PILOTING, rng)
        story.append(Line("{name} joined you.", {"name": mate.name}))
        return evolve(party, crew=(*party.crew, mate))
    story.append(Line(f"Your prize: {PRIZE_COINS} more coins."))
    return evolve(party, coins=party.coins + PRIZE_COINS)
