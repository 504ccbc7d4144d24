"""How long a round takes to watch: every frame's hold, close-ups included, and the computer's thinking."""

import asyncio
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from math import inf

from benchmarks.figure import Figure
from game.ai.autopilot import Autopilot
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import Over, Roll
from game.engine.scenario import Recruit, Scenario, muster
from game.engine.setup import Side
from game.hexes.board import Board
from game.hexes.coords import FACINGS
from game.hexes.features import WILD, Feature
from game.play.arena import match_for
from game.rules import rulebook_named
from game.rules.bolly.wild.critters import CRITTERS
from game.storage.maps import DEFAULT_MAP, load_map
from game.storage.settings import Settings
from game.ui.battle.event_player import EventPlayer
from game.ui.battle.view import View
from game.ui.registry import presenter_for
from game.ui.skin import load_skin

GAMES = 40
SEED = 2_000_000
LONGEST_ROUND, LONGEST_WILD_ROUND = 8, 5
SWARM, SWARM_GAMES = 8, 20


class _Stopwatch(EventPlayer):
    """Adds up the holds in place of waiting for them."""

    held = 0.0

    async def hold(self, view: View, seconds: float) -> None:
        self.held += seconds * self.pace


async def round_lengths(match: Match, rounds: float = inf) -> list[float]:
    """In seconds at normal speed, for the first so many rounds of a match between computers."""
    presenter = presenter_for(match.setup.rulebook, load_skin())
    watch, autopilot = _Stopwatch(match, presenter, Settings().pace, lambda: None), Autopilot(match)
    seconds: defaultdict[int, float] = defaultdict(float)
    while not isinstance(match.ask, Over) and match.round <= rounds:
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


def swarm(seed: int) -> Match:
    """Two mecha among eight different critters, four houses and two barrels."""
    rng, bolly, board = Rng(seed, "swarm"), rulebook_named("bolly"), Board.flat(9, 8)
    spots = rng.shuffled(list(board.hexes()))
    board = board.with_features({spots.pop(): kind for kind in [Feature.HOUSE] * 4 + [Feature.BARREL] * 2})
    kinds = rng.shuffled([name for name, critter in CRITTERS.items() if not critter.boss])[:SWARM]
    units = (
        *(Recruit(1, spots.pop(), rng.pick(FACINGS)) for _ in range(2)),
        *(Recruit(2, spots.pop(), rng.pick(FACINGS), critter=kind) for kind in kinds),
    )
    scenario = Scenario(board, (Side("normal"), Side("normal")), rules=(WILD,), units=units)
    return Match(bolly, muster(scenario, bolly, seed), seed)


def seconds_a_wild_round(games: int = SWARM_GAMES) -> Iterator[Figure]:
    """Only the first two rounds, since later ones have fewer critters."""
    matches = (swarm(SEED + number) for number in range(games))
    rounds = sorted(seconds for match in matches for seconds in asyncio.run(round_lengths(match, 2)))
    median, slow = statistics.median(rounds), rounds[len(rounds) * 95 // 100]
    yield Figure("watching a round of eight critters, median", median, "{:.1f} s", at_most=LONGEST_WILD_ROUND)
    yield Figure(
        "watching a round of eight critters, 95th percentile", slow, "{:.1f} s", at_most=LONGEST_WILD_ROUND
    )
