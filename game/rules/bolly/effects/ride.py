"""ride: a pilot on foot climbs on to the target. The optional rule on-foot says what a rider does next."""

from collections.abc import Sequence

from attrs import evolve, frozen

from game.rules.bolly.events import AttackEvent, Log
from game.rules.bolly.state import Declaration, State


@frozen
class Grabbed(AttackEvent):
    pass


def with_rider(state: State, pilot: str, mecha: str) -> State:
    return state.with_unit(evolve(state.unit(pilot).moved(at=state.unit(mecha).at), riding=mecha))


def climb_on(state: State, hits: Sequence[Declaration], log: Log) -> State:
    for hit in hits:
        log.append(Grabbed(hit.unit, hit.card, hit.target))
        state = with_rider(state, hit.unit, hit.target)
    return state
