"""The slowest menu, hint and move in the largest battles."""

import io
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import islice, product
from typing import Any

from attrs import evolve

from benchmarks.bench import Bench
from benchmarks.figure import Figure, Rows, Target, checks, row
from benchmarks.instruments.boards import wilderness
from benchmarks.instruments.largest_battles import (
    FIELD,
    Positions,
    cases,
    crowds,
    last_two,
    positions,
    sampled,
)
from game.ai.coach import advise
from game.ai.registry import players_of
from game.engine.rng import Rng
from game.engine.rulebook import Choice
from game.hexes.board import Board
from game.hexes.paths import load_pathfinder
from game.hexes.terrain import Terrain
from game.rules import rulebook_named
from game.ui.plain.console import Console
from game.ui.registry import narrator_for, presenter_for
from game.ui.skin import load_skin

TARGETS = {
    "menu": Target(under=1000),
    "hint": Target(under=2000),
    "`normal`": Target(under=2000),
    "`hard`": Target(at_most=500),
}
SAMPLES_A_MAP = 6
# Every step takes a roll, and each roll that fails is thought through.
SWAMP = Board(16, 16, (Terrain.WATER, Terrain.SAND, Terrain.WATER, Terrain.MUD) * 64, (0,) * 256)
REMEMBERING = ("game.rules", "game.ai", "game.hexes")

Job = Callable[[Any, Choice], object]


def _forget_sums() -> None:
    for name, module in list(sys.modules.items()):
        for member in vars(module).values() if name.startswith(REMEMBERING) else ():
            if hasattr(member, "cache_clear"):
                member.cache_clear()


def _timed(job: Job, state: Any, choice: Choice) -> float:
    _forget_sums()
    began = time.process_time()
    job(state, choice)
    return 1000 * (time.process_time() - began)


def _jobs(name: str, seed: int) -> list[tuple[str, Job]]:
    rulebook, skin, players, rng = rulebook_named(name), load_skin(), players_of(name), Rng(seed, "largest")
    presenter, narrator = presenter_for(name, skin), narrator_for(name, skin)
    console = Console(skin, io.StringIO(), io.StringIO())
    return [
        ("menu", lambda state, choice: presenter.input_mode(state, choice).view()),
        ("menu", lambda state, choice: console.offer(narrator.options(state, choice))),
        ("hint", lambda state, choice: advise(rulebook, state, choice)),
        ("`normal`", lambda state, choice: players["normal"](state, choice, rng)),
        ("`hard`", lambda state, choice: players["hard"](state, choice, rng)),
    ]


def _trials(bench: Bench) -> Iterator[tuple[str, str, Positions, bool]]:
    """Each has a name, a rulebook and its positions, and says whether only `hard` is timed."""
    seed = bench.seed
    for case in bench.some(list(cases())):
        yield case.name, case.scenario.rulebook, positions(case, seed), False
    boards = {"13x13": FIELD, "swamp": SWAMP, "30x30": wilderness(30, seed), "200x200": wilderness(200, seed)}
    for (name, scenario), where in bench.some(list(product(crowds(seed), boards))):
        samples = sampled(evolve(scenario, board=boards[where]), seed)
        yield f"{name}, {where}", scenario.rulebook, islice(samples, SAMPLES_A_MAP), True
    yield "Bolly, the last two", "bolly", last_two(seed), True


def measure(bench: Bench) -> Rows:
    """The slowest choice, in CPU time with empty caches: up to 72 units, extreme designs and 200x200 maps."""
    load_pathfinder()
    slowest: defaultdict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for name, rulebook, samples, only_hard in _trials(bench):
        jobs, found = _jobs(rulebook, bench.seed)[-1 if only_hard else 0 :], defaultdict[str, float](float)
        for (state, choice), (what, job) in product(samples, jobs):
            found[what] = max(found[what], _timed(job, state, choice))
            slowest[rulebook][what] = max(slowest[rulebook][what], found[what])
        yield checks(*(Figure(f"{name}: {what}", ms, "ms") for what, ms in found.items()))
    for rulebook, times in slowest.items():
        yield row(
            rulebook.capitalize(), *(Figure(what, ms, "ms", TARGETS[what]) for what, ms in times.items())
        )
