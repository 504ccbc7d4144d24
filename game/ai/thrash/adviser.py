"""Thrash's hints, and the scores for a review."""

from functools import lru_cache

from game.ai.advice import BEST_PLAYER, MOST_CLAUSES, Reason
from game.ai.thrash.evaluator import Evaluator, Option
from game.ai.thrash.reasons import explain
from game.ai.thrash.weights import HARD
from game.engine.rulebook import PASS, Choice, Move, Plan
from game.rules.thrash.actions import options
from game.rules.thrash.movement import after_height, after_route, route_of
from game.rules.thrash.moves import CLIMB, DIVE
from game.rules.thrash.state import State

# So that a slip of 3 health is worth a word from the coach.
A_HEALTH = 0.1
_HARD = Evaluator(HARD)


@lru_cache(maxsize=4)
def _options(state: State, choice: Choice) -> list[Option]:
    return _HARD.options(state, choice)


def _is_a_step(move: Move) -> bool:
    return move.at is not None or move in (CLIMB, DIVE)


def walked(state: State, plan: Plan) -> State:
    """After the plan's moves from hex to hex, climbs and dives, if every roll goes well."""
    for move in plan:
        if move.at:
            state = state.with_unit(after_route(state.actor, route_of(state, state.actor, move)))
        elif _is_a_step(move):
            state = state.with_unit(after_height(state.actor, move))
    return state


class ThrashAdviser:
    def scores(self, state: State, choice: Choice) -> list[tuple[Plan, float]]:
        return [(option.plan, A_HEALTH * option.score) for option in _options(state, choice)]

    def score(self, state: State, choice: Choice, plan: Plan) -> float:
        """A person may take any way to a hex, so a plan that is not listed is judged from where it ends."""
        if (known := dict(self.scores(state, choice)).get(plan)) is not None:
            return known
        there, last = walked(state, plan), PASS if _is_a_step(plan[-1]) else plan[-1]
        return A_HEALTH * _HARD.forced(there, last, options(there, there.actor))

    def reason(self, player: str, state: State, choice: Choice, plan: Plan) -> Reason:
        hard = player == BEST_PLAYER
        turn_plan = (
            next((option.turn_plan for option in _options(state, choice) if option.plan == plan), None)
            if hard
            else None
        )
        return tuple(explain(state, walked(state, plan), plan, turn_plan)[:MOST_CLAUSES])

    def unfinished(self, choice: Choice, plan: Plan) -> bool:
        return _is_a_step(plan[-1])
