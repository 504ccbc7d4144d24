"""`hard`: it searches through the replies, the reacts and the dice."""

from attrs import evolve, frozen

from game.ai.bolly.aims.foresight import thrifty
from game.ai.bolly.attack_worth import worth_of
from game.ai.bolly.evaluator import Evaluator, Terms, nearest_foes
from game.ai.bolly.normal import Normal
from game.ai.bolly.options import target_moves
from game.ai.bolly.weighing import NO_TERMS
from game.ai.bolly.weights import HardWeights, Weights
from game.engine.rulebook import Move
from game.rules.bolly.optional.charge import CHARGE
from game.rules.bolly.state import State, Unit


@frozen
class Hard(Normal):
    """The search is imported where it is used, since numpy would hold up the title screen."""

    weights: HardWeights

    def _evaluator(self, state: State, unit: Unit) -> Evaluator:
        from game.ai.bolly.search.endgame import Endgame
        from game.ai.bolly.search.evaluator import SearchingEvaluator

        if any(foe.on_foot for foe in nearest_foes(state, unit)):
            # The search knows only mecha.
            return Evaluator(state, unit, Weights())
        weights, hurry = self.weights, self.weights.hurry
        if Endgame.is_on(state):
            weights = evolve(weights, approach=hurry * weights.approach, retreat=hurry * weights.retreat)
            return SearchingEvaluator(state, unit, weights)
        if len(nearest_foes(state, unit)) > 1:
            weights = evolve(weights, danger=weights.team_danger, keen=weights.team_keen)
        return SearchingEvaluator(state, unit, thrifty(state, unit, weights))

    def _gain_by_waiting(self, state: State, unit: Unit) -> float:
        from game.ai.bolly.search.evaluator import gain_by_waiting

        searched = gain_by_waiting(state, unit, nearest_foes(state, unit)[:2], self.weights)
        return super()._gain_by_waiting(state, unit) + self.weights.wait * searched

    def _attacks(self, state: State, unit: Unit) -> dict[Move, Terms]:
        from game.ai.bolly.search.endgame import Endgame

        blows = target_moves(state, unit)
        if not Endgame.is_on(state) or any(blow.attack is CHARGE for blow in blows.values()):
            return super()._attacks(state, unit)
        endgame = Endgame(state, unit, state.enemies_of(unit)[0], self.weights)
        idle = endgame.attacking(None)
        # The harder blow wins a tie.
        moves = sorted(blows, key=lambda move: -worth_of(state, blows[move], self.weights))
        gains = {move: endgame.attacking(blows[move].attack) - idle for move in moves}
        return {move: NO_TERMS._replace(attack=self.weights.win * gain) for move, gain in gains.items()}
