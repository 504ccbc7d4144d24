"""How long a round takes to watch: every frame's hold, close-ups included, and the computer's thinking."""

import asyncio
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator

from benchmarks.figure import Figure
from game.ai.autopilot import Autopilot
from game.engine.match import Match
from game.engine.rulebook import Over, Roll
from game.engine.scenario import Scenario
from game.play.arena import match_for
from game.storage.maps import DEFAULT_MAP, load_map
from game.storage.settings import Settings
from game.ui.battle.event_player import EventPlayer
from game.ui.battle.view import View
from game.ui.registry import presenter_for
from game.ui.skin import load_skin

GAMES = 40
SEED = 2_000_000
LONGEST_ROUND = 8


class _Stopwatch(EventPlayer):
    """Adds up the holds in place of waiting for them."""

    held = 0.0

    async def hold(self, view: View, seconds: float) -> None:
        self.held += seconds * self.pace


async def round_lengths(match: Match) -> list[float]:
    """In seconds at normal speed, for a match between computers."""
    presenter = presenter_for(match.setup.rulebook, load_skin())
    watch, autopilot = _Stopwatch(match, presenter, Settings().pace, lambda: None), Autopilot(match)
    seconds: defaultdict[int, float] = defaultdict(float)
    while not isinstance(match.ask, Over):
        round, began, watch.held = match.round, time.perf_counter(), 0
        turn = match.answer(match.seeded_dice() if isinstance(match.ask, Roll) else autopilot.move())
        thinking = time.perf_counter() - began
        await watch.show(turn)
        seconds[round] += thinking + watch.held
    return list(seconds.values())


def seconds_a_round(games: int = GAMES) -> Iterator[Figure]:
    scenario = Scenario(load_map(DEFAULT_MAP).board, mecha=2)
    # Odd-numbered games would deal the same cards again.
    matches = (match_for(scenario, ("normal", "normal"), SEED, 2 * number) for number in range(games))
    rounds = sorted(seconds for match in matches for seconds in asyncio.run(round_lengths(match)))
    median, slow = statistics.median(rounds), rounds[len(rounds) * 95 // 100]
    yield Figure("watching a 2v2 round, median", median, "{:.1f} s", at_most=LONGEST_ROUND)
    yield Figure("watching a 2v2 round, 95th percentile", slow, "{:.1f} s", at_most=LONGEST_ROUND)
