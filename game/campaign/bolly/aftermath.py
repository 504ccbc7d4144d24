"""What a battle does to the party: damage, lost houses, pay, prizes and medals."""

from typing import Any

from attrs import evolve

from game.campaign.bolly.bonuses import BONUS_SCRAP, bonus_of
from game.campaign.bolly.feats import Feats, best_moment, feats_of
from game.campaign.bolly.journey import FOES_SIDE
from game.campaign.bolly.medals import awarded
from game.campaign.bolly.party import TOOLS, Mecha, Moment, Party, Upgrade
from game.campaign.bolly.prizes import prizes_after
from game.campaign.rivals import RIVALS
from game.campaign.route import Route, Stop, StopKind
from game.campaign.rules import MUST_WIN, PLAYERS_SIDE, Line
from game.campaign.words import counted
from game.engine.aim import AimKind
from game.engine.match import Match
from game.engine.rng import Rng
from game.rules.bolly.state import State, Status

WIN_SCRAP, RIVAL_SCRAP, BOSS_SCRAP = 2, 4, 5
# The houses that the critters wreck once the crew has been driven off.
FORFEIT = 2
# The HP of a team-mate that has been towed home, and what everyone gets back between lands.
TOWED_HP, NEW_LAND_HP = 3, 3
NEW_LAND_HOUSES = 2


def goes_on(party: Party, stop: Stop, match: Match[Any]) -> bool:
    fallen = match.state.units[0].status is Status.DESTROYED
    return not (fallen or stop.is_boss) and party.houses > feats_of(match).houses_lost + FORFEIT


def stakes(party: Party, stop: Stop) -> Line:
    if stop.is_boss or party.houses <= FORFEIT:
        return MUST_WIN
    return Line(f"Losing or giving up costs the prize and {FORFEIT} more houses.")


def _survivors(party: Party, stop: Stop, state: State, won: bool) -> tuple[Party, list[Line]]:
    """A wreck is towed home, and its newest part falls off. After a win, what was stolen is kept."""
    setup, crew, lines = state.setup, list(party.crew), []
    # In a steal that version 1 began, the pilot went alone.
    fielded = 0 if setup.units[0].pilot_at else len(crew)
    for index, (placed, unit) in enumerate(zip(setup.units, state.units, strict=False)):
        whole, name = unit.status is not Status.DESTROYED, {"name": placed.name}
        if index < fielded and whole:
            crew[index] = crew[index].with_hp(unit.hp)
        elif index < fielded and index:
            newest = crew[index].parts[-1:]
            crew[index] = crew[index].without("".join(newest)).with_hp(TOWED_HP)
            lines.append(Line("You towed {name} home.", name))
            lines += [Line("Its {card} fell off.", {"card": part}) for part in newest]
        elif index < fielded:
            crew[index] = crew[index].with_hp(1)
        elif stop.aim is AimKind.GUARD and index == fielded:
            lines += [Line("{name} got home safely.", name)] * won
        elif won and unit.active and unit.is_mecha and not setup.enemies(PLAYERS_SIDE, unit.side):
            taken = Mecha.built(placed.name, unit.weapon, unit.special, unit.full_hp, *unit.parts)
            crew.append(taken.with_hp(unit.hp))
            lines.append(Line("You took {name} for your crew.", name))
    return evolve(party, crew=tuple(crew)), lines


def _remembered(party: Party, stop: Stop, feats: Feats) -> Party:
    boss = stop.foes[0].critter if stop.is_boss else ""
    party = party.meeting(stop.name, *(foe.critter for foe in stop.foes))
    party = party.counting(
        **{feat: getattr(feats, feat) for feat in ("downed", "dropped", "own_goals", "blocked", "tamed")}
    )
    if feats.won:
        party = party.counting(
            wins=1, rivals=stop.kind is StopKind.RIVAL, bosses=stop.is_boss, runs=not stop.onward
        )
        party = party.counting(spotless_bosses=stop.is_boss and feats.spotless, **{boss: bool(boss)})
    worth, told = best_moment(feats, boss)
    if worth and worth >= (party.best.worth if party.best else 0):
        party = evolve(party, best=Moment(worth, stop.depth, told))
    return party


def _paid(party: Party, stop: Stop, feats: Feats) -> tuple[Party, list[Line]]:
    pay = BOSS_SCRAP if stop.is_boss else RIVAL_SCRAP if stop.kind is StopKind.RIVAL else WIN_SCRAP
    met = bool(stop.bonus) and bonus_of(stop.bonus, feats).met
    told = Line(f"You found {pay} scrap" + f", and {BONUS_SCRAP} more for the bonus" * met + ".")
    return evolve(party, scrap=party.scrap + pay + BONUS_SCRAP * met).counting(bonuses=met), [told]


def after(party: Party, stop: Stop, match: Match[Any], ahead: Route, rng: Rng) -> tuple[Party, list[Line]]:
    feats = feats_of(match)
    forfeit = FORFEIT * (not feats.won and not stop.is_boss and match.state.units[0].hp > 0)
    party, lines = _survivors(party, stop, match.state, feats.won)
    if lost := min(party.houses, feats.houses_lost + forfeit):
        lines.append(Line(f"You lost {counted(lost, 'house')}."))
    party = _remembered(party.with_houses(-lost), stop, feats)
    if not (feats.won and stop.onward):
        return awarded(party, feats), lines
    party, pay = _paid(party, stop, feats)
    party = awarded(party, feats).mended(
        TOOLS * party.upgrades.count(Upgrade.TOOLS) + NEW_LAND_HP * stop.is_boss
    )
    if stop.is_boss:
        rebuilt = party.can_rebuild(NEW_LAND_HOUSES)
        party, houses = party.with_houses(rebuilt), f", and rebuild {counted(rebuilt, 'house')}"
        pay.append(Line(f"The villagers give each mecha {NEW_LAND_HP} HP back{houses * bool(rebuilt)}."))
    if stop.kind is StopKind.RIVAL:
        rival = RIVALS[stop.name]
        lines.insert(0, Line(f'{{name}}: "{rival.says.beaten}"', {"name": rival.name}))
    theirs = [part for unit in match.setup.units if unit.side == FOES_SIDE for part in unit.parts]
    prizes = prizes_after(party, stop, theirs, ahead, rng)
    return evolve(party, prizes=prizes, place=stop.name), [*lines, *pay]
