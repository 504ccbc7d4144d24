"""Playing many games on every core."""

import gc
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from typing import TypeVar

Game = TypeVar("Game")
Result = TypeVar("Result")
# It is told how many games have been played, after each one. It can stop the rest by raising.
Progress = Callable[[int], object]

# A process is not worth starting for fewer games than this.
GAMES_A_JOB = 2
# Games are handed out in batches, small enough to keep every core busy to the end.
_BIGGEST_BATCH = 8
# Windows can't wait on more processes than this.
_MOST_JOBS = 60


def no_progress(played: int) -> None:
    pass


def cores() -> int:
    """Those that this process may use, where the system can say."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _collect_seldom() -> None:
    """The players keep big caches and make few cycles, so frequent sweeps waste a quarter of the time."""
    gc.set_threshold(max(50_000, gc.get_threshold()[0]))


def start_job() -> None:
    """Ctrl-C ends a job at once, with no traceback."""
    _collect_seldom()
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def in_parallel(
    play: Callable[[Game], Result],
    games: Sequence[Game],
    jobs: int | None = None,
    progress: Progress = no_progress,
) -> list[Result]:
    """The results in order. By default, a job a core."""
    jobs = min(jobs or cores(), len(games) // GAMES_A_JOB, _MOST_JOBS)
    _collect_seldom()
    results = []
    with ExitStack() as stack:
        played: Iterable[Result] = map(play, games)
        if jobs > 1:
            # Every system has spawn, and unlike fork it is safe in a program that has threads.
            pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), start_job)
            stack.callback(pool.shutdown, cancel_futures=True)
            played = pool.map(play, games, chunksize=min(_BIGGEST_BATCH, len(games) // (8 * jobs) + 1))
        for result in played:
            results.append(result)
            progress(len(results))
    return results
