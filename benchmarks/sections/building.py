"""Whether one design beats all the stock, and how well the rating foretells a design's score."""

from math import sqrt
from statistics import fmean, pstdev

from benchmarks.bench import Bench
from benchmarks.figure import PERCENT, Figure, Rows, Target, row, share
from benchmarks.tuning.design_search import Effort, Trials, known_designs, search
from benchmarks.tuning.rating_fit import predicted, random_designs
from game.ai.results import Z_95
from game.engine.design import FAIR

BEST_WHEN_FAIR, ERROR = Target(at_most=0.65), Target(at_most=0.12)
# In laps, which are two duels against each stock design.
PICKING_LAPS, FINAL_LAPS, RATING_LAPS = 4, 20, 4
RATED_DESIGNS = 24


def _best_known(bench: Bench, rulebook: str) -> Figure:
    trials = Trials(rulebook, (FAIR,), bench.seed, bench)
    trials.play(bench.some(known_designs(rulebook, (FAIR,))), bench.size(PICKING_LAPS))
    [points] = trials.play(trials.best(1), bench.size(FINAL_LAPS))
    return share("best known, `fair`", points, BEST_WHEN_FAIR)


def _rating_error(bench: Bench, rulebook: str, rules: tuple[str, ...]) -> Figure:
    designs = list(random_designs(rulebook, rules, bench.size(RATED_DESIGNS), bench.seed))
    played = Trials(rulebook, rules, bench.seed + 1, bench).play(designs, bench.size(RATING_LAPS))
    errors = [
        abs(fmean(points) - predicted(rulebook, it, rules))
        for it, points in zip(designs, played, strict=True)
    ]
    name, margin = "with `fair`" if rules else "rating's error", Z_95 * pstdev(errors) / sqrt(len(errors))
    return Figure(name, fmean(errors), PERCENT, ERROR, sum(map(len, played)), margin)


def _rating_errors(bench: Bench, rulebook: str) -> list[Figure]:
    return [_rating_error(bench, rulebook, rules) for rules in ((), (FAIR,))]


def measure(bench: Bench) -> Rows:
    """The best of the stock and `benchmarks/found` plays fresh duels against the stock; this is no search,
    and searches have broken the target in Giants, where any price for bulk misjudges some build. The rating's
    error is the mean gap between foretold and played scores of 24 random designs, luck included."""
    yield row("Risus", _best_known(bench, "risus"), *_rating_errors(bench, "risus"))
    yield row("Giants", _best_known(bench, "giants"))


def searches(bench: Bench) -> Rows:
    """a search for each rulebook's best design (≤65% with `fair`), and the other ratings (≤12%)"""
    effort = Effort(bench.size(4), bench.size(8), bench.size(FINAL_LAPS))
    for rulebook in ("risus", "giants", "thrash"):
        for name, rules, target in (("best found", (), None), ("with `fair`", (FAIR,), BEST_WHEN_FAIR)):
            points, _ = search(Trials(rulebook, rules, bench.seed, bench), effort)[0]
            yield row(rulebook.capitalize(), share(name, points, target))
    for rulebook in ("giants", "thrash"):
        yield row(rulebook.capitalize(), *_rating_errors(bench, rulebook))
