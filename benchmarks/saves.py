"""the time to save after an answer, to open a save, and to list 10,000"""

import asyncio
import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

from benchmarks.figure import Figure
from benchmarks.speed import SEED, wilderness
from game.engine.match import Match
from game.engine.scenario import Scenario, muster
from game.engine.setup import Side
from game.hexes.board import Board
from game.play.seats import play_out
from game.rules import DEFAULT_RULEBOOK, rulebook_named
from game.storage.maps import DEFAULT_MAP, load_map
from game.storage.saves.reading import open_save
from game.storage.saves.writing import Autosave
from game.ui.app import Hexmecha
from game.ui.screens.saved_games import SavedGamesScreen

# One frame at 60 a second: a longer pause could be seen.
STALL_MS = 16
RESUME_MS = 100
LIST_MS = 500
MANY_SAVES = 10_000


def _game(board: Board, player: str, seed: int, mecha: int = 2) -> Match:
    rulebook = rulebook_named(DEFAULT_RULEBOOK)
    match = Match(rulebook, muster(Scenario(board, (Side(player),) * 2, mecha=mecha), rulebook, seed), seed)
    play_out(match)
    return match


def _times(name: str, played: Match, answers: int, limit: float) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory(dir=".") as folder:
        autosave, saves, opens = Autosave(played.branch(0), Path(folder, "game.json")), [], []
        for turn in played.turns[:answers]:
            autosave.match.answer(turn.answer)
            began = time.perf_counter()
            autosave.write()
            saves.append(1000 * (time.perf_counter() - began))
        for _ in range(5):
            began = time.perf_counter()
            open_save(autosave.path)
            opens.append(1000 * (time.perf_counter() - began))
    yield Figure(f"autosave, median, {name}", statistics.median(saves), "{:.1f} ms", under=limit)
    yield Figure(
        f"autosave, 99th percentile, {name}",
        statistics.quantiles(saves, n=100)[-1],
        "{:.1f} ms",
        under=STALL_MS,
    )
    yield Figure(f"resume, slowest of 5, {name}", max(opens), "{:.0f} ms", under=RESUME_MS)


async def _list_times() -> list[float]:
    """Opening Saved games, and coming back to it from a dialog."""
    game, times = Hexmecha(), []
    async with game.run_test(size=(80, 24)) as pilot:
        for step in (
            lambda: game.push_screen(SavedGamesScreen()),
            lambda: game.tell("A dialog", ["Over the list."]),
            game.pop_screen,
        ):
            began = time.perf_counter()
            step()
            await pilot.pause()
            times.append(1000 * (time.perf_counter() - began))
    return times[::2]


def listing(played: Match) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory(dir=".") as folder, patch.dict(os.environ, HEXMECHA_HOME=folder):
        (autosave := Autosave(played.branch(10))).write()
        data = autosave.path.read_bytes()
        for number in range(1, MANY_SAVES):
            autosave.path.with_stem(str(number)).write_bytes(data)
        for name, took in zip(("opening", "after a dialog"), asyncio.run(_list_times()), strict=True):
            yield Figure(f"Saved games, {MANY_SAVES:,} saves, {name}", took, "{:.0f} ms", under=LIST_MS)


def measure() -> Iterator[Figure]:
    board = load_map(DEFAULT_MAP).board
    usual = sorted((_game(board, "normal", SEED + n) for n in range(21)), key=lambda match: len(match.turns))[
        10
    ]
    answers = len(usual.turns)
    yield Figure("answers in the median game, two a side", answers, "{:.0f}")
    yield from _times("usual game", usual, answers, 5)
    yield from listing(usual)
    yield from _times("200x200 map", _game(wilderness(200), "normal", SEED), answers, STALL_MS)
    games = (_game(board, "random", SEED + n, mecha=4) for n in range(100))
    yield from _times(
        "ten times as long",
        next(match for match in games if len(match.turns) >= 10 * answers),
        10 * answers,
        STALL_MS,
    )
