"""How far a unit has to go."""

from collections.abc import Callable, Sequence

from game.ai.way import costs_of, straight_to, walk_to
from game.hexes.coords import Hex
from game.rules.thrash.movement import gait_of
from game.rules.thrash.state import State, Unit


def _on_foot(state: State, unit: Unit, goals: Sequence[Hex]) -> Callable[[Hex], int] | None:
    return walk_to(state.board, unit.at, goals, costs_of(gait_of(unit))) if unit.machine.legs.walks else None


def can_walk_to(state: State, unit: Unit, goals: Sequence[Hex]) -> bool:
    return _on_foot(state, unit, goals) is not None


def steps_to(state: State, unit: Unit, goals: Sequence[Hex]) -> Callable[[Hex], int]:
    """From any hex to the nearest goal: on foot, or straight if it flies or there is no walk."""
    walk = None if unit.flying else _on_foot(state, unit, goals)
    return walk or straight_to(goals)
