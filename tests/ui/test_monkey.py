"""Nothing that a monkey does crashes the game. HEXMECHA_MONKEY=5 makes five long runs of one short one."""

import asyncio
import json
import os
import pkgutil
import secrets
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import import_module
from pathlib import Path

import pytest

import game.ui
from game.rules import RULEBOOKS
from game.ui.screens.base import GameScreen
from game.ui.screens.title import TitleScreen
from tests.ui.monkey import SKINS, Monkey, Tally, visit

RUNS = [(seed + 2, 40) for seed in range(int(os.environ.get("HEXMECHA_MONKEY", "0")))] or [(1, 4)]


def kinds_of(screen):
    own = [it for it in screen.__subclasses__() if it.__module__.startswith("game.")]
    return {screen.__name__}.union(*map(kinds_of, own))


def every_screen():
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        # The server needs an extra, and has no screens.
        if not module.name.startswith("game.ui.web."):
            import_module(module.name)
    return kinds_of(GameScreen)


def let_loose(seed, steps, skin):
    command = [sys.executable, "-m", "tests.ui.monkey", str(seed), str(steps), skin]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    # Even a warning would be written across the player's screen.
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize(("seed", "steps"), RUNS)
def test_a_monkey_visits_every_screen_and_crashes_none(seed, steps):
    with ThreadPoolExecutor() as pool:
        reports = list(pool.map(partial(let_loose, seed, steps), SKINS))
    for found in reports:
        assert not found["crashes"]
        # A visit ends early if the monkey quits.
        assert found["steps"] > steps * len(found["opened"]) / 2
        assert set(RULEBOOKS) <= {door.split()[0] for door in found["opened"]}
    assert not every_screen().difference(*(found["seen"] for found in reports))


@pytest.fixture
def hurried(monkeypatch, tmp_path):
    """Presses keys on the title screen without waiting between them, and gives what went wrong."""
    # A visit sets these for good.
    monkeypatch.setattr(secrets, "randbelow", secrets.randbelow)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))

    def press(*keys):
        monkeypatch.setattr(Monkey, "do_something", lambda monkey: [monkey.press(key) for key in keys])
        return asyncio.run(visit("title", None, "", "mecha", 1, 1, Tally()))

    return press


def test_keys_behind_a_quit_are_no_crash(hurried):
    assert hurried("q", "down", "enter") is None
    assert hurried("q", "?") is None


def test_a_crash_is_reported(hurried, monkeypatch):
    monkeypatch.setattr(TitleScreen, "key_words", lambda _: 1 / 0)
    assert "ZeroDivisionError" in hurried("down")
