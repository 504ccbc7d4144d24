"""Giants: 400 duels, 100 team games or 40 of a scenario a line, and the largest pool; a draw is half"""

import time
from collections.abc import Iterator
from functools import partial
from statistics import median

from benchmarks.arena_games import SEED
from benchmarks.designs import ROWS, stock_win_rates, strengths
from benchmarks.figure import Figure
from game.ai.results import ArenaResult
from game.engine.data import Data
from game.engine.match import Match
from game.engine.rulebook import Move, Roll
from game.engine.scenario import Recruit, Scenario, muster
from game.hexes.coords import Hex
from game.play.arena import TRIAL_GROUND, play_game
from game.play.parallel import in_parallel
from game.rules import rulebook_named
from game.rules.giants.form import BEST_PILOT_STAT, BEST_ROBOT_STAT, LARGEST
from game.rules.giants.odds import best_defended
from game.rules.giants.rulebook import RULEBOOK
from game.rules.giants.state import Action, Job
from game.storage.scenarios import Overrides, load_scenario, shipped_scenarios

STALL_MS = 100
TEAM_GAMES, SCENARIO_GAMES = 100, 40
# The first has side 1, which is the person's.
PAIRS = (("rush", "rush"), ("normal", "normal"), ("hard", "normal"))


def scenario_win_rates(games: int = SCENARIO_GAMES) -> Iterator[Figure]:
    for name, path in shipped_scenarios("giants").items():
        scenario = load_scenario(path, Overrides()).scenario
        for pair in PAIRS:
            # Seats are swapped in odd games.
            played = in_parallel(partial(play_game, scenario, pair, SEED), range(0, 2 * games, 2), None)
            result = ArenaResult(tuple(played))
            note = f"+-{result.margin:.0%}, {median(outcome.rounds for outcome in result.outcomes):g} rounds"
            yield Figure(f"{name}: {pair[0]} v {pair[1]}", result.score, "{:.0%}", note=note)


def largest_pool() -> Figure:
    """The biggest and strongest robot punches a person: the odds, the roll and its result."""
    stats, pilot = {"power": BEST_ROBOT_STAT}, {"power": BEST_PILOT_STAT}
    giant = Data({"name": "Giant", "size": LARGEST, "stats": stats, "pilot": pilot})
    units = (Recruit(1, Hex(5, 5), design=giant), Recruit(2, Hex(5, 6), extras=Data({"kind": "person"})))
    match = Match(
        RULEBOOK,
        muster(Scenario(TRIAL_GROUND, rulebook="giants", units=units), rulebook_named("giants"), 0),
        SEED,
    )
    while isinstance(match.ask, Roll):
        match.answer((7 - match.ask.side,))
    began, dice = time.perf_counter(), 0
    best_defended(match.state, Job(Action.PUNCH, "A"), match.state.unit("B"))
    match.answer(Move(Action.PUNCH.value, "B"))
    while isinstance(ask := match.ask, Roll):
        dice = max(dice, ask.dice)
        match.answer(match.seeded_dice())
    took = 1000 * (time.perf_counter() - began)
    return Figure(f"resolving a pool of {dice} dice", took, "{:.0f} ms", under=STALL_MS)


def measure() -> Iterator[Figure]:
    yield largest_pool()
    yield from scenario_win_rates()
    yield from stock_win_rates("giants", 100, "rush")
    yield from strengths("giants", ROWS, TEAM_GAMES)
