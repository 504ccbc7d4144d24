"""Games between two computer players on the shipped maps, and the figures that come of them."""

import statistics
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from benchmarks.figure import Figure
from game.ai.results import ArenaResult, Outcome
from game.engine.scenario import Scenario
from game.play.arena import run_arena
from game.storage.maps import DEFAULT_MAP, known_maps, load_map

GAMES = 400
# Weights are never tuned on this seed, or on those just after it.
SEED = 2_000_000
LONGEST_MEDIAN_DUEL = 10


class Row(NamedTuple):
    player: str
    rival: str
    mecha: int
    at_least: float | None = None
    at_most: float | None = None


def other_maps() -> list[str]:
    names = [entry.name for entry in known_maps() if entry.built_in and entry.name != DEFAULT_MAP]
    return [name for name in names if not load_map(name).wants_wild]


def play(row: Row, maps: list[str], rules: tuple[str, ...] = ()) -> ArenaResult:
    """The pairs of games are shared among the maps as evenly as they go."""
    outcomes: list[Outcome] = []
    for number, name in enumerate(maps):
        games = 2 * len(range(number, GAMES // 2, len(maps)))
        scenario = Scenario(load_map(name).board, rules=rules, mecha=row.mecha)
        outcomes += run_arena(scenario, (row.player, row.rival), games, SEED + number, None).outcomes
    return ArenaResult(tuple(outcomes))


def score(row: Row, where: str, result: ArenaResult) -> Figure:
    name = f"{row.player} v {row.rival}, {row.mecha} a side, {where}"
    return Figure(
        name, result.score, "{:.1%}", row.at_least, at_most=row.at_most, note=f"+-{result.margin:.1%}"
    )


def stalemates(outcomes: Sequence[Outcome]) -> Figure:
    share = statistics.fmean(outcome.why == "stalemate" for outcome in outcomes)
    return Figure("  stalemates", share, "{:.1%}", under=0.02)


def measure_row(row: Row) -> Iterator[Figure]:
    outcomes: list[Outcome] = []
    for where, maps in ((DEFAULT_MAP, [DEFAULT_MAP]), ("the other maps", other_maps())):
        result = play(row, maps)
        yield score(row, f"on {where}", result)
        outcomes += result.outcomes
    yield stalemates(outcomes)
    rounds = statistics.median(outcome.rounds for outcome in outcomes)
    yield Figure("  median rounds", rounds, "{:g}", at_most=LONGEST_MEDIAN_DUEL if row.mecha == 1 else None)
