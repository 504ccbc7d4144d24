"""`normal`: it weighs what it can do against what the enemy can do back."""

from attrs import frozen

from game.ai.bolly.blows import harm_of, threats, worth_of
from game.ai.bolly.judge import Judge
from game.ai.bolly.options import Blow, declared_attacks, react_strides, target_moves
from game.ai.bolly.switches.charge import charges, recoil_price
from game.ai.bolly.switches.cockpit import pilot_move, ways_out
from game.ai.bolly.weights import Weights
from game.engine.luck import Luck
from game.engine.rulebook import PASS, Choice, Move, Plan
from game.rules.bolly.attacks import open_attacks
from game.rules.bolly.cards import Effect
from game.rules.bolly.movement import routes
from game.rules.bolly.odds import odds_at
from game.rules.bolly.state import State, Step, Unit
from game.rules.bolly.switches.charge import CHARGE
from game.rules.bolly.switches.on_foot import GRAB


@frozen
class Normal:
    weights: Weights

    def __call__(self, state: State, choice: Choice, luck: Luck) -> Plan:
        if choice.unit is None:
            return (
                min(choice.options, key=lambda move: self._gain_by_waiting(state, state.unit(move.word))),
            )
        unit = state.unit(choice.unit)
        if choice.step == Step.MOVE:
            return self._move(state, unit, choice)
        if choice.step == Step.REACT:
            judge, strides = Judge(state, unit, self.weights), react_strides(unit)
            return (max(strides, key=lambda move: judge.stance(strides[move]).total),)
        return (
            self._declare(state, unit) if choice.step == Step.DECLARE else self._dodge(state, unit, choice),
        )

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

    def _move(self, state: State, unit: Unit, choice: Choice) -> Plan:
        if unit.on_foot:
            return (pilot_move(state, unit, choice, self.weights),)
        judge = Judge(state, unit, self.weights)
        best = max(routes(state, unit), key=lambda route: (judge.route(route).total, -route.cost))
        staying = judge.route(best)
        plans = {(*best.moves, PASS): staying}
        plans |= {(move,): it for move, it in ways_out(state, unit, choice, staying, self.weights).items()}
        return max(plans, key=lambda plan: plans[plan].total)

    def _declare(self, state: State, unit: Unit) -> Move:
        blows = target_moves(state, unit)

        def worth(move: Move) -> float:
            blow = blows[move]
            others = list(declared_attacks(state, blow.target).values())
            gain = worth_of(state, blow, self.weights, others)
            if blow.attack is CHARGE:
                gain -= recoil_price(state, unit, self.weights)
            elif blow.target.on_foot:
                if not blow.attack.physical and unit.at.distance(blow.target.at) == 1:
                    # A grab comes first, and would call the shot off.
                    gain *= 1 - odds_at(GRAB, 1).chance
            elif blow.attack.effect is Effect.SPIN:
                # Two spins cancel, and give the target its shot back.
                spins = sum(other.attack.effect is Effect.SPIN for other in others)
                gain += (-1 if spins % 2 else 1) * blow.odds.chance * self._best_shot(state, blow.target)
            return gain

        return max(blows, key=worth)

    def _best_shot(self, state: State, unit: Unit) -> float:
        shots = (Blow(*found) for found in open_attacks(state, unit) if not found[0].physical)
        return max((harm_of(state, shot, self.weights) for shot in shots), default=0.0)

    def _dodge(self, state: State, unit: Unit, choice: Choice) -> Move:
        """Dodges are kept for the enemies' heavier blows, and for any that could be the last."""
        coming = declared_attacks(state, unit)
        harms = {
            move: harm_of(state, coming[move.target], self.weights) for move in choice.options if move.target
        }
        worst = max(harms, key=harms.__getitem__)
        heaviest = max(
            threat.worth
            for enemy in state.enemies_of(unit)
            for threat in threats(state, enemy, unit, self.weights, state.round + 1)
        )
        deadly = sum(max(blow.odds.damage) for blow in coming.values()) >= unit.hp
        enough = self.weights.dodge_at * heaviest / self.weights.dodgeable
        return worst if deadly or harms[worst] >= enough else PASS
