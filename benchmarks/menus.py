"""the slowest menu, hint and computer's move in the largest battles that each rulebook allows"""

import io
from collections.abc import Callable, Iterator
from typing import Any

from benchmarks.figure import Figure
from benchmarks.largest import SEED, Case, cases, positions, timed
from game.ai.coach import advise
from game.ai.registry import players_of
from game.engine.rng import Rng
from game.engine.rulebook import Choice
from game.hexes.paths import load_pathfinder
from game.rules import rulebook_named
from game.ui.plain.console import Console
from game.ui.registry import narrator_for, presenter_for
from game.ui.skin import load_skin


def slowest(case: Case) -> dict[str, float]:
    """In ms of CPU time."""
    rulebook, skin = rulebook_named(case.scenario.rulebook), load_skin()
    presenter, narrator = presenter_for(rulebook.name, skin), narrator_for(rulebook.name, skin)
    rng, normal = Rng(SEED, "menus"), players_of(rulebook.name)["normal"]
    console = Console(skin, io.StringIO(), io.StringIO())
    jobs: dict[str, Callable[[Any, Choice], object]] = {
        "menu": lambda state, choice: presenter.input_mode(state, choice).view(),
        "plain menu": lambda state, choice: console.offer(narrator.options(state, choice)),
        "hint": lambda state, choice: advise(rulebook, state, choice),
        "normal": lambda state, choice: normal(state, choice, rng),
    }
    found = dict.fromkeys(jobs, 0.0)
    for state, choice in positions(case):
        for name, job in jobs.items():
            found[name] = max(found[name], timed(job, state, choice))
    return found


def measure() -> Iterator[Figure]:
    load_pathfinder()
    for case in cases():
        for name, ms in slowest(case).items():
            yield Figure(f"{case.name}: {name}", ms, "{:.0f} ms", under=1000 if "menu" in name else 2000)
