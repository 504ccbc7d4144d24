"""What the board looks like once an event has happened. One answer can bring several, shown one by one."""

from attrs import evolve

from game.engine.rulebook import Event
from game.rules.bolly import events
from game.rules.bolly.optional import on_foot
from game.rules.bolly.optional.charge import Recoiled
from game.rules.bolly.state import State, Status, Step
from game.ui.bolly.effects import LOOK_OF_EVENT


def after_event(state: State, event: Event) -> State:
    state, look = _after_basic_event(state, event), LOOK_OF_EVENT.get(type(event))
    return look.after_event(state, event) if look else state


def _after_basic_event(state: State, event: Event) -> State:
    if isinstance(event, events.InitiativeWon):
        return evolve(state, step=Step.PICK)
    if isinstance(event, events.Declared | events.Attacked):
        return evolve(state, step=Step.DECLARE)
    if not isinstance(event, events.UnitEvent):
        return state
    if isinstance(event, on_foot.CameOut):
        return state.with_unit(on_foot.new_pilot(event.unit, event.side, event.to))
    unit = state.unit(event.unit)
    match event:
        case events.Moved():
            return state.with_unit(unit.moved(at=event.to, facing=event.facing))
        case events.Wounded():
            target = state.unit(event.target)
            return state.with_unit(evolve(target, wounds=target.wounds + event.amount))
        case events.Hurt():
            return state.with_unit(evolve(unit, hp=event.hp, wounds=0))
        case events.Destroyed():
            return state.with_unit(evolve(unit, hp=0, status=Status.DESTROYED))
        case events.WentInactive():
            return state.with_unit(evolve(unit, status=Status.INACTIVE))
        case Recoiled():
            return state.with_unit(evolve(unit, wounds=unit.wounds + event.amount))
        case on_foot.WentRemote():
            return state.with_unit(evolve(unit, remote=True))
        case on_foot.Ran():
            return state.with_unit(evolve(unit.moved(at=event.to), riding=None))
        case on_foot.Boarded():
            return on_foot.board(state, unit, state.unit(event.mecha))
    return state
