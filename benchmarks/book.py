"""Thrash by the book: 100 games of each scenario, 60 duels with rush, and hard's slowest decision"""

import time
from collections.abc import Iterator
from functools import partial
from statistics import median

from attrs import evolve

from benchmarks.arena_games import SEED, Row, score
from benchmarks.figure import Figure
from game.ai.autopilot import Autopilot
from game.ai.results import ArenaResult
from game.engine.data import Data
from game.engine.rulebook import Over, Roll
from game.engine.scenario import Scenario
from game.hexes.paths import load_pathfinder
from game.play.arena import match_for, play_game, run_arena
from game.play.parallel import in_parallel
from game.rules.thrash.build.bounds import POINTS
from game.rules.thrash.rule_names import BOOK
from game.storage.designs import example_designs, stock_designs
from game.storage.maps import DEFAULT_MAP, load_map
from game.storage.scenarios import Overrides, load_scenario, shipped_scenarios

GAMES, DUELS = 100, 60
FAIR = (0.35, 0.65)
SLOWEST_MS = 1000
# Of each battle that is timed.
TIMED_ROUNDS = 3


def _scenarios() -> dict[str, Scenario]:
    loaded = {
        name: load_scenario(file, Overrides()).scenario for name, file in shipped_scenarios("thrash").items()
    }
    return {name: scenario for name, scenario in loaded.items() if BOOK in scenario.rules}


def _fairness(name: str, scenario: Scenario) -> Iterator[Figure]:
    # In the even games, the first player has side 1.
    play = partial(play_game, scenario, ("normal", "normal"), SEED)
    result = ArenaResult(tuple(in_parallel(play, range(0, 2 * GAMES, 2))))
    least, most = FAIR
    yield Figure(
        f"{name}: side 1", result.score, "{:.0%}", least, at_most=most, note=f"+-{result.margin:.0%}"
    )
    yield Figure("  median rounds", median(outcome.rounds for outcome in result.outcomes), "{:g}")


def _on_open_ground(*stock: Data) -> Scenario:
    return Scenario(load_map(DEFAULT_MAP).board, rulebook="thrash", rules=(BOOK,), stock=stock, mirrored=True)


def _gunship() -> Data:
    """A flyer with eight guns, each of its own range, that take 1 to 3 AP."""
    guns = [
        {
            "name": f"Gun {n}",
            "kind": "gun",
            "mount": "built-in",
            "dice": 1 + n % 3,
            "die": 6,
            "ap": 1 + n % 3,
            "range": 3 + n,
        }
        for n in range(8)
    ]
    return Data(example_designs("thrash")["shrike"].thawed() | {"weapons": guns, "traits": {"barrier": 2}})


def _slowest_ms(scenario: Scenario) -> float:
    """In processor time."""
    load_pathfinder()
    match, slowest = match_for(scenario, ("hard", "hard"), SEED, 0), 0.0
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


def speeds() -> Iterator[Figure]:
    slowest = max(map(_slowest_ms, _scenarios().values()))
    yield Figure("hard's slowest decision in the scenarios", slowest, "{:.0f} ms", under=SLOWEST_MS)
    gunships = evolve(_on_open_ground(), rules=(BOOK, POINTS.rule(200)), designs=(_gunship(),) * 2, mecha=3)
    slowest = _slowest_ms(gunships)
    yield Figure("  with eight-gun flyers, 3 a side", slowest, "{:.0f} ms", under=SLOWEST_MS)


def measure() -> Iterator[Figure]:
    yield from speeds()
    for name, scenario in _scenarios().items():
        yield from _fairness(name, scenario)
    result = run_arena(
        _on_open_ground(*stock_designs("thrash").values()), ("normal", "rush"), DUELS, SEED, None
    )
    yield score(Row("normal", "rush", 1), "mirrored", result)
