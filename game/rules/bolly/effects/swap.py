"""swap: the attacker and its target change places, and each keeps its facing."""

from collections.abc import Sequence

from game.rules.bolly.events import Log
from game.rules.bolly.state import Declaration, State
from game.rules.bolly.wild.events import Swapped


def swap(state: State, hits: Sequence[Declaration], log: Log) -> State:
    for hit in hits:
        unit, other = state.unit(hit.unit), state.unit(hit.target)
        for one, two in ((unit, other), (other, unit)):
            log.append(Swapped(one.letter, two.at, one.facing, two.letter))
            state = state.with_unit(one.moved(at=two.at))
    return state
