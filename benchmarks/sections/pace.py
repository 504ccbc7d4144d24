"""How long a round takes to watch, and how many presses it takes to play."""

import asyncio
import time
from collections import defaultdict
from functools import partial
from math import inf

from benchmarks.bench import Bench
from benchmarks.figure import Figure, Rows, Target, percentile, row
from benchmarks.instruments.boards import open_ground
from benchmarks.instruments.presses import presses_and_rounds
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
from game.storage.settings import Settings
from game.ui.battle.event_player import EventPlayer
from game.ui.battle.view import View
from game.ui.registry import presenter_for
from game.ui.skin import load_skin

GAMES, COUNTED_GAMES, SWARM = 40, 20, 8
# Presses a round over 20 other games at commit 9dd0005, where every change of player had a banner to dismiss.
BASELINE = {"keys": 29.56, "mouse": 22.24}


class _Stopwatch(EventPlayer):
    """Adds up the holds in place of waiting for them."""

    held = 0.0

    async def hold(self, view: View, seconds: float) -> None:
        self.held += seconds * self.pace


async def _round_lengths(match: Match, rounds: float = inf) -> list[float]:
    """In seconds at normal speed, for the first so many rounds of a match between computers."""
    presenter = presenter_for(match.setup.rulebook, load_skin())
    watch, autopilot = _Stopwatch(match, presenter, Settings().pace, lambda: None), Autopilot(match)
    seconds: defaultdict[int, float] = defaultdict(float)
    while not isinstance(match.ask, Over) and match.round <= rounds:
        round, began, watch.held = match.round, time.process_time(), 0
        turn = match.answer(match.seeded_dice() if isinstance(match.ask, Roll) else autopilot.move())
        thinking = time.process_time() - began
        await watch.show(turn)
        seconds[round] += thinking + watch.held
    return list(seconds.values())


def _watch_mecha(seed: int) -> list[float]:
    match = match_for(Scenario(open_ground(), mecha=2), ("normal", "normal"), seed, 0)
    return asyncio.run(_round_lengths(match))


def _watch_critters(seed: int) -> list[float]:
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
    # Later rounds have fewer critters.
    return asyncio.run(_round_lengths(Match(bolly, muster(scenario, bolly, seed), seed), rounds=2))


def measure(bench: Bench) -> Rows:
    """Watching a round adds up every frame and the thinking. Presses are by two simulated people, against
    half an older interface's count."""
    seeds = [bench.seed + number for number in bench.numbers(GAMES)]
    for name, watch, most in (("2v2", _watch_mecha, 8), ("eight critters", _watch_critters, 5)):
        rounds = [seconds for game in bench.play(partial(watch, seed) for seed in seeds) for seconds in game]
        yield row(
            name,
            Figure("median round", percentile(rounds, 50), "s", Target(at_most=most), len(rounds)),
            Figure("95th percentile", percentile(rounds, 95), "s", Target(at_most=most)),
        )
    games = bench.play(partial(presses_and_rounds, seed) for seed in seeds[:COUNTED_GAMES])
    played = sum(count for _, count in games)
    yield row(
        "Presses a round in 2v2",
        *(
            Figure(
                way,
                sum(presses[way] for presses, _ in games) / played,
                "",
                Target(at_most=before / 2),
                played,
            )
            for way, before in BASELINE.items()
        ),
    )
