"""When two gang up on one: the one with the harder close attack goes in, and the other makes room."""

from game.ai.bolly.attack_worth import threats
from game.ai.bolly.optional.on_foot import friends_of
from game.ai.bolly.weights import Weights
from game.hexes.coords import Hex
from game.rules.bolly.cards import WEAPONS
from game.rules.bolly.state import State, Unit


def _left_out(state: State, unit: Unit, enemy: Unit) -> bool:
    """Whether its weapon is out of range, but only by a move."""
    return 0 < unit.at.distance(enemy.at) - WEAPONS[unit.weapon].farthest <= unit.full_mp


class Teamwork:
    """Against the nearest enemy mecha, if the unit's team has the numbers."""

    def __init__(self, state: State, unit: Unit, near: list[Unit], weights: Weights) -> None:
        # The part of its caution that is left.
        self.caution = 1.0
        self._wanted: dict[Hex, float] = {}
        friends = friends_of(state, unit)
        if unit.on_foot or not near or near[0].on_foot or len(friends) < len(state.enemies_of(unit)):
            return
        enemy = near[0]
        if _left_out(state, unit, enemy) and any(friend.at.distance(enemy.at) == 1 for friend in friends):
            self.caution = weights.joins_in
        waiting = [
            friend for friend in friends if friend.side == unit.side and _left_out(state, friend, enemy)
        ]
        if waiting and WEAPONS[unit.weapon].farthest > 1:
            mine, *theirs = (
                threats(state, other, enemy, weights, state.round)[1].worth for other in (unit, *waiting)
            )
            self._wanted = dict.fromkeys(
                enemy.at.neighbours(), weights.makes_room * max(0.0, max(theirs) - mine)
            )

    def room_taken(self, at: Hex) -> float:
        """What it costs its side to stand where a friend could hit harder."""
        return self._wanted.get(at, 0.0)
