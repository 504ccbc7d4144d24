"""Who moves before whom, this round and the next."""

from functools import lru_cache

from game.rules.thrash.moves import D10
from game.rules.thrash.state import State, Unit


@lru_cache(maxsize=64)
def _wins_initiative(lead: int) -> float:
    if not lead:
        return 0.5
    faces = range(D10)
    return sum((own + lead, lead) > (theirs, 0) for own in faces for theirs in faces) / (D10 * D10)


def goes_first(unit: Unit, other: Unit) -> float:
    """The chance that it has its turn before the other in the next round."""
    return _wins_initiative(unit.machine.stats.response - other.machine.stats.response)


def turns_before(state: State, foe: Unit, unit: Unit) -> tuple[float, float]:
    """The chances that an enemy starts one turn, and two, before the unit starts its next."""
    waiting = state.order[state.done + 1 :]
    if unit.letter in waiting:
        return float(foe.letter in waiting[: waiting.index(unit.letter)]), 0.0
    first = goes_first(foe, unit)
    return (1.0, first) if foe.letter in waiting else (first, 0.0)
