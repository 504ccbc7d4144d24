"""games a second, and the time that normal and hard take to decide, on one core"""

import time
from collections.abc import Iterator

from benchmarks.figure import Figure
from game.engine.rng import Rng
from game.engine.scenario import Scenario
from game.engine.setup import MOST_MECHA
from game.hexes.board import Board
from game.hexes.paths import load_pathfinder
from game.hexes.terrain import Terrain
from game.play.arena import run_arena
from game.storage.maps import DEFAULT_MAP, load_map

GAMES = 400
SEED = 2_000_000
# The limits on a decision's time, in ms: at the 99th percentile, and at the slowest.
LIMITS = {"normal": (None, 300), "hard": (300, 1000)}


def wilderness(size: int) -> Board:
    """Every terrain, scattered over a third of the map."""
    rng, kinds = Rng(SEED, "wilderness"), [*Terrain, *[Terrain.OPEN] * 9]
    terrain = tuple(rng.pick(kinds) for _ in range(size * size))
    return Board(size, size, terrain, tuple(rng.pick((0, 0, 0, 1)) for _ in terrain))


def measure() -> Iterator[Figure]:
    board = load_map(DEFAULT_MAP).board
    load_pathfinder()
    began = time.perf_counter()
    run_arena(Scenario(board), ("rush", "rush"), GAMES, SEED)
    yield Figure("games a second, rush against rush", GAMES / (time.perf_counter() - began), "{:.0f}")
    for name, scenario, games in (
        ("a duel on open", Scenario(board), 100),
        ("12 a side on open", Scenario(board, mecha=MOST_MECHA), 4),
        ("12 a side on a 200x200 map", Scenario(wilderness(200), mecha=MOST_MECHA), 2),
    ):
        for player, (most, slowest) in LIMITS.items():
            times = run_arena(scenario, (player, "rush"), games, SEED).as_json()["decision_ms"]
            yield Figure(f"{player}, {name}: median decision", times["median"], "{:.1f} ms")
            yield Figure("  99th percentile", times["p99"], "{:.0f} ms", under=most)
            yield Figure("  slowest", times["max"], "{:.0f} ms", under=slowest)
