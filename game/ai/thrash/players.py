"""The players that plan a whole turn."""

from attrs import frozen

from game.ai.thrash.evaluator import Evaluator, Option
from game.engine.rng import Rng
from game.engine.rulebook import PASS, Choice, Plan
from game.rules.thrash.state import State, Step

FORGETS, SLIPS = 0.5, 0.5


@frozen
class PlanningPlayer:
    evaluator: Evaluator

    def __call__(self, state: State, choice: Choice, rng: Rng) -> Plan:
        return self.evaluator.options(state, choice, most_turns=1)[0].plan


@frozen
class Beginner:
    """It often forgets to react, or settles for a poorer attack. It never wanders off."""

    evaluator: Evaluator

    def __call__(self, state: State, choice: Choice, rng: Rng) -> Plan:
        if state.step is Step.REACT and rng.fraction() < FORGETS:
            return (PASS,)
        best, *others = self.evaluator.options(state, choice)
        # Each other attack once, and by the best way to make it.
        ways = {option.plan[-1]: option for option in reversed(others) if _attacks(option)}
        poorer = [option for attack, option in ways.items() if attack != best.plan[-1]]
        return (rng.pick(poorer) if _attacks(best) and poorer and rng.fraction() < SLIPS else best).plan


def _attacks(option: Option) -> bool:
    return option.plan[-1].target is not None
