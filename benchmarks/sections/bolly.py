"""The strength of Bolly's players."""

from benchmarks.bench import Bench
from benchmarks.figure import Rows, Target, checks, row, share
from benchmarks.instruments.boards import shipped_boards
from benchmarks.scores import SHORT_DUEL, median_rounds, score
from game.ai.results import Outcome
from game.engine.scenario import Scenario
from game.rules.bolly.optional import NAMES

DUELS, TEAM_GAMES = 200, 100
# In a duel, and with three a side.
TARGETS = {
    ("easy", "random"): (Target(0.85), Target(0.85)),
    ("easy", "rush"): (Target(0.25, 0.4), Target(0.25, 0.4)),
    ("normal", "rush"): (Target(0.68), Target(0.78)),
    ("hard", "rush"): (Target(0.78), Target(0.9)),
    ("hard", "normal"): (Target(0.55), Target(0.62)),
}


def _on_every_map(mecha: int, rules: tuple[str, ...] = ()) -> list[Scenario]:
    return [Scenario(board, rules=rules, mecha=mecha) for board in shipped_boards().values()]


def _stalemates(name: str, outcomes: list[Outcome]) -> Rows:
    stuck = (outcome.why == "stalemate" for outcome in outcomes)
    yield checks(share(f"stalemates, {name}", stuck, Target(under=0.02)))


def measure(bench: Bench) -> Rows:
    """Games have rolled cards and swapped seats, and share the maps that are not wild. `easy` wastes no move,
    which keeps it close to `rush`."""
    for (player, rival), (alone, together) in TARGETS.items():
        name = f"`{player}` v `{rival}`"
        duels = bench.arena(_on_every_map(1), player, rival, DUELS)
        teams = bench.arena(_on_every_map(3), player, rival, TEAM_GAMES)
        yield row(name, score("duels", duels, alone), score("3v3", teams, together))
        yield checks(median_rounds(f"median rounds, {name}", duels, SHORT_DUEL))
        yield from _stalemates(name, duels + teams)
    yield from _stalemates(
        "all optional rules", bench.arena(_on_every_map(2, NAMES), "normal", "rush", TEAM_GAMES)
    )
