"""Processes that are started once, and play every game."""

import multiprocessing
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from operator import call
from typing import TypeVar

from game.play.parallel import cores, start_job

Result = TypeVar("Result")

# So many that the last leaves a core idle only briefly.
_BATCHES_A_CORE = 40


class Pool:
    _executor: ProcessPoolExecutor | None = None

    def play(self, games: Iterable[Callable[[], Result]]) -> list[Result]:
        """On every core, with the results in order."""
        self._executor = self._executor or ProcessPoolExecutor(
            cores(), multiprocessing.get_context("spawn"), start_job
        )
        every = list(games)
        return list(self._executor.map(call, every, chunksize=1 + len(every) // (_BATCHES_A_CORE * cores())))

    def close(self) -> None:
        """Any more games get new processes."""
        if self._executor:
            self._executor.shutdown(cancel_futures=True)
            self._executor = None
