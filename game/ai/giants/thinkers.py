"""The players that weigh up their options."""

from attrs import frozen

from game.ai.giants.judge import Judge
from game.engine.luck import Luck
from game.engine.rulebook import Choice, Plan
from game.rules.giants.deeds import ATTACKS
from game.rules.giants.state import State, Step


@frozen
class Thinker:
    """With the chance `slips` it takes any defence, or any attack in place of the best. It never wanders."""

    judge: Judge
    slips: float = 0.0

    def __call__(self, state: State, choice: Choice, luck: Luck) -> Plan:
        plans = [it.plan for it in self.judge.options(state, choice)]
        if self.slips and luck.fraction() < self.slips:
            if state.step is Step.DEFEND:
                return luck.pick(plans)
            if plans[0][-1].word in ATTACKS:
                return luck.pick([it for it in plans if it[-1].word in ATTACKS])
        return plans[0]
