"""`normal`: it weighs what it can do against what the enemy can do back."""

from attrs import frozen

from game.ai.bolly.aims.stakes import WIN, is_named
from game.ai.bolly.attack_worth import harm_of, threats, worth_of
from game.ai.bolly.effects import Model, model_of
from game.ai.bolly.evaluator import Evaluator, Terms
from game.ai.bolly.optional.charge import charges, recoil_price
from game.ai.bolly.optional.foreseen import Wary
from game.ai.bolly.optional.pilots import pilot_moves, ways_out
from game.ai.bolly.options import Blow, declared_attacks, react_strides, target_moves
from game.ai.bolly.style import Style
from game.ai.bolly.weighing import NO_TERMS, Weighed, best_first
from game.ai.bolly.weights import Weights
from game.engine.rng import Rng
from game.engine.rulebook import PASS, Choice, Move, Plan
from game.rules.bolly.attacks import open_attacks
from game.rules.bolly.movement import route_of, routes
from game.rules.bolly.odds import odds_at
from game.rules.bolly.optional.charge import CHARGE
from game.rules.bolly.optional.on_foot import GRAB
from game.rules.bolly.state import State, Step, Unit


@frozen
class Normal:
    weights: Weights

    def __call__(self, state: State, choice: Choice, rng: Rng) -> Plan:
        return self.weigh(state, choice)[0].plan

    def weigh(self, state: State, choice: Choice) -> list[Weighed]:
        """The plans that it thinks about, best first."""
        if choice.unit is None:
            gains = {move: self._gain_by_waiting(state, state.unit(move.word)) for move in choice.options}
            return best_first({(move,): NO_TERMS._replace(attack=-gain) for move, gain in gains.items()})
        unit = state.unit(choice.unit)
        if choice.step == Step.MOVE:
            return best_first(self._moves(state, unit, choice))
        if choice.step == Step.REACT:
            evaluator = self._wary(state, unit)
            terms = {move: evaluator.stance(stride) for move, stride in react_strides(unit).items()}
        elif choice.step == Step.DECLARE:
            terms = self._attacks(state, unit)
            if is_named(state, unit):
                # A thief leaves its own mecha empty.
                thefts = (
                    move
                    for move, blow in target_moves(state, unit).items()
                    if model_of(blow.attack) is Model.STEALS
                )
                terms |= dict.fromkeys(thefts, NO_TERMS._replace(aim=-WIN))
        else:
            terms = self._dodges(state, unit, choice)
        return best_first({(move,): other for move, other in terms.items()})

    def evaluate_plan(self, state: State, choice: Choice, plan: Plan) -> Terms:
        """Any plan, such as a person's. One that it would not think about is scored as its worst."""
        weighed = self.weigh(state, choice)
        if known := next((other for other in weighed if other.plan == plan), None):
            return known.terms
        if choice.unit and choice.step == Step.MOVE and not (unit := state.unit(choice.unit)).on_foot:
            return self._wary(state, unit).route(route_of(state, unit, plan))
        return weighed[-1].terms

    def _wary(self, state: State, unit: Unit) -> Wary:
        return Wary(state, unit, lambda case: self._evaluator(case, unit))

    def _evaluator(self, state: State, unit: Unit) -> Evaluator:
        return Evaluator(state, unit, self.weights)

    def _gain_by_waiting(self, state: State, unit: Unit) -> float:
        """A mecha does well to wait if its best target has yet to move, and to go if it has."""
        best = {True: 0.0, False: 0.0}
        for enemy in state.enemies_of(unit):
            moved = (enemy.riding or enemy.letter) in state.order
            closest = unit.at.distance(enemy.at) - unit.full_mp - (0 if moved else enemy.full_mp)
            table = threats(state, unit, enemy, self.weights, state.round)[max(0, closest) :]
            if closest <= 1:
                table += tuple(charges(state, unit, enemy, self.weights).values())[: unit.full_mp]
            best[moved] = max([best[moved], *(threat.worth for threat in table)])
        return best[False] - best[True]

    def _moves(self, state: State, unit: Unit, choice: Choice) -> dict[Plan, Terms]:
        if unit.on_foot:
            return {(move,): terms for move, terms in pilot_moves(state, unit, choice, self.weights).items()}
        evaluator = self._wary(state, unit)
        shortest_first = sorted(routes(state, unit), key=lambda route: route.cost)
        plans = {(*route.moves, PASS): evaluator.route(route) for route in shortest_first}
        staying = max(plans.values(), key=lambda terms: terms.total)
        return plans | {
            (move,): terms for move, terms in ways_out(state, unit, choice, staying, self.weights).items()
        }

    def _attacks(self, state: State, unit: Unit) -> dict[Move, Terms]:
        blows, style = target_moves(state, unit), Style(state, unit, self.weights)

        def worth(move: Move) -> float:
            blow = blows[move]
            others = list(declared_attacks(state, blow.target).values())
            gain = worth_of(state, blow, self.weights, others) * style.liking(blow.target)
            if blow.attack is CHARGE:
                gain -= recoil_price(state, unit, self.weights)
            elif blow.target.on_foot:
                if not blow.attack.physical and unit.at.distance(blow.target.at) == 1:
                    # A grab comes first, and would call the shot off.
                    gain *= 1 - odds_at(GRAB, 1).chance
            elif model_of(blow.attack) is Model.SPINS:
                # Two spins cancel, and give the target its shot back.
                spins = sum(model_of(other.attack) is Model.SPINS for other in others)
                gain += (-1 if spins % 2 else 1) * blow.odds.chance * self._best_shot(state, blow.target)
            return gain

        return {move: NO_TERMS._replace(attack=worth(move)) for move in blows}

    def _best_shot(self, state: State, unit: Unit) -> float:
        shots = (Blow(*found) for found in open_attacks(state, unit) if not found[0].physical)
        return max((harm_of(state, shot, self.weights) for shot in shots), default=0.0)

    def _dodges(self, state: State, unit: Unit, choice: Choice) -> dict[Move, Terms]:
        """Dodges are kept for the enemies' heavier blows, and for any that could be the last."""
        coming = declared_attacks(state, unit)
        harms = {
            move: harm_of(state, coming[move.target], self.weights) for move in choice.options if move.target
        }
        heaviest = max(
            threat.worth
            for enemy in state.enemies_of(unit)
            for threat in threats(state, enemy, unit, self.weights, state.round + 1)
        )
        deadly = sum(max(blow.odds.damage) for blow in coming.values()) >= unit.hp
        enough = self.weights.dodge_at * heaviest / self.weights.dodgeable
        kept = NO_TERMS._replace(outlook=-1.0 if deadly else enough)
        return {**{move: NO_TERMS._replace(danger=harm) for move, harm in harms.items()}, PASS: kept}
