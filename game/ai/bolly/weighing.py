"""Plans with the terms that they are scored by."""

from collections.abc import Mapping
from typing import NamedTuple

from game.ai.bolly.evaluator import Terms
from game.engine.rulebook import Plan

NO_TERMS = Terms(attack=0.0, danger=0.0, outlook=0.0, approach=0.0, retreat=0.0, footing=0.0)


class Weighed(NamedTuple):
    plan: Plan
    terms: Terms


def best_first(plans: Mapping[Plan, Terms]) -> list[Weighed]:
    """The earlier plan wins a tie."""
    return sorted((Weighed(*pair) for pair in plans.items()), key=lambda weighed: -weighed.terms.total)
