"""Giants' ready-made battles from the menus, against `normal`: 50 games a line, or 10 for decisions"""

from collections.abc import Iterator
from functools import partial
from statistics import fmean

from attrs import evolve

from benchmarks.arena_games import SEED
from benchmarks.figure import Figure
from benchmarks.top_line import TOP_LINE, play_by_top_line, wins_as_first_team
from game.engine.scenario import Scenario
from game.play.arena import match_for
from game.play.parallel import in_parallel
from game.rules.giants.events import HeldTogether
from game.rules.giants.state import TEAM_PLAY
from game.ui.friends import with_friends
from game.ui.ready_made import ready_made
from game.ui.registry import UIS

GAMES, COUNTED_GAMES = 50, 10
LEAD = 0.2


def win_rate(scenario: Scenario, player: str) -> float:
    return fmean(
        in_parallel(partial(wins_as_first_team, scenario, player, "normal", SEED), range(GAMES), None)
    )


def leads_of_hard() -> Iterator[Figure]:
    leads = []
    for scenario in ready_made("giants"):
        hard, top_line = (win_rate(scenario, player) for player in ("hard", TOP_LINE))
        leads.append(hard - top_line)
        note = f"{hard:.0%} v {top_line:.0%} "
        yield Figure(f"{scenario.title}: hard less the top line", leads[-1], "{:.0%}", LEAD, note=note)
    yield Figure("all of them: hard less the top line", fmean(leads), "{:.0%}", LEAD)


def decisions_a_round(scenario: Scenario) -> tuple[float, float]:
    """In a round that the giant holds together, for whoever is asked least in each game, and most."""
    least = most = rounds = 0
    for number in range(COUNTED_GAMES):
        match = match_for(scenario, (TOP_LINE, "normal"), SEED, 2 * number)
        decisions = play_by_top_line(match).decisions
        events = ((match.rulebook.round(turn.before), event) for turn in match.turns for event in turn.events)
        held = {round for round, event in events if isinstance(event, HeldTogether)}
        asked = [side for round, side in decisions if round in held]
        each = [asked.count(side) for side in match.setup.humans]
        least, most, rounds = least + min(each), most + max(each), rounds + len(held)
    return least / rounds, most / rounds


def decisions() -> Iterator[Figure]:
    battle = next(each for each in ready_made("giants") if each.title == UIS["giants"].team_up)
    without = evolve(battle, rules=tuple(rule for rule in battle.rules if rule != TEAM_PLAY))
    for friends in (1, 2, 5):
        for name, scenario in (("without", without), ("with", battle)):
            least, most = decisions_a_round(with_friends(scenario, friends))
            label = f"fewest decisions a round, {friends} playing, {name} {TEAM_PLAY}"
            note = f"most {most:.1f} "
            yield Figure(label, least, "{:.1f}", 1 if scenario is battle else None, note=note)


def measure() -> Iterator[Figure]:
    yield from decisions()
    yield from leads_of_hard()
