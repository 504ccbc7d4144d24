"""the scores of easy and normal over 400 games a line, with a draw as half"""

from collections.abc import Iterator

from benchmarks.arena_games import Row, measure_row, other_maps, play, score, stalemates
from benchmarks.figure import Figure
from game.rules.bolly.optional import NAMES
from game.storage.maps import DEFAULT_MAP

ROWS = (
    Row("easy", "random", 1, 0.85),
    Row("easy", "random", 3, 0.85),
    Row("easy", "rush", 1, 0.25, 0.40),
    Row("easy", "rush", 3, 0.25, 0.40),
    Row("normal", "random", 1),
    Row("normal", "rush", 1, 0.68),
    Row("normal", "rush", 3, 0.78),
)


def measure() -> Iterator[Figure]:
    for row in ROWS:
        yield from measure_row(row)
    row = Row("normal", "rush", 2)
    result = play(row, [DEFAULT_MAP, *other_maps()], NAMES)
    yield score(row, "with every optional rule", result)
    yield stalemates(result.outcomes)
