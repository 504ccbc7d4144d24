"""How good it is to end a turn on a hex, with some AP left."""

from collections.abc import Callable
from math import fsum
from typing import NamedTuple

from game.ai.thrash.distances import in_the_way, steps_to
from game.ai.thrash.exchanges import Exchange, Standing
from game.ai.thrash.matchups import ready
from game.ai.thrash.priorities import Priorities
from game.ai.thrash.threats import hidden
from game.ai.thrash.weights import Weights
from game.engine.aim import AimKind
from game.hexes.coords import Hex
from game.hexes.ground import STICKY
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
    """An enemy, the blows that the unit may trade with it, and their walks to each other."""

    foe: Unit
    exchange: Exchange
    its_walk: Callable[[Hex], int]
    own_walk: Callable[[Hex], int]


class HexScore(NamedTuple):
    """There is a standing for each rival."""

    total: float
    standings: tuple[Standing, ...]


class HexScorer:
    def __init__(self, state: State, unit: Unit, priorities: Priorities, weights: Weights) -> None:
        self._state, self._unit, self._priorities, self._weights = state, unit, priorities, weights
        self._blocked = in_the_way(state, unit)
        self._rivals = [self._rival(foe) for foe in priorities.foes]
        self._places: dict[Hex, HexScore] = {}
        self._dangers: dict[tuple[object, int], float] = {}
        self._near = NEAR + max(weapon.range for weapon in unit.machine.weapons if not weapon.stowed)
        aim = state.setup.aim
        wanted = (
            aim and aim.flagged and (aim.kind is AimKind.HOLD or not state.setup.enemies(aim.side, unit.side))
        )
        self._to_flag = steps_to(state, unit, aim.hexes, self._blocked) if aim and wanted else None
        self._sticky = (
            () if unit.flying else [terrain for terrain in STICKY if terrain not in gait_of(unit).sure_on]
        )

    def _rival(self, foe: Unit) -> Rival:
        state, unit = self._state, self._unit
        exchange = Exchange(state, unit, foe, self._priorities, self._weights)
        its_walk = steps_to(state, ready(foe)._replace(at=unit.at), [foe.at])
        return Rival(foe, exchange, its_walk, steps_to(state, unit, [foe.at], self._blocked))

    def place(self, at: Hex) -> HexScore:
        if at not in self._places:
            self._places[at] = self._place(at)
        return self._places[at]

    def _place(self, at: Hex) -> HexScore:
        state, unit, weights, board = self._state, self._unit, self._weights, self._state.board
        pace, level, standings, hopes, walks = pace_at(unit, at), board.level_at(at), [], [], []
        height = level + unit.height(board) - board.level_at(unit.at)
        for rival in self._rivals:
            distance, above, walk = (
                at.distance(rival.foe.at),
                board.level_at(rival.foe.at) - level,
                rival.own_walk(at),
            )
            cover = ROUND_COVER * hidden(state, at, rival.foe.at, max(height, rival.foe.height(board)))
            its_detour, own_detour = max(0, rival.its_walk(at) - distance), max(0, walk - distance)
            standings.append(Standing(distance + cover, its_detour, own_detour, above, pace))
            hopes.append(rival.exchange.hope(standings[-1]))
            walks.append(walk)
        hope, caution = max(hopes), self._priorities.caution
        # With caution gone it walks up even to an enemy that seems to be in reach already.
        keen = weights.closeness + (1 - caution) * weights.approach
        terms = {
            "hope": hope,
            "approach": -min(walks) * keen - weights.approach * max(0, min(walks) - self._near),
        }
        if self._to_flag:
            steps = self._to_flag(at)
            terms |= {"approach": 0.0, "flag": -weights.flag * (steps + OFF_FLAG * bool(steps))}
        if min(walks) <= self._near and board.terrain_at(at) in self._sticky:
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
                rival.exchange.danger(standing, ap)
                for rival, standing in zip(self._rivals, place.standings, strict=True)
            )
        return self._dangers[key]
