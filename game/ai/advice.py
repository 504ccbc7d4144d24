"""What a rulebook's computer players can say about a plan: its score, and the reasons for it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from typing_extensions import TypeVar

from game.engine.rulebook import Choice, Plan, Position

BEST_PLAYER = "hard"
# In one reason.
MOST_CLAUSES = 2
Advised = TypeVar("Advised", bound=Position, default=Position, contravariant=True)


class Clause(NamedTuple):
    """Part of a reason. The skin has a sentence for each kind."""

    kind: str
    facts: Mapping[str, str | int]


Reason = tuple[Clause, ...]


def sayer(kinds: Mapping[str, Sequence[str]]) -> Callable[..., Clause]:
    """Makes a clause from its kind and its facts, in the order that `kinds` names them."""
    return lambda kind, *facts: Clause(kind, dict(zip(kinds[kind], facts, strict=True)))


def percent(chance: float) -> int:
    """Never 0 or 100 for something that may go either way."""
    return 100 if chance > 1 - 1e-9 else min(99, max(1, round(100 * chance)))


def chanced(kind: str, chance: float, estimated: bool, *facts: str) -> tuple[str | int, ...]:
    """A clause's kind and facts, with its chance last. An estimate is `KIND-about`, and is never sure."""
    if estimated:
        return f"{kind}-about", *facts, min(99, percent(chance))
    return kind, *facts, percent(chance)


class Adviser(Protocol[Advised]):
    def scores(self, state: Advised, choice: Choice) -> Sequence[tuple[Plan, float]]:
        """Every plan as `hard` sees it, with the one that it would play first."""

    def score(self, state: Advised, choice: Choice, plan: Plan) -> float: ...

    def reason(self, player: str, state: Advised, choice: Choice, plan: Plan) -> Reason:
        """What speaks for a plan, in the eyes of this computer player."""

    def unfinished(self, choice: Choice, plan: Plan) -> bool:
        """Whether more moves of the same decision may follow these."""
