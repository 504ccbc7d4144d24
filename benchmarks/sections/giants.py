"""Giants' ready-made battles, as the menus offer them."""

from collections import Counter
from functools import partial

from benchmarks.bench import Bench
from benchmarks.figure import Figure, Rows, Target, checks, lead, row, share
from benchmarks.instruments.top_line import TOP_LINE, play_by_top_line, wins_as_first_team
from game.engine.scenario import Scenario
from game.play.arena import match_for
from game.rules.giants.events import HeldTogether
from game.ui.friends import with_friends
from game.ui.ready_made import ready_made
from game.ui.registry import UIS

GAMES, COUNTED_GAMES = 100, 34
LEAD = Target(0.2)


def _wins(bench: Bench, scenario: Scenario, player: str, name: str) -> Figure:
    game = partial(wins_as_first_team, scenario, player, "normal", bench.seed)
    return share(name, bench.play(partial(game, number) for number in bench.numbers(GAMES)))


def _asked_least(scenario: Scenario, seed: int, number: int) -> tuple[int, int]:
    """The decisions of whoever is asked least while the giant holds together, and the rounds that it does."""
    match = match_for(scenario, (TOP_LINE, "normal"), seed, 2 * number)
    decisions = play_by_top_line(match).decisions
    events = ((match.rulebook.round(turn.before), event) for turn in match.turns for event in turn.events)
    held = {round for round, event in events if isinstance(event, HeldTogether)}
    asked = Counter(side for round, side in decisions if round in held)
    return min(asked[side] for side in match.setup.humans), len(held)


def measure(bench: Bench) -> Rows:
    """Wins against `normal`. "Enter" takes the top line of the real menus. Dice decide a duel."""
    for scenario in ready_made("giants"):
        hard, enter = _wins(bench, scenario, "hard", "`hard`"), _wins(bench, scenario, TOP_LINE, "Enter")
        yield row(scenario.title, hard, lead("lead over Enter", hard, enter, LEAD))
    battle = next(each for each in ready_made("giants") if each.title == UIS["giants"].team_up)
    for people in (1, 2, 5):
        game = partial(_asked_least, with_friends(battle, people), bench.seed)
        decisions, rounds = map(
            sum, zip(*bench.play(partial(game, n) for n in bench.numbers(COUNTED_GAMES)), strict=True)
        )
        name = f"fewest decisions a round, with {people} in the giant"
        yield checks(Figure(name, decisions / max(1, rounds), "", Target(1), rounds))
