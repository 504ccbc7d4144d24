"""A measured figure, with its target, its sample size and its 95% interval."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil, hypot, inf, isinf, nan, sqrt
from statistics import fmean, pstdev

from attrs import evolve, frozen

from game.ai.results import Z_95

PERCENT = "%"


def _number(value: float, unit: str) -> str:
    if unit == PERCENT:
        return f"{round(100 * value, 1):g}"
    return f"{value:.0f}" if value >= 100 else f"{round(value, 2):.3g}"


@frozen
class Target:
    at_least: float = -inf
    at_most: float = inf
    under: float = inf

    def met_by(self, value: float) -> bool:
        # 35% less 15% is a hair under 20% in floats.
        value = round(value, 9)
        return self.at_least <= value <= self.at_most and value < self.under

    def text(self, unit: str) -> str:
        signs = (("≥", self.at_least), ("≤", self.at_most), ("<", self.under))
        bounds = {sign: _number(bound, unit) for sign, bound in signs if not isinf(bound)}
        return ("–".join(bounds.values()) if len(bounds) > 1 else "".join(*bounds.items())) + unit


@frozen
class Figure:
    name: str
    value: float
    unit: str = ""
    target: Target | None = None
    count: int | None = None
    margin: float | None = None

    @property
    def missed(self) -> bool:
        return self.target is not None and not self.target.met_by(self.value)

    @property
    def value_text(self) -> str:
        margin = "" if self.margin is None else f"±{ceil(100 * self.margin)}"
        return _number(self.value, self.unit) + self.unit + margin

    @property
    def target_text(self) -> str:
        return self.target.text(self.unit) if self.target else ""

    @property
    def count_text(self) -> str:
        return "" if self.count is None else f"({self.count})"


@frozen
class Row:
    """Figures that the page shows side by side. A row with no `label` is of checks, shown only if missed."""

    label: str
    figures: tuple[Figure, ...]


Rows = Iterator[Row]


def row(label: str, *figures: Figure) -> Row:
    return Row(label, figures)


def checks(*figures: Figure) -> Row:
    return Row("", figures)


def share(name: str, points: Iterable[float], target: Target | None = None) -> Figure:
    """The margin reaches the farther end of Wilson's interval, which has a width even at 0% and 100%."""
    every = list(points)
    if not every:
        return Figure(name, nan, PERCENT, target, 0)
    value, count = fmean(every), len(every)
    pull = Z_95**2 / count
    middle = (value + pull / 2) / (1 + pull)
    half = Z_95 * sqrt((value * (1 - value) + pull / 4) / count) / (1 + pull)
    return Figure(name, value, PERCENT, target, count, half + abs(middle - value))


def lead(name: str, ahead: Figure, behind: Figure, target: Target) -> Figure:
    """How far one share is above another."""
    margin = hypot(ahead.margin or 0, behind.margin or 0)
    return evolve(ahead, name=name, value=ahead.value - behind.value, target=target, margin=margin)


def ratio(name: str, own: Sequence[float], other: Sequence[float], target: Target) -> Figure:
    """Of two players' totals over the same battles. The margin is by the delta method."""
    if not sum(other):
        return Figure(name, nan, PERCENT, target, len(own))
    value = sum(own) / sum(other)
    spread = pstdev(one - value * two for one, two in zip(own, other, strict=True))
    return Figure(name, value, PERCENT, target, len(own), Z_95 * spread / sqrt(len(own)) / fmean(other))


def percentile(values: Iterable[float], percent: int) -> float:
    ordered = sorted(values)
    return ordered[ceil(percent * len(ordered) / 100) - 1]
