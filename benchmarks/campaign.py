"""whole runs, as `campaign --simulate` plays them"""

from collections.abc import Iterator
from statistics import fmean

from benchmarks.figure import Figure
from game.play.run_figures import RunFigures, figures_of
from game.play.simulate import simulate

# Nothing is tuned on this seed.
SEED = 1
RUNS, FEWER_RUNS = 180, 60
CLEARLY = 0.1


def played(player: str, runs: int, tier: int = 1, rulebook: str = "bolly") -> RunFigures:
    return figures_of(simulate(rulebook, runs, player, SEED, tier))


def share_won(figures: RunFigures) -> float:
    return figures["won"] / figures["runs"]


def variety(normal: RunFigures) -> Iterator[Figure]:
    starters = [count["won"] / count["runs"] for count in normal["starters"].values()]
    furthest = max(abs(share - fmean(starters)) for share in starters)
    yield Figure("  the mecha furthest from their mean", furthest, "{:.0%}", at_most=0.15)
    yield Figure("  rounds in a battle, median", normal["rounds"]["median"], "{:.0f}", at_most=6)
    yield Figure("  95th percentile", normal["rounds"]["p95"], "{:.0f}", at_most=10)
    yield Figure("  against a boss, 95th percentile", normal["boss_rounds"]["p95"], "{:.0f}", at_most=12)
    yield Figure("  forks whose stops differ", normal["real_choices"], "{:.0%}", at_least=0.9)
    acted, idlest = min((part["acted"], name) for name, part in normal["parts"].items())
    yield Figure(f"  battles in which the idlest part acts ({idlest})", acted, "{:.0%}", at_least=0.4)


def measure() -> Iterator[Figure]:
    normal = played("normal", RUNS)
    easier = share_won(normal)
    yield Figure(f"normal wins, of {RUNS} runs", easier, "{:.0%}", at_least=0.45, at_most=0.7)
    yield from variety(normal)
    for player, most in (("random", 0.02), ("rush", 0.2)):
        yield Figure(
            f"{player} wins, of {FEWER_RUNS} runs",
            share_won(played(player, FEWER_RUNS)),
            "{:.0%}",
            under=most,
        )
    hard = share_won(played("hard", FEWER_RUNS))
    yield Figure(f"hard wins, of {FEWER_RUNS} runs", hard, "{:.0%}", at_least=easier + CLEARLY)
    for tier in (2, 3):
        won = share_won(played("normal", FEWER_RUNS, tier))
        yield Figure(
            f"normal wins at tier {tier}, of {FEWER_RUNS} runs", won, "{:.0%}", at_most=easier - CLEARLY
        )
        easier = won
