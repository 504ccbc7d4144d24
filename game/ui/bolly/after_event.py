"""What the board looks like once an event has happened. One answer can bring several, shown one by one."""

from attrs import evolve

from game.engine.rulebook import Event
from game.hexes.features import Feature
from game.rules.bolly import events
from game.rules.bolly.optional import on_foot
from game.rules.bolly.optional.charge import Recoiled
from game.rules.bolly.state import State, Status, Step
from game.rules.bolly.wild import events as wild
from game.rules.bolly.wild.parts import BUBBLE, LUCKY_DIE
from game.ui.bolly.effects import LOOK_OF_EVENT


def after_event(state: State, event: Event) -> State:
    state = _after_wild_event(state, event) if state.setup.wild else state
    state, look = _after_basic_event(state, event), LOOK_OF_EVENT.get(type(event))
    return look.after_event(state, event) if look else state


def _after_wild_event(state: State, event: Event) -> State:
    """From the strike on, the step is the last: a whole round may be the events of one answer."""
    if isinstance(event, wild.Struck | events.Hurt | wild.CritterMoved | wild.Arrived):
        state = evolve(state, step=Step.DAMAGE)
    if isinstance(event, wild.GroundEvent):
        return _after_ground_event(state, event)
    if not isinstance(event, events.UnitEvent) or isinstance(event, on_foot.CameOut):
        return state
    unit = state.unit(event.unit)
    match event:
        case wild.Harmed():
            return state.with_unit(evolve(unit, wounds=unit.wounds + event.amount))
        case wild.Mended():
            return state.with_unit(evolve(unit, hp=unit.hp + event.amount))
        case wild.PartActed() if event.part in (BUBBLE, LUCKY_DIE):
            return state.with_unit(evolve(unit, spent=(*unit.spent, event.part)))
        case wild.FellIn():
            return state.with_unit(evolve(unit, wounds=0), fallen=(*state.fallen, unit.letter))
        case wild.Enraged():
            return state.with_unit(evolve(unit, angry=True))
        case wild.Arrived():
            here = unit.moved(at=event.at, facing=event.facing)
            return state.with_unit(evolve(here, status=Status.ACTIVE, arrives=0))
    return state


def _after_ground_event(state: State, event: wild.GroundEvent) -> State:
    match event:
        case wild.FeatureLeft():
            return state.with_ground(event.at, event.feature)
        case wild.MudLeft():
            return state.with_ground(event.at, None, mud=True)
        case wild.Exploded() if state.board.feature_at(event.at) is not Feature.BARREL:
            return state
    return state.with_ground(event.at, None)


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
