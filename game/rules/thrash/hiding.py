"""Cloaks by the book: who is hidden from whom, what it takes to find them, and what a side may know."""

from collections.abc import Collection, Iterable

from attrs import evolve

from game.engine.rulebook import Event
from game.rules.thrash import events
from game.rules.thrash.attacks import afforded
from game.rules.thrash.events import Log
from game.rules.thrash.moves import D10, SEARCH, Cost, Refusal
from game.rules.thrash.odds import Terms, jamming
from game.rules.thrash.state import Boost, State, Status, Trace, Turn, Unit

SEARCH_COST = Cost(2)
# A search goes this far, and as far again for each level of sensors.
SEARCH_RANGE = 4
INTELLIGENCE = 5
# In place of the hider's own d10.
HIDERS_ROLL = 6
A_SENSOR = 2
NOISE = 3
DAMPING = 2
ANALYSIS = 3
# What an enemy that can't see a unit is not told about it.
_PRIVATE = (
    events.TurnBegan,
    events.TurnEnded,
    events.Moved,
    events.ChangedHeight,
    events.Fell,
    events.Boosted,
    events.PulledFree,
    events.StuckFast,
    events.Waded,
    events.Floundered,
    events.Steadied,
    events.Repaired,
    events.Recharged,
    events.Transformed,
    events.PickedUp,
)


def vanish(state: State, unit: Unit, log: Log) -> Unit:
    """From every enemy that can see it, unless one of them has hold of it or it of them."""
    if unit.held or any(other.held and other.held.by == unit.letter for other in state.units):
        return unit
    enemies = (side for side in range(1, len(state.setup.sides) + 1) if state.setup.enemies(side, unit.side))
    if not (sides := tuple(side for side in enemies if not unit.hidden_from(side))):
        return unit
    log.append(events.Vanished(unit.letter, unit.at, sides))
    traces = (Trace(side, unit.at, state.round, unit.health) for side in sides)
    return unit._replace(traces=(*unit.traces, *traces))


def uncloak(unit: Unit, log: Log) -> Unit:
    if unit.traces:
        log.append(events.Appeared(unit.letter, unit.at, tuple(trace.side for trace in unit.traces)))
    return unit.uncloaked()


def found(state: State, unit: Unit, by: Unit, log: Log) -> State:
    """The finder tells its whole team."""
    if not unit.hidden_from(by.side):
        return state
    team = (by.side, *state.setup.allies(by.side))
    log.append(events.Found(unit.letter, unit.at, team, by.letter))
    return state.with_unit(unit._replace(traces=tuple(it for it in unit.traces if it.side not in team)))


def hiders(state: State, unit: Unit) -> list[Unit]:
    """The enemies that it can't see."""
    return [other for other in state.units if other.traces and other.hidden_from(unit.side)]


def can_look(unit: Unit) -> bool:
    return unit.active and not unit.powerless and not unit.sensors_down


def search_range(unit: Unit) -> int:
    return SEARCH_RANGE * (1 + unit.machine.traits.sensors)


def search_cost(state: State, unit: Unit) -> Cost | Refusal:
    if not hiders(state, unit):
        return Refusal.NOT_FITTED
    if SEARCH.word in unit.turn.done:
        return Refusal.ONCE_A_TURN
    return afforded(unit, SEARCH_COST) if can_look(unit) else Refusal.BLIND


def looking(state: State, unit: Unit, hider: Unit, attacked: bool) -> Terms:
    """All that is added to the d10. `attacked` is for the look that follows the hider's attack."""
    traits = hider.machine.traits
    terms = {
        "intelligence": INTELLIGENCE,
        "sensors": A_SENSOR * unit.machine.traits.sensors,
        "size": hider.machine.size - unit.machine.size,
        "noise": NOISE * (attacked and not traits.silent and not traits.sound_damping),
        "damping": -DAMPING * traits.sound_damping,
        "ecm": -jamming(state, unit, hidden_too=True),
    }
    return {name: value for name, value in terms.items() if value}


def find_needs(state: State, unit: Unit, hider: Unit, attacked: bool) -> int:
    """The least face that finds it. A 1 never does, and a 10 always does."""
    hides = HIDERS_ROLL + hider.machine.stats.response + hider.machine.traits.cloak
    return min(max(2, hides - sum(looking(state, unit, hider, attacked).values())), D10)


def find_chance(state: State, unit: Unit, hider: Unit, attacked: bool = False) -> float:
    """If the hider is within range."""
    return (D10 + 1 - find_needs(state, unit, hider, attacked)) / D10


def knows_insides(state: State, sides: Collection[int], unit: Unit) -> bool:
    """Whether any of these sides may read all of a unit's record sheet."""
    if not unit.machine.book or not all(state.setup.enemies(side, unit.side) for side in sides):
        return True
    return any(
        can_look(other) and other.machine.traits.sensors >= ANALYSIS
        for other in state.units
        if not all(state.setup.enemies(side, other.side) for side in sides)
    )


def _unseen_by(unit: Unit, sides: Collection[int]) -> bool:
    return bool(unit.traces and sides) and all(map(unit.hidden_from, sides))


def _as_last_seen(unit: Unit, sides: Collection[int]) -> Unit:
    """Whatever else it could have changed since is put back to how it began the battle."""
    machine, traces = unit.kit.forms[0], tuple(trace for trace in unit.traces if trace.side in sides)
    return unit._replace(
        status=Status.UNSEEN,
        at=traces[-1].at,
        health=traces[-1].health or unit.health,
        traces=traces,
        form=0,
        ap=machine.ap // 2,
        ep=machine.ep,
        shots=tuple(weapon.shots for weapon in machine.weapons),
        shock=0,
        pace=0,
        boost=Boost.OFF,
        run=0,
        altitude=0,
        dropped=(),
        turn=Turn(),
    )


def seen_by(state: State, sides: Collection[int]) -> State:
    """With what none of these sides can see taken out. With no sides, nothing is."""
    if not any(_unseen_by(unit, sides) for unit in state.units):
        return state
    units = tuple(_as_last_seen(unit, sides) if _unseen_by(unit, sides) else unit for unit in state.units)
    return evolve(state, units=units, leaving=None)


def told_to(before: State, happened: Iterable[Event], sides: Collection[int]) -> tuple[Event, ...]:
    """Those of one answer's events that any of these sides could know of."""
    if not sides:
        return tuple(happened)
    hidden = {(unit.letter, trace.side) for unit in before.units for trace in unit.traces}
    told: list[Event] = []
    for event in happened:
        if isinstance(event, events.Sighting):
            changed = {(event.unit, side) for side in event.sides}
            was_seen = any((event.unit, side) not in hidden for side in sides)
            hidden = hidden | changed if isinstance(event, events.Vanished) else hidden - changed
            if was_seen or any((event.unit, side) not in hidden for side in sides):
                told.append(event)
        elif not isinstance(event, _PRIVATE) or any((event.unit, side) not in hidden for side in sides):
            told.append(event)
    return tuple(told)
