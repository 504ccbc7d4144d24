"""Merging parts into a gestalt, and splitting it again."""

from game.hexes.coords import Hex
from game.hexes.walking import nearest_free
from game.rules.thrash import events
from game.rules.thrash.attacks import afforded
from game.rules.thrash.events import Log
from game.rules.thrash.losses import let_go
from game.rules.thrash.machine import Machine
from game.rules.thrash.moves import Cost, Refusal
from game.rules.thrash.state import State, Status, Turn, Unit

_CHANGE_SHARES = {"normal": 2, "fast": 4, "slow": 1}


def change_ap(ap: int, design: Machine) -> int:
    """What transforming or merging takes out of a full `ap`."""
    return ap // _CHANGE_SHARES[design.change]


def _toll(part: Unit) -> int:
    return part.machine.ep // 2


def merge_cost(state: State, unit: Unit) -> Cost | Refusal:
    """For the part whose action it is. The others pay half their EP too."""
    if unit.part_of is None:
        return Refusal.NOT_FITTED
    whole = state.unit(unit.part_of)
    apart = [part for part in state.parts_of(whole) if part.letter != unit.letter]
    if not all(part.active for part in apart):
        return Refusal.PART_LOST
    chain = [unit]
    for link in chain:
        chain += [part for part in apart if part.at.distance(link.at) == 1 and part not in chain]
    if len(chain) <= len(apart):
        return Refusal.PARTS_APART
    if not all(part.can_spend(_toll(part)) for part in apart):
        return Refusal.NO_EP
    return afforded(unit, Cost(change_ap(unit.machine.ap, whole.kit.forms[0]), _toll(unit)))


def split_cost(state: State, unit: Unit) -> Cost | Refusal:
    if not unit.kit.forms[0].merged:
        return Refusal.NOT_FITTED
    return afforded(unit, Cost(unit.machine.ap // 2)) if places(state, unit) else Refusal.NO_ROOM


def places(state: State, whole: Unit) -> list[Hex]:
    """Where its parts would go. Empty if they would not all fit."""
    count = len(state.parts_of(whole))
    found = nearest_free(state.board, state.taken(but=whole), whole.at, count)
    return found if len(found) == count else []


def _share(unit: Unit, health: int, full: int) -> int:
    return -(-unit.full_health * health // full)


def _put_away(unit: Unit) -> Unit:
    return unit.grounded()._replace(
        status=Status.WAITING,
        ap=0,
        shock=0,
        down=False,
        pace=0,
        cloaked=False,
        traces=(),
        held=None,
        lost=None,
        turn=Turn(),
    )


def merge(state: State, unit: Unit, log: Log) -> State:
    assert unit.part_of
    whole = state.unit(unit.part_of)
    parts = state.parts_of(whole)
    for part in parts:
        state = let_go(state.with_unit(_put_away(part)._replace(ep=part.ep - _toll(part))), part.letter, log)
    health = _share(whole, sum(part.health for part in parts), sum(part.full_health for part in parts))
    log.append(events.Merged(whole.letter, tuple(part.letter for part in parts), unit.at))
    return state.with_unit(
        whole._replace(status=Status.ACTIVE, at=unit.at, health=health, ep=whole.machine.ep, ap=0)
    )


def split(state: State, whole: Unit, log: Log) -> State:
    """There must be `places`."""
    parts = state.parts_of(whole)
    log.append(events.Split(whole.letter, tuple(part.letter for part in parts)))
    for part, at in zip(parts, places(state, whole), strict=True):
        health = _share(part, whole.health, whole.full_health)
        state = state.with_unit(part._replace(status=Status.ACTIVE, at=at, health=health, ap=0))
    return let_go(state.with_unit(_put_away(whole)), whole.letter, log)
