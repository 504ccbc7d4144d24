"""Bolly's computer players."""

from attrs import frozen

from game.ai.bolly.easy import Easy
from game.ai.bolly.evaluator import Terms
from game.ai.bolly.hard import Hard
from game.ai.bolly.normal import Normal
from game.ai.bolly.reasons import BollyAdviser
from game.ai.bolly.rush import rush
from game.ai.bolly.weighing import Weighed
from game.ai.bolly.weights import HardWeights, Weights
from game.ai.bolly.wild.planner import Planner
from game.ai.bolly.wild.player import Wild
from game.ai.ladder import LADDER
from game.ai.players import Player, RulebookAi
from game.engine.rng import Rng
from game.engine.rulebook import Choice, Plan
from game.rules.bolly.state import State


@frozen
class Level:
    """One player for plain matches, and one for wild ones."""

    plain: Normal
    wild: Wild

    def _for(self, state: State) -> Normal | Wild:
        return self.wild if state.setup.wild else self.plain

    def __call__(self, state: State, choice: Choice, rng: Rng) -> Plan:
        return self._for(state)(state, choice, rng)

    def weigh(self, state: State, choice: Choice) -> list[Weighed]:
        return self._for(state).weigh(state, choice)

    def evaluate_plan(self, state: State, choice: Choice, plan: Plan) -> Terms:
        return self._for(state).evaluate_plan(state, choice, plan)


_EASY, _NORMAL = Easy(Weights()), Normal(Weights())
_LEVELS = {
    "easy": Level(_EASY, Wild(_EASY, positions=20, slips=0.7)),
    "normal": Level(_NORMAL, Wild(_NORMAL, positions=60)),
    # The search that `hard` has for mecha models no parts and no features.
    "hard": Level(Hard(HardWeights()), Planner(_NORMAL, positions=44, together=32)),
}
PLAYERS: dict[str, Player[State]] = {"rush": rush, **_LEVELS}
_RIVALS = {
    name: _LEVELS[level]
    for name, level in zip(LADDER, ("easy", "easy", "normal", "normal", "normal", "hard"), strict=True)
}
ADVISER = BollyAdviser(_LEVELS | _RIVALS)
AI = RulebookAi(PLAYERS, ADVISER, _RIVALS)
