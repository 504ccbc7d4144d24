"""`easy`: it comes forward and uses its cards, but makes a beginner's mistakes."""

from attrs import evolve

from game.ai.bolly.aims.duties import Guarded, duty_of
from game.ai.bolly.normal import Normal
from game.ai.bolly.options import target_moves
from game.ai.bolly.weighing import Weighed
from game.ai.bolly.weights import Weights
from game.engine.rng import Rng
from game.engine.rulebook import PASS, Choice, Plan
from game.hexes.coords import Hex
from game.rules.bolly.cards import PUNCH
from game.rules.bolly.movement import route_of
from game.rules.bolly.state import State, Step, Unit

# How often it slips at each step, when it has no friend left.
SLIPS = {Step.MOVE: 0.9, Step.REACT: 0.6, Step.DECLARE: 0.5, Step.DODGE: 0.5}
# Slips add up in a team, so there each mecha makes this part as many.
IN_A_TEAM = 0.7
# After this many quiet rounds it pays attention, so that slips never add up to a draw.
WAKES_UP = 2
# It never forgets the aim: a slip costs it this much at most, in HP.
AIM_SLIP = 1.0


class Easy(Normal):
    def __init__(self, weights: Weights) -> None:
        # It never asks what comes back, and spends a dodge on the first attack that comes.
        super().__init__(evolve(weights, danger=0.0, outlook=0.0, footing=0.0, dodge_at=0.0))

    def __call__(self, state: State, choice: Choice, rng: Rng) -> Plan:
        weighed = self.weigh(state, choice)
        best = weighed[0].plan
        if choice.unit is None or state.quiet >= WAKES_UP:
            return best
        unit = state.unit(choice.unit)
        # The friend that it has to guard is never careless.
        if isinstance(duty_of(state, unit), Guarded):
            return best
        friends = any(
            other.active and other.side == unit.side and other.letter != unit.letter for other in state.units
        )
        if rng.fraction() >= SLIPS[Step(choice.step)] * (IN_A_TEAM if friends else 1):
            return best
        return rng.pick(_fair_plans(state, choice, unit, weighed) or [best])


def _fair_plans(state: State, choice: Choice, unit: Unit, weighed: list[Weighed]) -> list[Plan]:
    """Those that a beginner might choose."""
    if choice.step == Step.DECLARE:
        return _fair_attacks(state, unit, weighed)
    if choice.step == Step.MOVE:
        best = weighed[0]
        # It never dawdles on the way to the fight.
        if unit.on_foot or best.plan[-1] != PASS or best.terms.attack <= 0:
            return []
        # It stops short, or settles for a long shot.
        moves = _fair_moves(state, unit, weighed)
        keeping = {other.plan for other in weighed if other.terms.aim >= best.terms.aim - AIM_SLIP}
        moves = [plan for plan in moves if plan in keeping]
        return moves[len(moves) * 3 // 4 :]
    # It forgets its free turn, or its dodge.
    return [(PASS,)]


def _fair_attacks(state: State, unit: Unit, weighed: list[Weighed]) -> list[Plan]:
    """Any target and any card, but no punch when a card would do better."""
    blows = target_moves(state, unit)
    useful = [other.plan for other in weighed if other.plan[0] in blows and other.terms.total > 0]
    return [plan for plan in useful if blows[plan[0]].attack is not PUNCH or plan == weighed[0].plan]


def _fair_moves(state: State, unit: Unit, weighed: list[Weighed]) -> list[Plan]:
    """To any hex with an attack. If it has none where it stands, then also to any hex that is on the way."""
    best_to: dict[Hex, Weighed] = {}
    for other in weighed:
        if other.plan[-1] == PASS:
            best_to.setdefault(route_of(state, unit, other.plan).end.at, other)
    here = best_to[unit.at].terms
    return [
        weighed.plan
        for weighed in best_to.values()
        if weighed.terms.attack > 0 or (here.attack <= 0 and weighed.terms.approach > here.approach)
    ]
