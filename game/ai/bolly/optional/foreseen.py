"""on-foot: what enemy pilots who have yet to move may well do this round."""

from collections.abc import Callable

from attrs import evolve

from game.ai.bolly.effects import blast_chance
from game.ai.bolly.evaluator import Evaluator, Terms
from game.ai.bolly.optional.on_foot import boardings
from game.ai.bolly.optional.raid import quarry_of
from game.rules.bolly.movement import Route
from game.rules.bolly.optional.on_foot import CLIMB_OUT, OnFoot
from game.rules.bolly.state import State, Stride, Unit
from game.rules.bolly.steps.moving import still_to_move

# One step out of its mecha, and a grab.
PILOTS_REACH = 2


def _may_climb_out(state: State, mecha: Unit) -> bool:
    if blast_chance(state, mecha):
        return True
    quarry = quarry_of(state, mecha)
    return quarry is not None and quarry.at.distance(mecha.at) <= PILOTS_REACH


def _after_its_move(state: State, enemy: Unit) -> State:
    moves = OnFoot().moves(state, enemy)
    if aboard := boardings(moves):
        soundest = max(aboard, key=lambda move: state.unit(move.target or "").hp)
        return OnFoot().make_move(state, enemy, soundest, [])
    if moves and moves[0].word == CLIMB_OUT and _may_climb_out(state, enemy):
        after = OnFoot().make_move(state, enemy, moves[0], [])
        # Which way it steps is still open, so the pilot is left on the mecha's hex with its move to come.
        pilot = after.unit(after.order[-1]).moved(at=enemy.at)
        return evolve(after.with_unit(pilot), order=(*state.order, enemy.letter))
    return state


def foreseen(state: State, unit: Unit) -> State:
    """The position with those pilots out of doomed mecha, and in the empty ones that they stand beside."""
    if OnFoot.name in state.setup.rules:
        for enemy in still_to_move(state):
            if state.setup.enemies(unit.side, enemy.side):
                state = _after_its_move(state, enemy)
    return state


class Wary:
    """Fears what those pilots may do, but never counts on it: a doomed mecha often stays for a last blow."""

    def __init__(self, state: State, unit: Unit, evaluator_for: Callable[[State], Evaluator]) -> None:
        after = foreseen(state, unit)
        self._now, self._after = evaluator_for(state), None if after is state else evaluator_for(after)

    def stance(self, stride: Stride) -> Terms:
        return self._fearing(self._now.stance(stride), stride)

    def route(self, route: Route) -> Terms:
        return self._fearing(self._now.route(route), route.end)

    def _fearing(self, terms: Terms, end: Stride) -> Terms:
        if self._after is None:
            return terms
        return terms._replace(danger=min(terms.danger, self._after.stance(end).danger))
