"""A round's moves, reacts and attacks ask about the same positions over and over."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from game.engine.setup import Setup
from game.rules.bolly.state import State

Value = TypeVar("Value")


class RoundMemo(Generic[Value]):
    """Forgets everything when it is asked about another battle, round or side."""

    def __init__(self) -> None:
        self._latest: tuple[Setup | None, int, int, dict[Hashable, Value]] = None, 0, 0, {}

    def known(self, state: State, side: int) -> dict[Hashable, Value]:
        setup, round, whose, known = self._latest
        if not (setup is state.setup and round == state.round and whose == side):
            self._latest = state.setup, state.round, side, (known := {})
        return known
