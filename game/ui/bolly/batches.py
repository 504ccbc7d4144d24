"""Which of a wild turn's events are shown at the same time. The rules log them one by one."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.engine.rulebook import Event
from game.hexes.coords import Hex
from game.rules.bolly import events
from game.rules.bolly.effects.cable import CableDropped
from game.rules.bolly.state import State
from game.rules.bolly.wild import events as wild
from game.rules.bolly.wild.parts import ZAP_ARMOUR


class BatchKind(Enum):
    # One event, shown as in any other battle.
    SINGLE = auto()
    STRIKE = auto()
    BLAST = auto()
    # Pushes, slides, and whatever else a blow or a move leads to.
    KNOCK_ON = auto()
    DAMAGE = auto()
    WALK = auto()
    ARRIVE = auto()


class Batch(NamedTuple):
    kind: BatchKind
    events: list[Event]


_KNOCK_ONS = (
    wild.Pushed | wild.Slid | wild.Swapped | wild.Bumped | wild.FellIn | wild.Charged | wild.Surfaced
    | wild.Harmed | wild.Mended | wild.GroundEvent
)  # fmt: skip


def batches(state: State, logged: Sequence[Event]) -> Iterator[Batch]:
    """`state` is the position before them."""
    batch = Batch(BatchKind.SINGLE, [])
    for event, struck in _strikes_first(logged):
        kind = BatchKind.STRIKE if struck else _kind(state, event, batch)
        if kind is not batch.kind or kind is BatchKind.SINGLE or isinstance(event, wild.Exploded):
            yield from [batch] if batch.events else ()
            batch = Batch(kind, [])
        batch.events.append(event)
    yield from [batch] if batch.events else ()


def _kind(state: State, event: Event, last: Batch) -> BatchKind:
    if not state.setup.wild:
        return BatchKind.SINGLE
    running = last.kind not in (BatchKind.SINGLE, BatchKind.STRIKE)
    match event:
        case wild.Exploded():
            return BatchKind.BLAST
        case wild.CritterMoved() | wild.Enraged():
            return BatchKind.WALK
        case wild.Arrived() | wild.ArrivalBlocked():
            return BatchKind.ARRIVE
        case events.Destroyed() if running and isinstance(last.events[-1], wild.FellIn):
            return last.kind
        case events.Destroyed() if not (_is_there(state, event.unit) and state.unit(event.unit).critter):
            return BatchKind.SINGLE
        case events.Hurt() | events.Destroyed() | wild.Harmed(cause=wild.Cause.LAVA):
            return BatchKind.DAMAGE
        case wild.PartActed() | CableDropped() if running:
            return last.kind
    if isinstance(event, _KNOCK_ONS):
        return last.kind if running else BatchKind.KNOCK_ON
    return BatchKind.SINGLE


def _is_there(state: State, letter: str) -> bool:
    """A pilot may come out in the course of the turn."""
    return any(unit.letter == letter for unit in state.units)


def _strikes_first(logged: Sequence[Event]) -> Iterator[tuple[Event, bool]]:
    """With whether each is a part of the strike. What a strike sets off waits until every mark has landed."""
    marked: dict[str | None, tuple[Hex, ...]] = {}
    waiting: list[Event] = []
    struck = False
    for event in logged:
        match event:
            case wild.Struck():
                marked[event.unit], struck = event.hexes, True
            case wild.Harmed():
                struck = bool(marked) and event.cause in (wild.Cause.MARK, wild.Cause.PART)
            case wild.PartActed():
                struck = struck or event.part == ZAP_ARMOUR
            case wild.HouseWrecked():
                struck = event.at in marked.get(event.by, ())
            case wild.Charged() | wild.Surfaced():
                struck = not any(isinstance(one, events.Moved) and one.unit == event.unit for one in waiting)
            case _:
                struck = False
        if struck or not marked:
            yield event, struck
        else:
            waiting.append(event)
    yield from ((event, False) for event in waiting)
