"""What the sections that play games have in common."""

from collections.abc import Sequence
from statistics import median

from benchmarks.figure import Figure, Target, share
from game.ai.results import DRAW, LOSS, WIN, Outcome
from game.engine.rulebook import Over

# For a design, a scenario or a run that should be neither too easy nor too hard.
ROUGHLY_EVEN = Target(0.35, 0.65)
SHORT_DUEL = Target(at_most=10)


def score(name: str, outcomes: Sequence[Outcome], target: Target | None = None) -> Figure:
    return share(name, (outcome.points for outcome in outcomes), target)


def median_rounds(name: str, outcomes: Sequence[Outcome], target: Target | None = None) -> Figure:
    return Figure(name, median(outcome.rounds for outcome in outcomes), "", target)


def points_of(side: int, end: Over) -> float:
    return DRAW if len(end.winners) != 1 else WIN if side in end.winners else LOSS
