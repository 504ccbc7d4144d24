"""Players and an adviser for any rulebook that can score each option by named terms."""

from collections.abc import Callable, Mapping
from math import fsum
from typing import Generic, NamedTuple

from attrs import frozen

from game.ai.advice import BEST_PLAYER, MOST_CLAUSES, Clause, Reason
from game.engine.rng import Rng
from game.engine.rulebook import Choice, Move, Plan, State

Terms = Mapping[str, float]
# Scores every option of a choice.
Scorer = Callable[[State, Choice], Mapping[Move, Terms]]
# Puts a move into clauses, given the player and the terms that decided it, weightiest first.
Explainer = Callable[[str, State, Choice, Move, list[str]], list[Clause]]

# A term that lifts a move by less than this part of the top term's lift did not decide it.
MINOR = 0.15
# Scores that differ only in later digits are a tie.
_DIGITS = 9


class Scored(NamedTuple):
    move: Move
    score: float


def ranked(scores: Mapping[Move, Terms]) -> list[Scored]:
    """Best first. The earlier move wins a tie."""
    totals = (Scored(move, round(fsum(terms.values()), _DIGITS)) for move, terms in scores.items())
    return sorted(totals, key=lambda scored: -scored.score)


def deciding(terms: Terms, field: list[Terms]) -> list[str]:
    """The terms that lift a move furthest above the average of the field."""
    names = dict.fromkeys(name for other in (terms, *field) for name in other)
    lifts = {
        name: terms.get(name, 0.0) - fsum(other.get(name, 0.0) for other in field) / len(field)
        for name in names
    }
    least = max(1e-9, MINOR * max(lifts.values(), default=0.0))
    return sorted((name for name in lifts if lifts[name] > least), key=lambda name: -lifts[name])


@frozen
class Best(Generic[State]):
    """A player that takes the option with the highest score."""

    scorer: Scorer[State]

    def __call__(self, state: State, choice: Choice, rng: Rng) -> Plan:
        return (ranked(self.scorer(state, choice))[0].move,)


@frozen
class Slipping(Generic[State]):
    """A beginner. With this `chance` it settles for a poorer option, but only one that scores above 0."""

    scorer: Scorer[State]
    chance: float

    def __call__(self, state: State, choice: Choice, rng: Rng) -> Plan:
        best, *others = ranked(self.scorer(state, choice))
        poorer = [scored for scored in others if 0 < scored.score < best.score]
        return ((rng.pick(poorer) if poorer and rng.fraction() < self.chance else best).move,)


@frozen
class ScoringAdviser(Generic[State]):
    """`scorers` has one for each computer player but `random`."""

    scorers: Mapping[str, Scorer[State]]
    explain: Explainer[State]

    def scores(self, state: State, choice: Choice) -> list[tuple[Plan, float]]:
        return [((move,), score) for move, score in ranked(self.scorers[BEST_PLAYER](state, choice))]

    def score(self, state: State, choice: Choice, plan: Plan) -> float:
        return dict(self.scores(state, choice))[plan[:1]]

    def reason(self, player: str, state: State, choice: Choice, plan: Plan) -> Reason:
        scores = self.scorers[player](state, choice)
        terms = deciding(scores[plan[0]], list(scores.values()))
        return tuple(self.explain(player, state, choice, plan[0], terms)[:MOST_CLAUSES])

    def unfinished(self, choice: Choice, plan: Plan) -> bool:
        return False
