"""How far a unit has to go."""

from collections.abc import Callable, Collection, Sequence

from game.ai.distances import costs_of, straight_to, walk_to
from game.hexes.coords import Hex
from game.rules.thrash.movement import gait_of
from game.rules.thrash.state import State, Unit


def in_the_way(state: State, unit: Unit) -> frozenset[Hex]:
    """Where friends stand that may well stay there: all but those of its own side that are on the march."""

    def marching(other: Unit) -> bool:
        reach = other.machine.longest_range
        return other.side == unit.side and all(other.at.distance(enemy.at) > reach for enemy in enemies)

    enemies = state.enemies_of(unit)
    return frozenset(friend.at for friend in state.friends_of(unit) if not marching(friend))


def _on_foot(
    state: State, unit: Unit, goals: Sequence[Hex], blocked: Collection[Hex] = ()
) -> Callable[[Hex], int] | None:
    if not unit.machine.legs.walks:
        return None
    return walk_to(state.board, unit.at, goals, costs_of(gait_of(unit)), blocked)


def can_walk_to(state: State, unit: Unit, goals: Sequence[Hex]) -> bool:
    return _on_foot(state, unit, goals) is not None


def steps_to(
    state: State, unit: Unit, goals: Sequence[Hex], blocked: Collection[Hex] = ()
) -> Callable[[Hex], int]:
    """From any hex to the nearest goal: on foot, or straight if it flies or there is no walk."""
    walk = None if unit.flying else _on_foot(state, unit, goals, blocked)
    return walk or straight_to(goals)
