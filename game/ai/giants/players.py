"""The players that weigh up their options."""

from attrs import frozen

from game.ai.giants.evaluator import Evaluator
from game.engine.rng import Rng
from game.engine.rulebook import Choice, Plan
from game.rules.giants.action_table import ATTACKS
from game.rules.giants.state import State, Step


@frozen
class PlanningPlayer:
    """With the chance `slips` it takes any defence, or any attack in place of the best. It never wanders."""

    evaluator: Evaluator
    slips: float = 0.0

    def __call__(self, state: State, choice: Choice, rng: Rng) -> Plan:
        plans = [option.plan for option in self.evaluator.options(state, choice)]
        if self.slips and rng.fraction() < self.slips:
            if state.step is Step.DEFEND:
                return rng.pick(plans)
            if plans[0][-1].word in ATTACKS:
                return rng.pick([plan for plan in plans if plan[-1].word in ATTACKS])
        return plans[0]
