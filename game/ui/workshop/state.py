"""The design being built: changes to it, undoing them, and what it costs."""

from collections.abc import Sequence
from typing import Any

from game.engine.data import Data
from game.engine.design import rated
from game.storage.designs import workshop_of

# The keys and list positions that lead to a value.
Place = tuple[str | int, ...]


def changed(design: Data, place: Place, value: object) -> Data:
    """A value of None takes the key or the list's item away. Missing tables on the way are made."""
    whole = design.thawed()
    table: Any = whole
    for key in place[:-1]:
        table = table.setdefault(key, {}) if isinstance(key, str) else table[key]
    if value is not None:
        table[place[-1]] = value
    elif isinstance(place[-1], int) or place[-1] in table:
        del table[place[-1]]
    return Data(whole)


class DesignState:
    def __init__(
        self, rulebook: str, design: Data, budget: int | None = None, rules: Sequence[str] = ()
    ) -> None:
        self.rulebook, self.workshop, self.budget, self.rules = rulebook, workshop_of(rulebook), budget, rules
        self.take_up(design)

    def take_up(self, design: Data) -> None:
        self.saved: Data | None = design
        self._before: list[Data] = []
        self._show(design)

    def _show(self, design: Data) -> None:
        self.design = design
        self.appraisal = rated(self.workshop, design, self.rules, self.budget)

    @property
    def name(self) -> str:
        return str(self.design.get("name", ""))

    @property
    def unsaved(self) -> bool:
        return self.design != self.saved

    def put(self, place: Place, value: object) -> None:
        if (design := changed(self.design, place, value)) != self.design:
            self._before.append(self.design)
            self._show(design)

    def use_rules(self, rules: Sequence[str]) -> None:
        self.rules = rules
        self._show(self.design)

    def undo(self) -> None:
        if self._before:
            self._show(self._before.pop())
