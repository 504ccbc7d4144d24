"""The way to the fight: round walls and cliffs, through water, and over gorges by a leap or with jets."""

from collections.abc import Collection, Sequence
from functools import cache

from game.ai.bolly.optional.cover import hidden
from game.ai.bolly.optional.on_foot import foes_of
from game.engine.details import chance_of
from game.hexes.coords import FACINGS, Facing, Hex
from game.hexes.paths import NO_WAY, Costs, Distances, walking_distances
from game.hexes.terrain import Ground, Terrain
from game.rules.bolly.cards import PUNCH, WEAPONS
from game.rules.bolly.movement import RUN_UP, jump_of
from game.rules.bolly.state import State, Unit

# Walks are costed in parts of an MP, since terrain loses a fraction of one on average.
PARTS = 3
# In MP: what it counts against a hex that there is no way on from it.
CUT_OFF = 1000
# A turn counts for less than a step, or a mecha might rather face a corner than walk into it.
TURN = 0.3
# After this many quiet rounds, no friend is counted on to move out of the way.
HELD_UP = 3
# Long jumps link each hex to too many others, so on a map of more hexes than this a walk has only short ones.
LARGE_MAP, SHORT_JUMP = 2500, 2


def _expected_loss(ground: Ground, mp: int) -> int:
    """To the rolls of one hex, in parts of an MP."""
    slowed = ground.enter_needs and ground.enter_loses * (1 - chance_of(ground.enter_needs))
    rounds_stuck = ground.leave_needs and 1 / chance_of(ground.leave_needs) - 1
    return round(PARTS * slowed) + round(PARTS * (mp - 1) * rounds_stuck)


def costs_for(unit: Unit) -> Costs:
    """The MP that a walk can be expected to take."""
    return _costs(unit.full_mp, jump_of(unit))


@cache
def _costs(mp: int, jump: int) -> Costs:
    return Costs(
        step=PARTS,
        level=PARTS,
        terrain=tuple((terrain, _expected_loss(terrain.ground, mp)) for terrain in Terrain),
        # Lining up for a leap wastes about half a move.
        leap=PARTS * (1 + mp // 2),
        # A leap is linked from the start of its run-up, so a mecha at the brink goes back to take a run.
        run_up=RUN_UP,
        leap_levels=mp - RUN_UP - 1,
        jump=jump,
        jump_cost=PARTS * mp,
    )


def in_the_way(state: State, unit: Unit) -> list[Hex]:
    """Where others stand that may well stay there: all but its enemies, and friends that are on the march."""
    enemies = state.enemies_of(unit)

    def marching(other: Unit) -> bool:
        if other.side != unit.side:
            return other.stride.travelled > 0
        reach = WEAPONS[other.weapon].farthest if other.is_mecha else 1
        return state.quiet < HELD_UP and all(other.at.distance(enemy.at) > reach for enemy in enemies)

    others = (
        other for other in state.units if other.on_board and not other.riding and other.letter != unit.letter
    )
    return [other.at for other in others if not (other.active and (other in enemies or marching(other)))]


class Approach:
    """To the enemies, unless there are other `goals`. It goes round whoever is in the way, and `avoid`."""

    def __init__(
        self, state: State, unit: Unit, goals: Sequence[Hex] = (), avoid: Collection[Hex] = ()
    ) -> None:
        self._goals = [*goals] or [enemy.at for enemy in foes_of(state, unit) or state.enemies_of(unit)]
        self._distances = self._search(state, unit, [*avoid, *in_the_way(state, unit)])
        self._walks: dict[Hex, tuple[float, list[Facing]]] = {}

    def _search(self, state: State, unit: Unit, obstacles: list[Hex]) -> Distances:
        """To the enemy, or failing that to wherever the weapon reaches one from, or else into the queue."""
        board, costs = state.board, Costs(step=PARTS) if unit.on_foot else costs_for(unit)
        if board.columns * board.rows > LARGE_MAP:
            costs = costs._replace(jump=min(costs.jump, SHORT_JUMP))
        for blocked in (obstacles, []):
            distances = walking_distances(board, self._goals, costs, blocked)
            if distances[unit.at] == NO_WAY and not state.taken().isdisjoint(self._goals):
                posts = [at for at in self._in_range(state, unit) if at not in blocked]
                distances = walking_distances(board, [*self._goals, *posts], costs, blocked)
            if distances[unit.at] != NO_WAY:
                break
        return distances

    def _in_range(self, state: State, unit: Unit) -> list[Hex]:
        board, weapon = state.board, WEAPONS.get(unit.weapon, PUNCH)
        return [
            at
            for enemy in self._goals
            for at in enemy.within(weapon.farthest)
            if board.has_footing(at) and at.distance(enemy) >= weapon.nearest and not hidden(state, at, enemy)
        ]

    def way_to_go(self, at: Hex, facing: Facing) -> float:
        """In MP, from a stance."""
        if at not in self._walks:
            straight = min(map(at.distance, self._goals))
            ways = self._distances.ways_from(at) or [
                way for way in FACINGS if min(map(at.ahead(way).distance, self._goals)) < straight
            ]
            parts = self._distances[at]
            self._walks[at] = (CUT_OFF + straight if parts == NO_WAY else parts / PARTS), ways
        length, ways = self._walks[at]
        return length + TURN * min(map(facing.turns_to, ways), default=0)
