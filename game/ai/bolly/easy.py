"""A beginner's slips, on top of a beginner's weights: a poorer target or card, and a forgotten dodge."""

from attrs import frozen

from game.ai.bolly.aims.duties import Guarded, duty_of
from game.ai.bolly.normal import Normal
from game.ai.bolly.options import target_moves
from game.ai.bolly.weighing import Weighed
from game.engine.rng import Rng
from game.engine.rulebook import PASS, Choice, Plan
from game.rules.bolly.cards import PUNCH
from game.rules.bolly.state import State, Step, Unit

# After this many quiet rounds it pays attention, so that slips never add up to a draw.
WAKES_UP = 2


@frozen
class Easy(Normal):
    """It never slips in how it moves or turns."""

    def __call__(self, state: State, choice: Choice, rng: Rng) -> Plan:
        weighed = self.weigh(state, choice)
        best = weighed[0].plan
        if choice.unit is None or choice.step not in (Step.DECLARE, Step.DODGE) or state.quiet >= WAKES_UP:
            return best
        unit = state.unit(choice.unit)
        # The friend that it has to guard is never careless.
        if isinstance(duty_of(state, unit), Guarded) or rng.fraction() >= self.weights.slips:
            return best
        if choice.step == Step.DODGE:
            return (PASS,)
        return rng.pick(_fair_attacks(state, unit, weighed, self.weights.punchy) or [best])


def _fair_attacks(state: State, unit: Unit, weighed: list[Weighed], punchy: bool) -> list[Plan]:
    """Any target and any card, but unless it is `punchy`, no punch when a card would do better."""
    blows = target_moves(state, unit)
    useful = [other.plan for other in weighed if other.plan[0] in blows and other.terms.total > 0]
    return [
        plan for plan in useful if punchy or blows[plan[0]].attack is not PUNCH or plan == weighed[0].plan
    ]
