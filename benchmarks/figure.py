"""One line of a benchmark: the figure, its target, and whether that was met."""

from attrs import frozen


@frozen
class Figure:
    """`shown` is the format of the value and of its target, such as `{:.1%}`."""

    name: str
    value: float
    shown: str
    at_least: float | None = None
    under: float | None = None
    note: str = ""
    at_most: float | None = None

    @property
    def missed(self) -> bool:
        too_low = self.at_least is not None and self.value < self.at_least
        too_high = self.at_most is not None and self.value > self.at_most
        return too_low or too_high or (self.under is not None and self.value >= self.under)

    def __str__(self) -> str:
        bounds = (("at least", self.at_least), ("at most", self.at_most), ("under", self.under))
        target = ", ".join(
            f"{word} {self.shown.format(bound)}" for word, bound in bounds if bound is not None
        )
        verdict = f"target {target}: {'MISSED' if self.missed else 'met'}" if target else ""
        return f"{self.name:<52}{self.shown.format(self.value):>9} {self.note:<8}{verdict}".rstrip()
