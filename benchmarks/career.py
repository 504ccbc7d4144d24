"""Thrash's careers, as `campaign --rulebook thrash --simulate` plays them"""

from collections.abc import Iterator

from benchmarks.campaign import played, share_won
from benchmarks.figure import Figure

# A career takes several seconds, so these are only a rough check. `--simulate` plays more from the same seed.
CAREERS, RANDOM_CAREERS = 10, 20


def measure() -> Iterator[Figure]:
    normal = played("normal", CAREERS, rulebook="thrash")
    yield Figure(
        f"normal wins, of {CAREERS} careers", share_won(normal), "{:.0%}", at_least=0.35, at_most=0.65
    )
    yield Figure("  rounds in a battle, median", normal["rounds"]["median"], "{:.0f}")
    yield Figure("  against the warship", normal["boss_rounds"]["median"], "{:.0f}")
    random = share_won(played("random", RANDOM_CAREERS, rulebook="thrash"))
    yield Figure(f"random wins, of {RANDOM_CAREERS} careers", random, "{:.0%}", under=0.02)
