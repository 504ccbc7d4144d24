"""the score of normal over 400 games a line, with a draw as half"""

from collections.abc import Iterator, Sequence

from benchmarks.figure import Figure
from game.ai.arena import ArenaResult, Outcome, run_arena
from game.engine.scenario import Scenario
from game.rules.bolly.switches import NAMES
from game.storage.maps import DEFAULT_MAP, known_maps, load_map

GAMES = 400
# Weights are never tuned on this seed, or on those just after it.
SEED = 2_000_000


def _play(maps: list[str], players: tuple[str, str], mecha: int, rules: tuple[str, ...] = ()) -> ArenaResult:
    """The pairs of games are shared among the maps as evenly as they go."""
    outcomes: list[Outcome] = []
    for number, name in enumerate(maps):
        games = 2 * len(range(number, GAMES // 2, len(maps)))
        scenario = Scenario(load_map(name).board, rules=rules, mecha=mecha)
        outcomes += run_arena(scenario, players, games, SEED + number, None).outcomes
    return ArenaResult(tuple(outcomes))


def _stalemates(name: str, outcomes: Sequence[Outcome]) -> Figure:
    stalemates = sum(outcome.why == "stalemate" for outcome in outcomes)
    return Figure(name, stalemates / len(outcomes), "{:.1%}", under=0.02)


def measure() -> Iterator[Figure]:
    terrain = [entry.name for entry in known_maps() if entry.built_in and entry.name != DEFAULT_MAP]
    outcomes: list[Outcome] = []
    for rival, mecha, target in (("random", 1, None), ("rush", 1, 0.65), ("rush", 3, 0.78)):
        for where, maps in ((DEFAULT_MAP, [DEFAULT_MAP]), ("the other maps", terrain)):
            result = _play(maps, ("normal", rival), mecha)
            name = f"against {rival}, {mecha} a side, on {where}"
            yield Figure(name, result.score, "{:.1%}", at_least=target, note=f"+-{result.margin:.1%}")
            outcomes += result.outcomes
    yield _stalemates("stalemates in all these games", outcomes)
    result = _play([DEFAULT_MAP, *terrain], ("normal", "rush"), 2, NAMES)
    name = "against rush, 2 a side, with every optional rule"
    yield Figure(name, result.score, "{:.1%}", note=f"+-{result.margin:.1%}")
    yield _stalemates("stalemates with every optional rule", result.outcomes)
