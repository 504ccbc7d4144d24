"""one-pilot: one mecha a side holds the pilot, and the rest are remote-controlled. No pilot, no side."""

from attrs import evolve, frozen

from game.engine.rulebook import Event
from game.rules.bolly.events import Log
from game.rules.bolly.losses import go_inactive
from game.rules.bolly.optional.base import OptionalRule
from game.rules.bolly.state import State, Unit


@frozen
class PilotLost(Event):
    side: int


def holds_the_pilot(state: State, unit: Unit) -> bool:
    """Whether its whole side would go down with it. A pilot on foot counts."""
    return OnePilot.name in state.setup.rules and unit.active and not (unit.remote or unit.critter)


def _count_pilots(state: State, log: Log) -> State:
    for side in state.sides_left():
        units = [unit for unit in state.active() if unit.side == side and not unit.critter]
        if units and all(unit.remote for unit in units):
            log.append(PilotLost(side))
            for unit in units:
                state = go_inactive(state, unit.letter, log)
    return state


class OnePilot(OptionalRule):
    name = "one-pilot"

    def start(self, state: State) -> State:
        firsts = {unit.side: unit for unit in reversed(state.units) if not unit.critter}
        firsts |= {unit.side: unit for unit in state.units if unit.on_foot}
        units = (
            evolve(unit, remote=unit.active and not unit.critter and unit is not firsts[unit.side])
            for unit in state.units
        )
        return evolve(state, units=tuple(units))

    def after_physical(self, state: State, log: Log) -> State:
        return _count_pilots(state, log)

    def after_damage(self, before: State, state: State, log: Log) -> State:
        return _count_pilots(state, log)
