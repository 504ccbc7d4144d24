"""spin: the target turns right round, which spoils its shot. Two spins cancel, and a pilot has no facing."""

from collections.abc import Sequence

from attrs import frozen

from game.hexes.coords import HALF_TURN
from game.rules.bolly.events import Log, Moved
from game.rules.bolly.state import Declaration, State


@frozen
class Spun(Moved):
    pass


def spin(state: State, hits: Sequence[Declaration], log: Log) -> State:
    targets = [hit.target for hit in hits]
    for letter in dict.fromkeys(targets):
        unit = state.unit(letter)
        if targets.count(letter) % 2 and not unit.on_foot:
            unit = unit.moved(facing=unit.facing.turned(HALF_TURN))
            log.append(Spun(letter, unit.at, unit.facing))
            state = state.with_unit(unit)
    return state
