"""The time to save after an answer, to open a save, and to list very many."""

import asyncio
import os
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from benchmarks.bench import Bench
from benchmarks.figure import Figure, Rows, Target, checks, percentile, row
from benchmarks.instruments.boards import open_ground, wilderness
from game.engine.match import Match
from game.engine.scenario import Scenario, muster
from game.engine.setup import MOST_MECHA, Side
from game.hexes.board import Board
from game.play.seats import play_out
from game.rules import DEFAULT_RULEBOOK, rulebook_named
from game.storage.saves.reading import open_save
from game.storage.saves.writing import Autosave
from game.ui.app import Hexmecha
from game.ui.screens.saved_games import SavedGamesScreen

# One frame at 60 a second: a longer pause could be seen.
ONE_FRAME = Target(under=16)
MANY_SAVES = 10_000


def _game(board: Board, player: str, seed: int, mecha: int = 2) -> Match:
    rulebook = rulebook_named(DEFAULT_RULEBOOK)
    match = Match(rulebook, muster(Scenario(board, (Side(player),) * 2, mecha=mecha), rulebook, seed), seed)
    play_out(match)
    return match


def _times(name: str, played: Match, answers: int, target: Target) -> Rows:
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
    yield row(
        name,
        Figure("median autosave", percentile(saves, 50), "ms", target, len(saves)),
        Figure("resume", max(opens), "ms", Target(under=100)),
    )
    yield checks(Figure(f"autosave, 99th percentile, {name}", percentile(saves, 99), "ms", ONE_FRAME))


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


def _listing(played: Match, saves: int) -> Rows:
    with tempfile.TemporaryDirectory(dir=".") as folder, patch.dict(os.environ, HEXMECHA_HOME=folder):
        (autosave := Autosave(played.branch(10))).write()
        data = autosave.path.read_bytes()
        for number in range(1, saves):
            autosave.path.with_stem(str(number)).write_bytes(data)
        for name, took in zip(("opening", "returning to"), asyncio.run(_list_times()), strict=True):
            yield checks(Figure(f"{name} a list of {saves:,} saves", took, "ms", Target(under=500)))


def measure(bench: Bench) -> Rows:
    """An autosave includes the flush to disk. Resuming replays every answer; the slowest of five is shown."""
    board, seed = open_ground(), bench.seed
    games = sorted(
        (_game(board, "normal", seed + n) for n in bench.numbers(21)), key=lambda it: len(it.turns)
    )
    usual = games[len(games) // 2]
    answers = len(usual.turns)
    yield from _times("median 2v2", usual, answers, Target(under=5))
    yield from _times("200x200", _game(wilderness(200, seed), "normal", seed), answers, ONE_FRAME)
    crowded = (_game(board, "random", seed + n, mecha=min(4 + n, MOST_MECHA)) for n in range(100))
    long = next(match for match in crowded if len(match.turns) >= 10 * answers)
    yield from _times("tenfold length", long, 10 * answers, ONE_FRAME)
    yield from _listing(usual, bench.size(MANY_SAVES))
