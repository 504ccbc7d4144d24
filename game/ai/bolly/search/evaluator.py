"""`hard`'s score for a stance: `normal`'s terms, with the fighting ones found by search."""

from collections.abc import Sequence
from math import fsum

import numpy as np

from game.ai.bolly.aims.foresight import farsighted_duty
from game.ai.bolly.attack_worth import worth_of
from game.ai.bolly.duel import Exchange
from game.ai.bolly.evaluator import Evaluator, caution
from game.ai.bolly.optional.charge import ways
from game.ai.bolly.options import Blow, react_strides
from game.ai.bolly.search import open_ground
from game.ai.bolly.search.endgame import Endgame
from game.ai.bolly.search.prospects import prospects
from game.ai.bolly.search.replies import ReplySearch
from game.ai.bolly.weights import HardWeights
from game.rules.bolly.attacks import open_attacks
from game.rules.bolly.state import State, Step, Stride, Unit
from game.rules.bolly.threats import may_react, with_reacts

# Quiet rounds that leave an endgame's caution whole, since there a miss or two is no sign of stalling.
GRACE = 2


def planned_attacks(state: State, unit: Unit, weights: HardWeights) -> list[Blow]:
    """The best attack of each friend that has moved, on an enemy that has."""
    planned: list[Blow] = []
    for friend in map(state.unit, state.order):
        if friend.active and friend.letter != unit.letter and friend.side == unit.side:
            strides = with_reacts(friend.stride) if may_react(state, friend) else [friend.stride]
            blows = [Blow(*attack) for stride in strides for attack in open_attacks(state, friend, stride)]
            if blows := [blow for blow in blows if blow.target.letter in state.order]:
                planned.append(
                    max(
                        blows, key=lambda blow: worth_of(state, blow, weights, aimed_at(blow.target, planned))
                    )
                )
    return planned


def aimed_at(target: Unit, blows: Sequence[Blow]) -> list[Blow]:
    return [blow for blow in blows if blow.target.letter == target.letter]


def gain_by_waiting(state: State, unit: Unit, enemies: Sequence[Unit], weights: HardWeights) -> float:
    """How much better a unit does by moving after those of some enemies that have yet to move."""
    gains = []
    for enemy in enemies:
        if enemy.letter not in state.order and unit.at.distance(enemy.at) <= open_ground.RADIUS:
            first, second = prospects(state, unit, enemy, weights, state.round)
            gains.append((second - first)[open_ground.layouts([unit.stride], [enemy.stride])[0]].item())
    return fsum(gains)


class SearchingEvaluator(Evaluator):
    """For a mecha with no pilot on foot about."""

    _weights: HardWeights
    _duty_of = staticmethod(farsighted_duty)

    def _size_up(self, near: list[Unit]) -> None:
        state, unit, weights = self._state, self._unit, self._weights
        planned = planned_attacks(state, unit, weights)
        self._reply_searches = [
            ReplySearch(state, unit, other, weights, aimed_at(other, planned)) for other in near
        ]
        if Endgame.is_on(state):
            self._caution = caution(max(0, state.quiet - GRACE), weights)
        self._exchanges: dict[tuple[object, ...], Exchange] = {}
        reacting = state.step is Step.REACT
        self._search(
            [*react_strides(unit).values()] if reacting else [route.end for route in ways(state, unit)]
        )

    def _search(self, strides: list[Stride]) -> None:
        """All at once, since that takes hardly longer than one."""
        found = np.array(
            [reply_search.exchanges(strides) for reply_search in self._reply_searches]
            or [np.zeros((4, len(strides)))]
        )
        for stride, (given, taken, outlook, friends) in zip(strides, found.T.tolist(), strict=True):
            best = max(given)
            # It has one attack, but a second target is something to fall back on.
            attack = best + self._weights.spare * (fsum(given) - best) + fsum(friends)
            self._exchanges[self._key(stride)] = Exchange(attack, fsum(taken), fsum(outlook) / len(outlook))

    def _fighting(self, stride: Stride) -> Exchange:
        if self._key(stride) not in self._exchanges:
            self._search([stride])
        return self._exchanges[self._key(stride)]
