"""The roll to find a hidden enemy: after it attacks, or in a search."""

from attrs import evolve

from game.engine.phases import Phase
from game.engine.rulebook import Dice, Roll
from game.rules.thrash import events
from game.rules.thrash.events import Log
from game.rules.thrash.hiding import find_needs, found, hiders, search_range
from game.rules.thrash.moves import D10, Purpose
from game.rules.thrash.state import State, Step


class Look(Phase[State]):
    def asks(self, state: State) -> Roll:
        unit = state.unit(state.looker or "")
        # What a search needs would say who is near.
        needs = None if unit == state.actor else find_needs(state, unit, state.actor, attacked=True)
        return Roll(unit.side, unit.letter, Purpose.FIND.value, 1, needs, D10)

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        unit = state.unit(state.looker or "")
        attacked = unit != state.actor
        near = [other for other in hiders(state, unit) if unit.at.distance(other.at) <= search_range(unit)]
        seen = [
            other
            for other in ([state.actor] if attacked else near)
            if dice[0] >= find_needs(state, unit, other, attacked)
        ]
        log.append(events.Looked(unit.letter, dice[0], bool(seen)))
        for other in seen:
            state = found(state, other, unit, log)
        return evolve(state, step=Step.ACTION, looker=None)
