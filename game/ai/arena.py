"""AI against AI. The same seed gives the same result on any machine and with any number of jobs."""

import math
import statistics
import time
from functools import partial
from typing import Any

from attrs import evolve, field, frozen

from game.ai.autopilot import Autopilot
from game.ai.parallel import in_parallel
from game.ai.players import players_of
from game.bad_input import BadInput, plain, suggest
from game.engine.luck import Luck
from game.engine.match import Match
from game.engine.rulebook import Over, Roll
from game.engine.scenario import Scenario, muster
from game.engine.teams import camps
from game.hexes.paths import load_pathfinder
from game.rules import rulebook_named

WIN, DRAW, LOSS = 1.0, 0.5, 0.0
# Standard errors to each side of a 95% interval.
Z_95 = 1.96


@frozen
class Outcome:
    """One game, as the first player sees it."""

    points: float
    why: str
    rounds: int
    decision_ms: tuple[float, ...] = field(eq=False, repr=False)


@frozen
class ArenaResult:
    outcomes: tuple[Outcome, ...]

    @property
    def score(self) -> float:
        return statistics.fmean(outcome.points for outcome in self.outcomes)

    @property
    def margin(self) -> float:
        """Half the width of the score's 95% interval."""
        points = [outcome.points for outcome in self.outcomes]
        return Z_95 * math.sqrt(statistics.pvariance(points) / len(points))

    def as_json(self) -> dict[str, Any]:
        points = [outcome.points for outcome in self.outcomes]
        rounds = [outcome.rounds for outcome in self.outcomes]
        times = sorted(ms for outcome in self.outcomes for ms in outcome.decision_ms) or [0.0]
        return {
            "games": len(points),
            "wins": points.count(WIN),
            "draws": points.count(DRAW),
            "losses": points.count(LOSS),
            "score": self.score,
            "margin": self.margin,
            "rounds": {"median": statistics.median(rounds), "max": max(rounds)},
            "decision_ms": {
                "median": round(statistics.median(times), 3),
                "p99": round(times[math.ceil(0.99 * len(times)) - 1], 3),
                "max": round(times[-1], 3),
            },
        }


def run_arena(
    scenario: Scenario, players: tuple[str, str], games: int, seed: int, jobs: int | None = 1
) -> ArenaResult:
    """Plays `games` games, and reports on them for the first of `players`."""
    known = players_of(scenario.rulebook)
    for name in players:
        if name not in known:
            raise BadInput(f'There is no computer player called "{plain(name, 40)}". {suggest(name, known)}')
    if games < 1:
        raise BadInput("The arena needs at least 1 game.")
    return ArenaResult(tuple(in_parallel(partial(play_game, scenario, players, seed), range(games), jobs)))


def play_out(match: Match[Any]) -> Over:
    """A match in which every side is the computer's."""
    autopilot = Autopilot(match)
    while not isinstance(match.ask, Over):
        match.answer(autopilot.move() if autopilot.to_play() else match.seeded_dice())
    return match.ask


def match_for(scenario: Scenario, players: tuple[str, str], seed: int, number: int) -> Match[Any]:
    """Games 0 and 1 share their cards and places and swap seats, as do 2 and 3, and so on."""
    sides = tuple(
        evolve(side, player=players[_seat(scenario, position, number)])
        for position, side in enumerate(scenario.sides, 1)
    )
    rulebook = rulebook_named(scenario.rulebook)
    setup = muster(evolve(scenario, sides=sides), rulebook, Luck(seed, "pair", number // 2).below(2**53))
    return Match(rulebook, setup, Luck(seed, "game", number).below(2**53))


def _seat(scenario: Scenario, side: int, number: int) -> int:
    """Which of the two players has a side in a game. They take every other team, or side with no team."""
    camp = next(index for index, camp in enumerate(camps(scenario.sides)) if side in camp)
    return (camp + number) % 2


def play_game(scenario: Scenario, players: tuple[str, str], seed: int, number: int) -> Outcome:
    # Loading a library is no part of the first decision.
    load_pathfinder()
    match = match_for(scenario, players, seed, number)
    autopilot, times = Autopilot(match), []
    while not isinstance(ask := match.ask, Over):
        if isinstance(ask, Roll):
            match.answer(match.seeded_dice())
            continue
        decisions, began = autopilot.decisions, time.perf_counter()
        move = autopilot.move()
        if autopilot.decisions > decisions and _seat(scenario, ask.side, number) == 0:
            times.append(1000 * (time.perf_counter() - began))
        match.answer(move)
    seats = {_seat(scenario, side, number) for side in ask.winners}
    points = WIN if seats == {0} else LOSS if seats == {1} else DRAW
    return Outcome(points, ask.why, match.round, tuple(times))
