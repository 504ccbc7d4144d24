"""tame: a critter is opened up, and fights for the attacker's side from then on."""

from collections.abc import Sequence

from attrs import evolve

from game.rules.bolly.events import Log
from game.rules.bolly.losses import change_hands
from game.rules.bolly.state import Declaration, State
from game.rules.bolly.wild.events import Tamed
from game.rules.bolly.wild.harm import kind_of, open_up


def tame(state: State, hits: Sequence[Declaration], log: Log) -> State:
    for hit in hits:
        side, critter = state.unit(hit.unit).side, state.unit(hit.target)
        if kind_of(critter).boss:
            state = open_up(state, hit.target, hit.unit, log)
        elif hit.target not in state.changed_hands:
            log.append(Tamed(hit.target, hit.unit, side))
            state = change_hands(state, evolve(critter, side=side), log)
    return state
