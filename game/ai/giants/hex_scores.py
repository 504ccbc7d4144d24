"""What a hex is worth to stop on."""

from game.ai.giants.action_values import threats
from game.ai.giants.goals import goals_of, in_the_way, nearest, rescues, shut_pods, steps_to
from game.ai.giants.weights import Weights
from game.hexes.coords import Hex
from game.rules.giants.blows import whole_loss_on
from game.rules.giants.state import State, Unit

# It stops holding back over these rounds, so that two careful players still meet.
WARY_ROUNDS = (2, 5)
# What is left of its caution after that.
STILL_WARY = 0.1
# With pods at stake: for a step towards one, and for each hex beside one that it makes useless to dig from.
POD_STEP, BLOCK = 1.0, 0.6
# The enemies whose attacks it keeps away from.
MOST_FEARED = 12


class HexScorer:
    def __init__(self, weights: Weights, state: State, unit: Unit) -> None:
        self._state, self._unit, self._blows = state, unit, weights.blows
        self.far = steps_to(state, unit, goals_of(state, unit), in_the_way(state, unit))
        self._known: dict[Hex, float] = {}
        pods = shut_pods(state)
        self.step = POD_STEP if pods else weights.step
        self._unblocked = _unblocked(state, unit) if weights.guard and not rescues(state, unit) else []
        first, last = WARY_ROUNDS
        fading = min(1.0, max(STILL_WARY, (last - state.round) / (last - first)))
        # Enemies have its friends to aim at too.
        self._caution = 0.0 if pods else weights.caution * fading / (1 + len(state.friends_of(unit)))
        foes = state.enemies_of(unit) if self._caution else []
        self._threats = [
            (foe.at, state.speed_of(foe), threats(state, part, unit))
            for foe in nearest(unit, foes, MOST_FEARED)
            for part in state.parts_of(foe)
        ]

    def value(self, at: Hex) -> float:
        if at not in self._known:
            blocks = sum(at.distance(spot) <= 1 for spot in self._unblocked)
            self._known[at] = BLOCK * blocks - self.step * self.far(at) - self._caution * self._danger(at)
            self._known[at] -= self._blows * whole_loss_on(self._state, self._unit, at)
        return self._known[at]

    def _danger(self, at: Hex) -> float:
        total = 0.0
        for there, speed, each in self._threats:
            gap = at.distance(there) - speed
            total += max((threat.damage for threat in each if gap <= threat.reach), default=0.0)
        return total


def _unblocked(state: State, unit: Unit) -> list[Hex]:
    """The hexes beside pods that none of its friends is next to. One with an enemy on it counts thrice."""
    friends, foes = state.friends_of(unit), [enemy.at for enemy in state.enemies_of(unit)]
    beside = (at for pod in shut_pods(state) for at in pod.at.within(1) if at != pod.at and at in state.board)
    free = (at for at in beside if all(at.distance(friend.at) > 1 for friend in friends))
    return [at for at in free for _ in range(3 if at in foes else 1)]
