"""The players that plan a whole turn."""

from attrs import frozen

from game.ai.thrash.judge import Judge, Option
from game.engine.luck import Luck
from game.engine.rulebook import PASS, Choice, Plan
from game.rules.thrash.state import State, Step

FORGETS, SLIPS = 0.5, 0.5


@frozen
class Thinker:
    judge: Judge

    def __call__(self, state: State, choice: Choice, luck: Luck) -> Plan:
        return self.judge.options(state, choice)[0].plan


@frozen
class Beginner:
    """It often forgets to react, or settles for a poorer attack. It never wanders off."""

    judge: Judge

    def __call__(self, state: State, choice: Choice, luck: Luck) -> Plan:
        if state.step is Step.REACT and luck.fraction() < FORGETS:
            return (PASS,)
        best, *others = self.judge.options(state, choice)
        poorer = [it for it in others if _attacks(it)]
        return (luck.pick(poorer) if _attacks(best) and poorer and luck.fraction() < SLIPS else best).plan


def _attacks(option: Option) -> bool:
    return option.plan[-1].target is not None
