"""the scores of hard over 400 games a line, with a draw as half"""

from collections.abc import Iterator

from benchmarks.arena_games import Row, measure_row
from benchmarks.figure import Figure

ROWS = (
    Row("hard", "rush", 1, 0.78),
    Row("hard", "rush", 3, 0.90),
    Row("hard", "normal", 1, 0.55),
    Row("hard", "normal", 3, 0.62),
)


def measure() -> Iterator[Figure]:
    for row in ROWS:
        yield from measure_row(row)
