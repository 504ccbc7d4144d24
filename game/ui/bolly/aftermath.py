"""What the board looks like once an event has happened. One answer can bring several, shown one by one."""

from attrs import evolve

from game.engine.rulebook import Event
from game.rules.bolly import events
from game.rules.bolly.optional import on_foot
from game.rules.bolly.optional.charge import Recoiled
from game.rules.bolly.state import Cable, Mine, State, Status, Step


def after_event(state: State, event: Event) -> State:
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
        case events.Stolen():
            thief = state.unit(event.by)
            state = state.with_unit(evolve(thief, status=Status.ABOARD)) if thief.on_foot else state
            return state.with_unit(evolve(unit, side=event.side, remote=thief.remote))
        case events.WentInactive():
            return state.with_unit(evolve(unit, status=Status.INACTIVE))
        case events.MineStuck():
            return evolve(state, mines=(*state.mines, Mine(event.target, event.due)))
        case events.CableTied():
            return evolve(state, cables=(*state.cables, Cable(event.unit, event.target)))
        case events.CableBroke() | events.CableDropped():
            return evolve(
                state, cables=tuple(cable for cable in state.cables if cable != Cable(event.by, event.unit))
            )
        case Recoiled():
            return state.with_unit(evolve(unit, wounds=unit.wounds + event.amount))
        case on_foot.WentRemote():
            return state.with_unit(evolve(unit, remote=True))
        case on_foot.Ran():
            return state.with_unit(evolve(unit.moved(at=event.to), riding=None))
        case on_foot.Boarded():
            return on_foot.board(state, unit, state.unit(event.mecha))
        case on_foot.Grabbed():
            return state.with_unit(evolve(unit.moved(at=state.unit(event.target).at), riding=event.target))
    return state
