"""What is known of a battle before it is chosen: its foes, its place, its prize and its danger."""

from collections.abc import Sequence
from functools import lru_cache
from math import log

from attrs import evolve

from game.ai.risus.guess import chance_to_win
from game.campaign.risus import battle
from game.campaign.risus.foes import GANGS
from game.campaign.risus.party import MOST_CREW, Party
from game.campaign.risus.stops import NO_RESUPPLY, RISKY_FROM
from game.campaign.route import Stop, StopKind
from game.campaign.rules import DANGERS, MUST_WIN, PLAYERS_SIDE, Briefing, Line, Member
from game.campaign.words import counted
from game.engine.aim import AimKind
from game.engine.data import Data
from game.engine.scenario import Recruit
from game.engine.setup import NO_BOARD, Setup, Side
from game.rules.risus.advancement import PLACE_COINS, PRIZE_COINS, PRIZE_POINTS
from game.rules.risus.form import SQUADS
from game.rules.risus.optional import PLACES
from game.rules.risus.rulebook import RULEBOOK
from game.rules.risus.state import Step, Task

# The least `lead` of each danger but the last, and what an aim adds to the lead in a fight to the end.
_LEADS = (1.7, 0.8, 0)
_EASIER = {AimKind.AMBUSH: 0.3, AimKind.GUARD: -0.2}
_SUREST = 0.999
_WHERE = {"underwater": "underwater", "space": "in space"}


def lead(party: Party, stop: Stop) -> float:
    """The computer's quick guess at the log-odds of winning there, as the party is now."""
    setup = battle.setup(party, stop, 0)
    units = tuple((unit.side, unit.design, unit.extras) for unit in setup.units)
    ours = _log_odds(units, setup.rules)
    if stop.aim is AimKind.GUARD:
        # It matters as much how the friend would fare alone.
        ours = (ours + _log_odds(units[len(battle.fielded(party)) :], setup.rules)) / 2
    return ours + _EASIER.get(stop.aim, 0)


@lru_cache(maxsize=256)
def _log_odds(units: tuple[tuple[int, Data | None, Data], ...], rules: tuple[str, ...]) -> float:
    placed = tuple(battle.placed(side, "", design, extras) for side, design, extras in units)
    state = RULEBOOK.start(Setup("risus", NO_BOARD, (Side(), Side()), placed, rules))
    order = tuple(unit.letter for unit in state.units)
    state = evolve(state, order=order, todo=(Task(Step.ACTION, order[0]),))
    ours = [unit for unit in state.units if unit.side == PLAYERS_SIDE]
    chance = chance_to_win(state, ours, [unit for unit in state.units if unit.side != PLAYERS_SIDE])
    chance = min(_SUREST, max(1 - _SUREST, chance))
    return log(chance / (1 - chance))


def danger(party: Party, stop: Stop) -> str:
    ours = lead(party, stop)
    return DANGERS[sum(ours < least for least in _LEADS)]


def _member(foe: Recruit) -> Member:
    if foe.design is None:
        rank = foe.extras["infantry"]
        return Member(foe.name, rank, rank, Line(f"Infantry, rank {rank}"), foe)
    armor = foe.design["armor"] + SQUADS.get(foe.extras.get("squad", ""), 0)
    text = f"{{design}}{' squad' * ('squad' in foe.extras)}, pilot {foe.extras['piloting']}"
    return Member(foe.name, armor, armor, Line(text, {"design": foe.design["name"]}), foe)


def _prize(party: Party, stop: Stop) -> Line:
    if not stop.onward:
        return Line("You win the run!")
    prizes = {"gear": "A piece of gear", "points": f"{PRIZE_POINTS} more points"}
    prizes |= {"mate": "A team-mate"} if len(party.crew) < MOST_CREW else {}
    extra = f", and {counted(PLACE_COINS, 'coin')} for the harsh place" * (stop.theme in PLACES)
    return Line(prizes.get(stop.prize, f"{PRIZE_COINS} more coins") + extra)


def _ground(party: Party, stop: Stop) -> Line:
    lost = PLACES.get(stop.theme, 0) - party.design.get("protection", {}).get(stop.theme, 0)
    dice = "a die" if lost == 1 else f"{lost} dice"
    safe = ". You are protected" * (stop.theme in PLACES)
    return Line(stop.theme.capitalize() + (f". Your pilot loses {dice} here" if lost else safe))


def briefing(party: Party, stop: Stop) -> Briefing:
    news = {
        "No repairs and no shop before this battle.": stop.depth in NO_RESUPPLY,
        "No repairs and no shop after this battle.": stop.depth + 1 in NO_RESUPPLY,
        "From now on, pilots must roll to get out safely.": stop.depth == RISKY_FROM,
    }
    tips = [GANGS[stop.name].tip] if stop.name in GANGS else []
    lines = tuple(map(Line, (*tips, *(text for text, true in news.items() if true))))
    foes = tuple(map(_member, stop.foes))
    stakes = Line("If you lose or give up, it costs a life.") if stop.onward and party.lives > 1 else MUST_WIN
    return Briefing(
        _ground(party, stop), foes, _prize(party, stop), lines, stakes=stakes, danger=danger(party, stop)
    )


def scouted(stops: Sequence[Stop]) -> Line:
    """The next battles in brief, for whoever is choosing what to buy."""

    def in_brief(stop: Stop) -> str:
        leader = "a rival" if stop.kind is StopKind.RIVAL else "the boss" if stop.is_boss else "a battle"
        where = f" {_WHERE.get(stop.theme, f'in the {stop.theme}')}" * (stop.theme in PLACES)
        return (GANGS[stop.name].name if stop.name in GANGS else leader) + where

    dry = " After that there are no repairs and no shop!" * (stops[0].depth + 1 in NO_RESUPPLY)
    return Line(f"Next: {', or '.join(map(in_brief, stops))}.{dry}")
