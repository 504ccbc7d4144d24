"""Bolly's computer players."""

from attrs import frozen

from game.ai.bolly.easy import Easy
from game.ai.bolly.evaluator import Terms
from game.ai.bolly.hard import Hard
from game.ai.bolly.normal import Normal
from game.ai.bolly.reasons import BollyAdviser
from game.ai.bolly.rivals import ON_THE_LADDER, SHARP
from game.ai.bolly.rush import rush
from game.ai.bolly.weighing import Weighed
from game.ai.bolly.weights import EASY, HardWeights, Weights
from game.ai.bolly.wild.planner import Planner
from game.ai.bolly.wild.player import Wild
from game.ai.ladder import sharp
from game.ai.players import Player, RulebookAi
from game.engine.rng import Rng
from game.engine.rulebook import Choice, Plan
from game.rules.bolly.state import State


@frozen
class Level:
    """One player for plain matches, and one for wild ones."""

    plain: Normal
    wild: Wild

    @property
    def weights(self) -> Weights:
        return self.plain.weights

    def _for(self, state: State) -> Normal | Wild:
        return self.wild if state.setup.wild else self.plain

    def __call__(self, state: State, choice: Choice, rng: Rng) -> Plan:
        return self._for(state)(state, choice, rng)

    def weigh(self, state: State, choice: Choice) -> list[Weighed]:
        return self._for(state).weigh(state, choice)

    def evaluate_plan(self, state: State, choice: Choice, plan: Plan) -> Terms:
        return self._for(state).evaluate_plan(state, choice, plan)


def player_with(weights: Weights) -> Level:
    if weights.slips:
        return Level(Easy(weights), Wild(Normal(weights), positions=20))
    return Level(Normal(weights), Wild(Normal(weights), positions=60))


# The search that `hard` has for mecha models no parts and no features.
_HARD = Level(Hard(HardWeights()), Planner(Normal(Weights()), positions=44, together=32))
_LEVELS = {"easy": player_with(EASY), "normal": player_with(Weights()), "hard": _HARD}
_RIVALS = {
    **{name: player_with(weights) for name, weights in ON_THE_LADDER.items()},
    "baron": _HARD,
    **{sharp(name): player_with(weights) for name, weights in SHARP.items()},
    sharp("baron"): _HARD,
}
PLAYERS: dict[str, Player[State]] = {"rush": rush, **_LEVELS}
ADVISER = BollyAdviser(_LEVELS | _RIVALS)
AI = RulebookAi(PLAYERS, ADVISER, _RIVALS)
