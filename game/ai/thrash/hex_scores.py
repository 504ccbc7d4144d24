"""How good it is to end a turn on a hex, with some AP left."""

from collections.abc import Callable, Sequence
from math import fsum
from typing import NamedTuple

from game.ai.thrash.distances import in_the_way, steps_to
from game.ai.thrash.exchanges import Exchange, Standing
from game.ai.thrash.flying import Levelling, fall_risk, lift, range_gained
from game.ai.thrash.hunting import Guess
from game.ai.thrash.matchups import ready
from game.ai.thrash.priorities import Priorities
from game.ai.thrash.threats import behind_cover
from game.ai.thrash.weights import Weights
from game.engine.aim import AimKind
from game.hexes.coords import Hex
from game.hexes.ground import STICKY
from game.rules.thrash.heights import CEILING
from game.rules.thrash.movement import gait_of, pace_at
from game.rules.thrash.state import State, Unit

# About the steps that it takes to get a clear line round cover.
ROUND_COVER = 3
# Within this many steps of its longest range, where to stand is a matter of tactics.
NEAR = 4
# Being off a flag at all counts as this many more steps.
OFF_FLAG = 3
# For getting back a weapon that it threw.
FETCH = 6.0


class Rival(NamedTuple):
    """An enemy, the blows that the unit may trade with it at each gap in height, and their walks."""

    foe: Unit
    height: int
    exchanges: dict[tuple[int, int], Exchange]
    levelling: Levelling
    its_walk: Callable[[Hex], int]
    own_walk: Callable[[Hex], int]


class HexScore(NamedTuple):
    """There is a standing for each rival."""

    total: float
    standings: tuple[tuple[Exchange, Standing], ...]


class HexScorer:
    def __init__(
        self, state: State, unit: Unit, priorities: Priorities, weights: Weights, guesses: Sequence[Guess]
    ) -> None:
        self._state, self._unit, self._priorities, self._weights = state, unit, priorities, weights
        self._lift, self._levelling = lift(state, unit), Levelling(state.board, unit)
        altitudes = range(CEILING + 1) if unit.flying and unit.kit.book else (unit.altitude,)
        self._heights = {
            aloft.altitude: weights.range * priorities.caution * min(NEAR, range_gained(aloft))
            - fall_risk(aloft)
            for aloft in (unit._replace(altitude=altitude) for altitude in altitudes)
        }
        self._blocked = in_the_way(state, unit)
        self._rivals = [self._rival(foe) for foe in priorities.foes]
        self._places: dict[tuple[Hex, int], HexScore] = {}
        self._dangers: dict[tuple[object, int], float] = {}
        self._near = NEAR + unit.machine.longest_range
        aim = state.setup.aim
        wanted = (
            aim and aim.flagged and (aim.kind is AimKind.HOLD or not state.setup.enemies(aim.side, unit.side))
        )
        self._to_flag = steps_to(state, unit, aim.hexes, self._blocked) if aim and wanted else None
        hunted = [] if self._rivals else [guess.at for guess in guesses]
        self._to_hider = steps_to(state, unit, hunted, self._blocked) if hunted else None
        self._sticky = (
            () if unit.flying else [terrain for terrain in STICKY if terrain not in gait_of(unit).sure_on]
        )

    def _rival(self, foe: Unit) -> Rival:
        state, unit = self._state, self._unit
        its_walk = steps_to(state, ready(foe)._replace(at=unit.at), [foe.at])
        own_walk = steps_to(state, unit, [foe.at], self._blocked)
        return Rival(foe, foe.height(state.board), {}, Levelling(state.board, foe), its_walk, own_walk)

    def _exchange(self, rival: Rival, at: Hex, altitude: int, level: int) -> Exchange:
        state, foe, climbs = self._state, rival.foe, (0, 0)
        if self._unit.kit.book:
            climbs = (
                rival.levelling.steps(foe.at, foe.altitude, at, level, self._unit.flying),
                self._levelling.steps(at, altitude, foe.at, rival.height, foe.flying),
            )
        if climbs not in rival.exchanges:
            rival.exchanges[climbs] = Exchange(
                state, self._unit, foe, self._priorities, self._weights, climbs
            )
        return rival.exchanges[climbs]

    def place(self, at: Hex, altitude: int) -> HexScore:
        if (key := (at, altitude)) not in self._places:
            self._places[key] = self._place(at, altitude)
        return self._places[key]

    def _place(self, at: Hex, altitude: int) -> HexScore:
        state, unit, weights, board = self._state, self._unit, self._weights, self._state.board
        pace, level, standings, hopes, walks = pace_at(unit, at), board.level_at(at) + altitude, [], [], []
        height = level + self._lift
        for rival in self._rivals:
            foe, exchange, walk = rival.foe, self._exchange(rival, at, altitude, level), rival.own_walk(at)
            distance, above = at.distance(foe.at), board.level_at(foe.at) + foe.altitude - level
            cover = ROUND_COVER * behind_cover(state, at, foe.at, max(height, rival.height))
            its_detour, own_detour = max(0, rival.its_walk(at) - distance), max(0, walk - distance)
            standing = Standing(distance + cover, its_detour, own_detour, above, pace)
            standings.append((exchange, standing))
            hopes.append(exchange.hope(standing))
            walks.append(walk)
        hope, nearest, caution = max(hopes, default=0.0), min(walks, default=0), self._priorities.caution
        # With caution gone it walks up even to an enemy that seems to be in reach already.
        keen = weights.closeness + (1 - caution) * weights.approach
        terms = {
            "hope": hope,
            "approach": -nearest * keen - weights.approach * max(0, nearest - self._near),
        }
        if self._to_hider:
            terms["approach"] = -weights.hunt * self._to_hider(at)
        if altitude:
            terms["height"] = self._heights[altitude]
        if self._to_flag:
            steps = self._to_flag(at)
            terms |= {"approach": 0.0, "flag": -weights.flag * (steps + OFF_FLAG * bool(steps))}
        if nearest <= self._near and board.terrain_at(at) in self._sticky:
            terms["footing"] = -weights.footing * caution
        if unit.dropped:
            terms["fetch"] = FETCH / max(1, min(at.distance(dropped.at) for dropped in unit.dropped))
        return HexScore(fsum(terms.values()), tuple(standings))

    def danger(self, place: HexScore, ap: int) -> float:
        """0 or less. Its AP are taken to be enough for each enemy alone."""
        if not (fear := self._priorities.fear):
            return 0.0
        if (key := (place.standings, ap)) not in self._dangers:
            self._dangers[key] = -fear * fsum(
                exchange.danger(standing, ap) for exchange, standing in place.standings
            )
        return self._dangers[key]
