"""Thrash: the players over 400 duels or 100 team games, and the stock over 100 a pairing; a draw is half"""

from collections.abc import Iterator

from benchmarks.arena_games import GAMES, Row
from benchmarks.designs import mirrored_strength, stock_win_rates
from benchmarks.figure import Figure

SLOWEST_MS = 500
TEAM_GAMES = 100
FAIR = (0.35, 0.65)
ROWS = (
    Row("easy", "random", 1),
    Row("easy", "rush", 1),
    Row("normal", "rush", 1),
    Row("hard", "random", 1, 0.90),
    Row("hard", "random", 3, 0.90),
    Row("hard", "rush", 1, 0.60),
    Row("hard", "rush", 3, 0.60),
    Row("hard", "normal", 1),
)


def measure() -> Iterator[Figure]:
    yield from stock_win_rates("thrash", 100, between=FAIR)
    for row in ROWS:
        games = GAMES if row.mecha == 1 else TEAM_GAMES
        yield from mirrored_strength("thrash", row, SLOWEST_MS if row.player == "hard" else None, games)
