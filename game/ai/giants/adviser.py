"""The hints of Giants, and the scores for a review."""

from functools import lru_cache

from game.ai.advice import Reason
from game.ai.giants.evaluator import Evaluator
from game.ai.giants.goals import end_of
from game.ai.giants.reasons import explain
from game.ai.giants.turn_plans import Option, TurnPlanner
from game.ai.giants.weights import HARD
from game.engine.rulebook import PASS, Choice, Plan
from game.rules.giants.moves import HABITS, PLACE
from game.rules.giants.state import State

# So that a slip of 1 SP is worth a word from the coach.
AN_SP = 0.3


@lru_cache(maxsize=4)
def _options(state: State, choice: Choice) -> list[Option]:
    return Evaluator(HARD).options(state, choice)


class GiantsAdviser:
    def scores(self, state: State, choice: Choice) -> list[tuple[Plan, float]]:
        return [(option.plan, AN_SP * option.score) for option in _options(state, choice)]

    def score(self, state: State, choice: Choice, plan: Plan) -> float:
        """A person may take any way to a hex, so a plan that is not listed is judged from where it ends."""
        if (known := dict(self.scores(state, choice)).get(plan)) is not None:
            return known
        last = PASS if self.unfinished(choice, plan) else plan[-1]
        return AN_SP * TurnPlanner(HARD, state, state.actor).stop(end_of(state.actor, plan), last)

    def reason(self, player: str, state: State, choice: Choice, plan: Plan) -> Reason:
        return tuple(explain(state, choice, plan))

    def unfinished(self, choice: Choice, plan: Plan) -> bool:
        return plan[-1] in HABITS or (plan[-1].at is not None and plan[-1].word != PLACE)
