"""Playing many games on every core."""

import multiprocessing
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

Game = TypeVar("Game")
Result = TypeVar("Result")

# Starting a process takes longer than this many games do.
GAMES_A_JOB = 8
# Windows can't wait on more processes than this.
_MOST_JOBS = 60


def cores() -> int:
    """Those that this process may use, where the system can say."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_parallel(
    play: Callable[[Game], Result], games: Sequence[Game], jobs: int | None = None
) -> Iterator[Result]:
    """The results in order, as they come. By default, a job a core."""
    jobs = min(jobs or cores(), len(games) // GAMES_A_JOB, _MOST_JOBS)
    if jobs <= 1:
        yield from map(play, games)
        return
    # Every system has spawn, and unlike fork it is safe in a program that has threads.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"))
    try:
        yield from pool.map(play, games, chunksize=min(GAMES_A_JOB, len(games) // (8 * jobs) + 1))
    finally:
        pool.shutdown(cancel_futures=True)
