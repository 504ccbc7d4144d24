"""Risus: the players over 400 games a line, and the stock over 100 a pairing, with a draw as half"""

from collections.abc import Iterator

from benchmarks.arena_games import Row
from benchmarks.designs import mirrored_strength, stock_win_rates
from benchmarks.figure import Figure

SLOWEST_MS = 500
ROWS = (
    Row("easy", "random", 1),
    Row("easy", "rush", 1),
    Row("normal", "rush", 1),
    Row("normal", "rush", 3),
    Row("hard", "random", 1, 0.90),
    Row("hard", "random", 3, 0.90),
    Row("hard", "rush", 1, 0.60),
    Row("hard", "rush", 3, 0.60),
    Row("hard", "normal", 1),
    Row("hard", "normal", 3),
)


def measure() -> Iterator[Figure]:
    yield from stock_win_rates("risus", 100)
    for row in ROWS:
        yield from mirrored_strength("risus", row, SLOWEST_MS if row.player == "hard" else None)
