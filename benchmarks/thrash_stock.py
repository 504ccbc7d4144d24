"""Thrash: the stock over 100 duels a pairing, and the other players over 400 duels or 100 team games"""

from collections.abc import Iterator

from benchmarks.designs import ROWS, stock_win_rates, strengths
from benchmarks.figure import Figure

TEAM_GAMES = 100
FAIR = (0.35, 0.65)


def measure() -> Iterator[Figure]:
    yield from stock_win_rates("thrash", 100, between=FAIR)
    rows = [row for row in ROWS if row.mecha == 1 or "normal" not in (row.player, row.rival)]
    # The `thrash` section has the duels of `normal` and `hard` with `rush`.
    rows = [row for row in rows if (row.rival, row.mecha) != ("rush", 1) or row.player == "easy"]
    yield from strengths("thrash", rows, TEAM_GAMES)
