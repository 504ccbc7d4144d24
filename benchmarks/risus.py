"""Risus: the players over 400 games a line, and the stock over 100 a pairing, with a draw as half"""

from collections.abc import Iterator

from benchmarks.designs import ROWS, stock_win_rates, strengths
from benchmarks.figure import Figure


def measure() -> Iterator[Figure]:
    yield from stock_win_rates("risus", 100)
    yield from strengths("risus", ROWS)
