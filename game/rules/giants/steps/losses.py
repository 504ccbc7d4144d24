"""A robot or a part that has lost its last SP."""

from game.rules.giants import events
from game.rules.giants.events import Log
from game.rules.giants.state import State, Status, Unit


def put_out(state: State, unit: Unit, log: Log) -> State:
    log.append(events.Out(unit.letter))
    rest = [part for part in state.parts_of(unit) if part.letter != unit.letter]
    state = state.with_unit(
        unit._replace(status=Status.OUT, part_of=None, guarding=False, assisting=None, blow=None, marks=()),
        *(part._replace(part_of=rest[0].letter) for part in rest),
    )
    if rest:
        log.append(events.Shrank(rest[0].letter, unit.letter, sum(part.robot.size for part in rest)))
    return state
