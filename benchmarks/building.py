"""The best design that a search finds in each rulebook, with and without `fair`, and the rating's error."""

from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.arena_games import SEED
from benchmarks.design_search import Effort, Trials, search
from benchmarks.figure import Figure
from benchmarks.rating_fit import mean_error
from game.engine.design import FAIR
from game.storage.designs import stock_designs

MOST_WHEN_FAIR, MOST_ERROR = 0.65, 0.12


class Sizes(NamedTuple):
    """`designs` that were left out of the fit are played for so many `laps`."""

    effort: Effort
    designs: int
    laps: int


SIZES = {
    "risus": Sizes(Effort(3, 8, 40), 24, 4),
    "thrash": Sizes(Effort(1, 4, 3), 8, 2),
    "giants": Sizes(Effort(4, 8, 20), 24, 5),
}


def measure_rulebook(rulebook: str) -> Iterator[Figure]:
    effort, designs, laps = SIZES[rulebook]
    duels = 2 * len(stock_designs(rulebook))
    for rules, named in (((), "usual rules"), ((FAIR,), FAIR)):
        score, _ = search(Trials(rulebook, rules, SEED), effort)[0]
        name = f"{rulebook}, {named}: best design, {duels * effort.final_laps} duels"
        yield Figure(name, score, "{:.1%}", at_most=MOST_WHEN_FAIR if rules else None)
        error = mean_error(Trials(rulebook, rules, SEED + 1), designs, laps)
        yield Figure(
            f"  rating's error, {designs} designs of {duels * laps} duels",
            error,
            "{:.1%}",
            at_most=MOST_ERROR,
        )


def measure() -> Iterator[Figure]:
    for rulebook in SIZES:
        yield from measure_rulebook(rulebook)
