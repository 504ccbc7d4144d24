"""The time that the computer takes to decide, through whole games."""

import time

from attrs import evolve

from benchmarks.bench import Bench
from benchmarks.figure import Figure, Rows, Target, checks, percentile, row
from benchmarks.instruments.boards import open_ground, wilderness
from benchmarks.instruments.largest_battles import book_scenarios, gunships
from game.ai.autopilot import Autopilot
from game.engine.data import Data
from game.engine.match import Match
from game.engine.rulebook import Move, Over, Roll
from game.engine.scenario import Recruit, Scenario, muster
from game.engine.setup import MOST_MECHA
from game.hexes.coords import Hex
from game.hexes.paths import load_pathfinder
from game.play.arena import TRIAL_GROUND, match_for, run_arena
from game.rules import rulebook_named
from game.rules.giants.form import BEST_PILOT_STAT, BEST_ROBOT_STAT, LARGEST
from game.rules.giants.odds import best_defended
from game.rules.giants.state import Action, Job, State

# At the 99th percentile, and at the slowest.
LIMITS = {"normal": (None, Target(under=300)), "hard": (Target(under=300), Target(under=1000))}
TIMED_ROUNDS = 3
GIANTS = rulebook_named("giants")


def _bolly(bench: Bench) -> Rows:
    duel = Scenario(open_ground())
    teams = evolve(duel, mecha=MOST_MECHA)
    battles = bench.some([(duel, 20), (teams, 1), (evolve(teams, board=wilderness(200, bench.seed)), 1)])
    for player, (usual, slowest) in LIMITS.items():
        results = [
            run_arena(battle, (player, "rush"), bench.size(games), bench.seed) for battle, games in battles
        ]
        times = [[ms for outcome in result.outcomes for ms in outcome.decision_ms] for result in results]
        yield row(
            f"`{player}`",
            Figure(
                "99th percentile",
                max(percentile(each, 99) for each in times),
                "ms",
                usual,
                sum(map(len, times)),
            ),
            Figure("slowest", max(map(max, times)), "ms", slowest),
        )


def _slowest_ms(scenario: Scenario, seed: int) -> float:
    match, slowest = match_for(scenario, ("hard", "hard"), seed, 0), 0.0
    autopilot = Autopilot(match)
    while not isinstance(match.ask, Over) and match.round <= TIMED_ROUNDS:
        if isinstance(match.ask, Roll):
            match.answer(match.seeded_dice())
        else:
            began = time.process_time()
            move = autopilot.move()
            slowest = max(slowest, time.process_time() - began)
            match.answer(move)
    return 1000 * slowest


def _largest_pool(seed: int) -> Figure:
    """The biggest and strongest robot punches a person: the odds, the roll and its result."""
    stats, pilot = {"power": BEST_ROBOT_STAT}, {"power": BEST_PILOT_STAT}
    giant = Data({"name": "Giant", "size": LARGEST, "stats": stats, "pilot": pilot})
    units = (Recruit(1, Hex(5, 5), design=giant), Recruit(2, Hex(5, 6), extras=Data({"kind": "person"})))
    match = Match(GIANTS, muster(Scenario(TRIAL_GROUND, rulebook="giants", units=units), GIANTS, 0), seed)
    while isinstance(match.ask, Roll):
        match.answer((7 - match.ask.side,))
    began, dice = time.perf_counter(), 0
    assert isinstance(match.state, State)
    best_defended(match.state, Job(Action.PUNCH, "A"), match.state.unit("B"))
    match.answer(Move(Action.PUNCH.value, "B"))
    while isinstance(ask := match.ask, Roll):
        dice = max(dice, ask.dice)
        match.answer(match.seeded_dice())
    took = 1000 * (time.perf_counter() - began)
    return Figure(f"Giants' pool of {dice} dice", took, "ms", Target(under=100))


def measure(bench: Bench) -> Rows:
    """The worst of Bolly's duels, 12v12, and 12v12 on a 200x200 map."""
    load_pathfinder()
    yield from _bolly(bench)
    for name, scenario in bench.some([("eight-gun flyers", gunships()), *book_scenarios().items()]):
        yield checks(
            Figure(f"`hard` in Thrash, {name}", _slowest_ms(scenario, bench.seed), "ms", Target(under=1000))
        )
    yield checks(_largest_pool(bench.seed))
