"""whole runs on the first tier, as `campaign --simulate` plays them"""

from collections.abc import Iterator
from functools import partial
from statistics import fmean

from benchmarks.figure import Figure
from game.campaign.bolly.party import Kind
from game.campaign.run import Run, RunPhase
from game.play.parallel import in_parallel
from game.play.simulate import numbered_run, play_run, simulate, step

RULEBOOK, SEED, TIER = "bolly", 1, 1
RUNS, SLOW_RUNS = 100, 50
CLEARLY = 0.1
# A battle that lasts this many rounds counts as stuck.
STUCK = 60


def with_habit(kind: Kind, number: int) -> Run:
    """`normal` heads for one kind of prize, and takes it whenever it is offered."""
    run = numbered_run(RULEBOOK, SEED, TIER, number)
    while not run.over:
        if run.camp and kind in (offer.word for offer in run.camp.offers):
            run = run.take(kind)
        elif lanes := [stop.lane for stop in run.choices if stop.prize.startswith(kind)]:
            run = run.go(lanes[0])
        else:
            run = step(run, "normal")
    return run


def share_won(runs: list[Run]) -> float:
    return fmean(run.stage is RunPhase.WON for run in runs)


def measure() -> Iterator[Figure]:
    runs = in_parallel(partial(play_run, RULEBOOK, "normal", SEED, TIER), range(RUNS))
    normal = share_won(runs)
    yield Figure(f"normal wins, of {RUNS} runs", normal, "{:.0%}", at_least=0.35, at_most=0.65)
    rounds = [sum(chapter.rounds for chapter in run.story) for run in runs if run.stage is RunPhase.WON]
    yield Figure("rounds in a run that is won", fmean(rounds or [0]), "{:.0f}")
    yield Figure(
        "rounds in the longest battle",
        max(chapter.rounds for run in runs for chapter in run.story),
        "{:.0f}",
        under=STUCK,
    )
    yield Figure(
        f"random wins, of {RUNS} runs", simulate(RULEBOOK, RUNS, "random", SEED) / RUNS, "{:.0%}", under=0.02
    )
    hard = simulate(RULEBOOK, SLOW_RUNS, "hard", SEED) / SLOW_RUNS
    yield Figure(f"hard wins, of {SLOW_RUNS} runs", hard, "{:.0%}", at_least=normal + CLEARLY)
    for kind in Kind:
        habit = share_won(in_parallel(partial(with_habit, kind), range(RUNS)))
        yield Figure(f"normal wins, always going for: {kind}", habit, "{:.0%}", under=normal + CLEARLY)
    yield from risus()


def risus() -> Iterator[Figure]:
    normal, random = (simulate("risus", RUNS, player, SEED) / RUNS for player in ("normal", "random"))
    yield Figure(f"Risus: normal wins, of {RUNS} runs", normal, "{:.0%}", at_least=0.35, at_most=0.65)
    yield Figure(f"Risus: random wins, of {RUNS} runs", random, "{:.0%}", under=0.02)
