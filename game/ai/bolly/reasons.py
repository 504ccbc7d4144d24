"""Why a plan is good: the terms that lift it furthest above the others, put as facts from the rulebook."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from game.ai.advice import BEST_PLAYER, MOST_CLAUSES, Clause, Reason
from game.ai.bolly.aims.stakes import is_named
from game.ai.bolly.evaluator import Terms
from game.ai.bolly.options import declared_attacks, target_moves
from game.ai.bolly.reasons_for_moves import MoveReasons
from game.ai.bolly.weighing import Weighed
from game.ai.bolly.weights import Weights
from game.ai.bolly.wild.reasons import wild_reason
from game.ai.scoring import deciding
from game.engine.rulebook import PASS, Choice, Move, Plan
from game.rules.bolly.state import State, Step, Unit
from game.rules.bolly.steps.declaring import can_dodge


class Weigher(Protocol):
    @property
    def weights(self) -> Weights: ...

    def weigh(self, state: State, choice: Choice) -> list[Weighed]: ...

    def evaluate_plan(self, state: State, choice: Choice, plan: Plan) -> Terms: ...


def deciding_terms(terms: Terms, others: Sequence[Weighed]) -> list[str]:
    return deciding(terms._asdict(), [other.terms._asdict() for other in others])


class BollyAdviser:
    def __init__(self, weighers: Mapping[str, Weigher]) -> None:
        self._weighers = weighers

    def scores(self, state: State, choice: Choice) -> list[tuple[Plan, float]]:
        return [
            (weighed.plan, weighed.terms.total)
            for weighed in self._weighers[BEST_PLAYER].weigh(state, choice)
        ]

    def score(self, state: State, choice: Choice, plan: Plan) -> float:
        return self._weighers[BEST_PLAYER].evaluate_plan(state, choice, plan).total

    def unfinished(self, choice: Choice, plan: Plan) -> bool:
        return choice.step == Step.MOVE and plan[-1] != PASS

    def reason(self, player: str, state: State, choice: Choice, plan: Plan) -> Reason:
        if choice.unit is None:
            return (Clause("goes-first", {"unit": plan[0].word}),)
        unit = state.unit(choice.unit)
        thought_out = player in self._weighers or choice.step == Step.DECLARE
        if state.setup.wild and thought_out and choice.step != Step.DODGE:
            return wild_reason(state, unit, plan)
        if choice.step == Step.DECLARE:
            return _to_attack(state, unit, plan[0])
        if choice.step == Step.DODGE:
            return _to_dodge(state, unit, choice, plan[0])
        if player not in self._weighers:
            return (Clause("rushes", {"unit": unit.letter}),)
        weigher = self._weighers[player]
        others, terms = weigher.weigh(state, choice), weigher.evaluate_plan(state, choice, plan)
        reasons = MoveReasons(state, unit, plan, [weighed.plan for weighed in others], weigher.weights.habit)
        clauses = [clause for term in deciding_terms(terms, others) if (clause := reasons.clause(term))]
        return tuple(clauses[:MOST_CLAUSES]) or (reasons.nothing_much(),)


def _to_attack(state: State, unit: Unit, move: Move) -> Reason:
    if move == PASS:
        return (Clause("holds-fire", {"unit": unit.letter}),)
    attack, target, odds = target_moves(state, unit)[move]
    most = max(odds.damage)
    facts: dict[str, str | int] = {"unit": unit.letter, "card": attack.name, "target": target.letter}
    facts |= {"needs": odds.needs, "most": most, "hp": target.hp}
    if not most:
        return (Clause(f"tries-{attack.effect}", facts),)
    sure = "dodgeable-shot" if can_dodge(target) else "sure-shot"
    shot = Clause("shot" if odds.needs > 1 else sure, facts)
    if is_named(state, target):
        return shot, Clause("the-one-to-beat", facts)
    ending = Clause("finishes" if target.hp < target.full_hp else "could-finish", facts)
    return (shot, ending) if most >= target.hp else (shot,)


def _to_dodge(state: State, unit: Unit, choice: Choice, move: Move) -> Reason:
    coming = declared_attacks(state, unit)
    dodgeable = [option.target for option in choice.options if option.target]
    enemy = move.target or max(dodgeable, key=lambda letter: coming[letter].odds.expected)
    attack, _, odds = coming[enemy]
    facts: dict[str, str | int] = {"unit": unit.letter, "enemy": enemy, "card": attack.name}
    facts |= {"most": max(odds.damage), "hp": unit.hp, "needs": odds.needs}
    if move == PASS:
        return (Clause("saves-dodge" if any(odds.damage) else "risks-it", facts),)
    return (Clause("dodges" if any(odds.damage) else "dodges-trick", facts),)
