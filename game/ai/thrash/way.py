"""How far a unit has to go."""

from collections.abc import Callable, Sequence

from game.hexes.coords import Hex
from game.hexes.ground import STICKY
from game.hexes.paths import NO_WAY, Costs, walking_distances
from game.rules.thrash.movement import gait_of
from game.rules.thrash.state import State, Unit

# About the steps that are lost in trying to leave mud or sand.
STICKY_STEPS = 2


def _costs(unit: Unit) -> Costs:
    gait = gait_of(unit)
    sticky = tuple((it, STICKY_STEPS) for it in STICKY if it not in gait.sure_on)
    return Costs(level=gait.level, terrain=sticky, leap=gait.leap)


def can_walk_to(state: State, unit: Unit, goals: Sequence[Hex]) -> bool:
    return unit.machine.legs.walks and walking_distances(state.board, goals, _costs(unit))[unit.at] < NO_WAY


def steps_to(state: State, unit: Unit, goals: Sequence[Hex]) -> Callable[[Hex], int]:
    """From any hex to the nearest goal: on foot, or straight if it flies or there is no walk."""
    if unit.flying or not can_walk_to(state, unit, goals):
        return lambda at: min(map(at.distance, goals))
    walk, longest = (
        walking_distances(state.board, goals, _costs(unit)),
        state.board.columns * state.board.rows,
    )
    return lambda at: min(walk[at], longest)
