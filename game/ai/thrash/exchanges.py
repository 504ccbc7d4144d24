"""What follows a turn: an enemy's reply, perhaps its second turn running, and the unit's own next turn.

Most of the skill is here. Whoever moves first in a round may face two turns running, and should keep AP and
gain pace; whoever moves last may go again at once, and should spend. A target with no AP left can't react.
"""

from statistics import fmean
from typing import NamedTuple

from game.ai.thrash.damage import MOST_RESERVE, RESERVES
from game.ai.thrash.matchups import Reply
from game.ai.thrash.priorities import Priorities
from game.ai.thrash.threats import Threat
from game.ai.thrash.turn_order import turns_before
from game.ai.thrash.weights import Weights
from game.rules.thrash.state import State, Unit


class Standing(NamedTuple):
    """Where a unit ends its turn, as one enemy sees it. A detour is the steps more than the distance."""

    distance: int
    its_detour: int
    own_detour: int
    # The enemy's level less the unit's. By the book, their heights.
    above: int
    pace: int


class Exchange:
    """Between the unit that is deciding and one enemy. Amounts are in health, times its worth.

    `climbs` are the steps that the enemy, and the unit, must take to get level for melee.
    """

    def __init__(
        self,
        state: State,
        unit: Unit,
        foe: Unit,
        priorities: Priorities,
        weights: Weights,
        climbs: tuple[int, int],
    ) -> None:
        self._unit, self._foe, self._priorities, self._weights = unit, foe, priorities, weights
        self._coming, self._going = Threat(state, foe, unit, climbs[0]), Threat(state, unit, foe, climbs[1])
        self._once, self._twice = turns_before(state, foe, unit) if weights.foresight else (1.0, 0.0)
        self._losses: dict[tuple[int, int], list[float]] = {}
        self._hopes: dict[Standing, float] = {}
        self._reach = foe.machine.longest_range
        self._savings: dict[tuple[int, int, int], float] = {}
        self._edges: dict[tuple[int, int, int, int, int], float] = {}

    def danger(self, standing: Standing, ap: int) -> float:
        """What it may lose before its next turn, if it shares out these AP as well as it can."""
        distance, detour, _, above, pace = standing
        first = self._by_reserve(distance, detour, above, pace)
        if not self._twice:
            return self._once * first[min(ap, MOST_RESERVE)]
        then = self._after_one_turn(standing)
        second = self._by_reserve(then.distance, then.its_detour, above, pace)
        return min(
            first[spent] + self._twice * second[min(ap - spent, MOST_RESERVE)]
            for spent in RESERVES
            if spent <= ap
        )

    def _after_one_turn(self, standing: Standing) -> Standing:
        distance, its_detour, own_detour, above, pace = standing
        reply = self._coming.replies(distance, its_detour, above, pace)[0]
        return Standing(reply.distance, reply.detour, min(own_detour, reply.detour), above, pace)

    def _by_reserve(self, distance: int, detour: int, above: int, pace: int) -> list[float]:
        if (key := (self._coming.choices(distance, detour, above).kind, pace)) not in self._losses:
            harms = (self._coming.harm(distance, detour, above, pace, ap) for ap in range(MOST_RESERVE + 1))
            self._losses[key] = [self._priorities.loss(self._unit, harm) for harm in harms]
        return self._losses[key]

    def hope(self, standing: Standing) -> float:
        """Its own next turn, whether that comes before the enemy's or after."""
        if standing not in self._hopes:
            foe, distance, detour = self._foe, standing.distance, standing.own_detour
            if self._weights.foresight:
                now = self._edge(distance, detour, standing.above, foe.pace, foe.ap)
                hope = (1 - self._once) * now + (self._once - self._twice) * self._after_reply(standing)
                if self._twice:
                    hope += self._twice * self._after_reply(self._after_one_turn(standing))
            else:
                hope = self._going.harm(distance, detour, -standing.above, foe.pace).damage
            self._hopes[standing] = self._weights.hope * self._priorities.worth[foe.letter] * hope
        return self._hopes[standing]

    def _after_reply(self, standing: Standing) -> float:
        """An enemy that has had to walk to it has fewer AP left to react with."""
        distance, its_detour, own_detour, above, pace = standing
        return fmean(
            self._edge(reply.distance, min(own_detour, reply.detour), above, reply.pace, reply.ap)
            for reply in self._coming.replies(distance, its_detour, above, pace)
        )

    def _edge(self, distance: int, detour: int, above: int, pace: int, ap: int) -> float:
        """The best of a turn against an enemy with this pace and AP: the damage done, and then saved."""
        if (key := (distance, detour, above, pace, ap)) not in self._edges:
            turns = self._going.choices(distance, detour, -above).moving
            self._edges[key] = max(self._going.damage(turn, pace, ap) + self._saved(turn) for turn in turns)
        return self._edges[key]

    def _saved(self, turn: Reply) -> float:
        """From the enemy's worst. It is counted as if in reach, since it gets there sooner or later."""
        if (key := (min(turn.distance, self._reach), turn.pace, turn.ap)) not in self._savings:
            distance, pace, ap = key
            saved = self._coming.harm(0).damage - self._coming.harm(distance, pace=pace, ap=ap).damage
            self._savings[key] = self._weights.later_danger * self._priorities.caution * saved
        return self._savings[key]
