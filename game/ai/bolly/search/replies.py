"""Every stance that a mecha could take, against every reply of one enemy on the real map."""

from collections.abc import Sequence

import numpy as np

from game.ai.bolly.attack_worth import NO_THREAT, threats
from game.ai.bolly.bearings import OFF_THE_BOARD
from game.ai.bolly.optional.charge import charges, momentum, ways
from game.ai.bolly.optional.cover import hidden, screened
from game.ai.bolly.options import Blow
from game.ai.bolly.search import open_ground
from game.ai.bolly.search.endgame import Endgame
from game.ai.bolly.search.open_ground import Array, Speed
from game.ai.bolly.search.prospects import gain_by_cover, keen_enemy, prospects, trades
from game.ai.bolly.weights import HardWeights
from game.engine.details import passing
from game.rules.bolly.optional.cover import Cover
from game.rules.bolly.state import State, Step, Stride, Unit
from game.rules.bolly.threats import may_react

_COULD_FACE = open_ground.best_react(open_ground.IN_ARC)
_COULD_RAM = open_ground.best_react(open_ground.AHEAD)
_NEVER = -(10**12)


class ReplySearch:
    """`planned` are the attacks that friends are set to make on the enemy."""

    def __init__(
        self, state: State, unit: Unit, enemy: Unit, weights: HardWeights, planned: Sequence[Blow]
    ) -> None:
        self._state, self._unit, self._enemy, self._weights = state, unit, enemy, weights
        self._reacts, self._enemy_reacts = state.step is not Step.REACT, may_react(state, enemy)
        self._replies, self._chances = self._find_replies()
        mine = threats(state, unit, enemy, weights, state.round, planned)
        theirs = threats(state, enemy, unit, weights, state.round)
        self._range = max(len(mine), len(theirs))
        self._trades = given, taken, _ = trades(mine, theirs)
        net = given - weights.danger * taken
        if Endgame.is_on(state):
            endgame = Endgame(state, unit, enemy, weights)
            # This round's trade is scored as `attack` and `danger`, so it is taken out of the chance to win.
            self._outlook = weights.win * (endgame.fighting() - 0.5) - net
            self._unseen = weights.win * (endgame.unseen() - 0.5)
        else:
            first, second = prospects(state, unit, enemy, weights, state.round + 1)
            self._outlook = self._unseen = weights.outlook * (first + second) / 2
        # The layout that each comes to once both have reacted.
        self._reacted = open_ground.LAYOUTS
        if self._reacts:
            self._reacted = open_ground.REACTS[
                (net + self._outlook)[open_ground.REACTS].argmax(axis=0), open_ground.LAYOUTS
            ]
        if self._enemy_reacts:
            self._reacted = self._reacted[keen_enemy(theirs, Speed.of(enemy), weights.keen).keen_react]
        self._look_at_friends()

    def _find_replies(self) -> tuple[list[Stride], Array]:
        if self._enemy.letter in self._state.order:
            return [self._enemy.stride], np.ones(1)
        # The mover may leave its hex, so that is counted as free.
        found = list(ways(self._state.with_unit(self._unit.moved(at=OFF_THE_BOARD)), self._enemy))
        chances = [passing(route.risks) for route in found]
        return [route.end for route in found], np.array(chances)

    def _seen(self, strides: Sequence[Stride], apart: Array) -> Array:
        seen = np.ones(apart.shape, bool)
        if Cover.name in self._state.setup.rules:
            rows, columns = np.nonzero((apart > 1) & (apart < self._range))
            pairs = zip(rows.tolist(), columns.tolist(), strict=True)
            seen[rows, columns] = [
                not hidden(self._state, strides[i].at, self._replies[j].at) for i, j in pairs
            ]
        return seen

    def _from_cover(self, strides: Sequence[Stride], end: Array) -> Array:
        """Later rounds are searched on open ground. This is what the cover round each stride adds to that."""
        state, enemy = self._state, self._enemy
        screens: Array = np.array([screened(state, stride.at, enemy.at) for stride in strides])[:, None]
        if not screens.any():
            return screens
        gain: Array = gain_by_cover(state, self._unit, enemy, self._weights)[end]
        return self._weights.outlook * screens * gain

    def _look_at_friends(self) -> None:
        """For each reply: how it tempts the enemy, what that does to our friends, and what they do back."""
        state, enemy, weights = self._state, self._enemy, self._weights
        self._elsewhere, self._help = np.zeros((2, len(self._replies)))
        self._tempting = np.full(len(self._replies), _NEVER)
        friends = [unit for unit in state.enemies_of(enemy) if unit.letter != self._unit.letter]
        if not friends:
            return
        strides = [friend.stride for friend in friends]
        layouts, distances = open_ground.layouts(strides, self._replies)
        for friend, layout, apart, seen in zip(
            friends, layouts, distances, self._seen(strides, distances), strict=True
        ):
            back = open_ground.SWAPPED[layout]
            blow, answer = (
                seen
                * open_ground.by_distance(
                    [threat.worth for threat in threats(state, *pair, weights, state.round)]
                )[layout]
                for pair in ((enemy, friend), (friend, enemy))
            )
            keenness = open_ground.keenness(
                blow * open_ground.IN_ARC[back], apart, open_ground.TURNS_TO_FACE[back]
            )
            self._tempting = np.maximum(self._tempting, keenness)
            stays = 1.0 if friend.letter in state.order else weights.stays
            faces = _COULD_FACE if self._enemy_reacts else open_ground.IN_ARC
            self._elsewhere = np.maximum(self._elsewhere, stays * blow * faces[back])
            self._help += weights.lure * stays * answer * _COULD_FACE[layout]

    def _rams(self, unit: Unit, target: Unit, strides: Sequence[Stride]) -> Array:
        worths = charges(self._state, unit, target, self._weights)
        return np.array([worths.get(momentum(self._state, stride), NO_THREAT).worth for stride in strides])

    def exchanges(self, strides: Sequence[Stride]) -> Array:
        """Rows of worth given, worth taken, outlook and friends' gains, with a column for each stride."""
        weights = self._weights
        layout, apart = open_ground.layouts(strides, self._replies)
        back, end, seen = open_ground.SWAPPED[layout], self._reacted[layout], self._seen(strides, apart)
        ram = self._rams(self._unit, self._enemy, strides)[:, None]
        rammed = self._rams(self._enemy, self._unit, self._replies)
        ram = ram * (_COULD_RAM if self._reacts else open_ground.AHEAD)[layout]
        rammed = rammed * (_COULD_RAM if self._enemy_reacts else open_ground.AHEAD)[back]
        given = np.maximum(self._trades.given[end] * seen, ram)
        mine = np.maximum(self._trades.taken[end] * seen, rammed)
        # An enemy has one attack, so what matters is how much worse it is than one on a friend.
        taken = np.maximum(mine, self._elsewhere + weights.crowd * mine) - self._elsewhere.max()
        outlook = np.where(seen, self._outlook[end], self._unseen[end])
        outlook = outlook + self._from_cover(strides, end)
        table = np.array([given, taken, outlook, np.broadcast_to(self._help, given.shape)])
        if len(self._replies) == 1:
            return table[:, :, 0]
        blow = np.maximum(self._trades.unanswered[layout] * seen, rammed)
        keenness = np.maximum(
            open_ground.keenness(blow, apart, open_ground.TURNS_TO_FACE[back]), self._tempting
        )
        spite = weights.danger * taken - given - outlook - self._help
        keen, shrewd = (self._played(table, np.where(apart > 0, urge, _NEVER)) for urge in (keenness, spite))
        return weights.keen * keen + (1 - weights.keen) * shrewd

    def _played(self, table: Array, ranks: Array) -> Array:
        """If a terrain roll stops the enemy, it makes do with the best reply that takes none."""
        best, safe = ranks.argmax(axis=1), np.where(self._chances == 1, ranks, _NEVER).argmax(axis=1)
        rows, chance = np.arange(len(best)), self._chances[best]
        played: Array = chance * table[:, rows, best] + (1 - chance) * table[:, rows, safe]
        return played
