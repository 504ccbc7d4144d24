"""one-pilot: whatever holds the pilot is worth guarding, and worth hunting."""

from game.ai.bolly.weights import Weights
from game.rules.bolly.optional.one_pilot import holds_the_pilot
from game.rules.bolly.state import State, Unit


def falls_with(state: State, unit: Unit) -> list[Unit]:
    """The other mecha that would go inactive if this unit went down."""
    if not holds_the_pilot(state, unit):
        return []
    return [other for other in state.active() if other.side == unit.side and other.remote]


def pilot_stake(state: State, unit: Unit, weights: Weights) -> float:
    """How many times its own worth a unit counts for."""
    return 1 + weights.pilot * min(len(falls_with(state, unit)), weights.most_remotes)
