"""Thrash: the players over 400 duels or 100 team games, and the stock over 100 a pairing; a draw is half"""

from collections.abc import Iterator

from benchmarks.designs import ROWS, stock_win_rates, strengths
from benchmarks.figure import Figure

TEAM_GAMES = 100
FAIR = (0.35, 0.65)


def measure() -> Iterator[Figure]:
    yield from stock_win_rates("thrash", 100, between=FAIR)
    rows = [row for row in ROWS if row.mecha == 1 or "normal" not in (row.player, row.rival)]
    yield from strengths("thrash", rows, TEAM_GAMES)
