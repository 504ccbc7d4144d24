"""Optional rules that take any whole number, such as `points=67`."""

from collections.abc import Iterable
from typing import NamedTuple


class NumberSetting(NamedTuple):
    """`usual` holds when the rule is off. A form goes up and down by `step`."""

    name: str
    about: str
    usual: int
    least: int
    most: int
    step: int = 1

    def rule(self, number: int) -> str:
        return f"{self.name}={number}"

    def value(self, rules: Iterable[str]) -> int:
        named = (rule.partition("=") for rule in rules)
        return next((int(value) for name, _, value in named if name == self.name), self.usual)

    def stepped(self, rules: Iterable[str], by: int) -> int:
        """The next multiple of `step`, up or down."""
        now = self.value(rules)
        steps = now // self.step + 1 if by > 0 else (now - 1) // self.step
        return max(self.least, min(self.most, steps * self.step))
