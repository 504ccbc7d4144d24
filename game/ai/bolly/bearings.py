"""Who could face whom. Sets of facings are bits, since they are compared in the inner loop."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.ai.bolly.attack_worth import Threat
from game.ai.bolly.optional.charge import momentum, ways
from game.ai.bolly.optional.cover import hidden
from game.engine.details import passing
from game.hexes.coords import FACINGS, Facing, Hex
from game.rules.bolly.movement import TURNS
from game.rules.bolly.state import State, Unit
from game.rules.bolly.steps.moving import still_to_move
from game.rules.bolly.threats import may_react

# Beyond the reach of any blast.
OFF_THE_BOARD = Hex(-9, -9)
ALL_ROUND = sum(1 << way for way in FACINGS)
NO_RUNS = (0,) * len(FACINGS)


class Bearing(NamedTuple):
    """How one hex lies from another."""

    distance: int
    # The facings that have it in their arc, and those that have the first hex in theirs when looking back.
    arcs: int
    arcs_back: int
    # The turns from each facing to face it.
    turns: tuple[int, ...]
    # For a neighbour, the facing that has it straight ahead.
    ahead: Facing | None


@lru_cache(maxsize=8192)
def bearing_of(dq: int, dr: int) -> Bearing:
    here = Hex(1, 1)
    there = here.shifted(dq, dr)
    distance = here.distance(there)
    nearer = [way for way in FACINGS if here.ahead(way).distance(there) < distance]
    return Bearing(
        distance,
        sum(1 << way for way in FACINGS if here.in_arc(way, there)),
        sum(1 << way for way in FACINGS if there.in_arc(way, here)),
        tuple(min(map(way.turns_to, nearer), default=0) for way in FACINGS),
        nearer[0] if distance == 1 else None,
    )


@cache
def facings_from(facing: Facing, may_react: bool) -> int:
    """The facings that a mecha could attack in, as bits."""
    return sum(1 << facing.turned(way) for way in (0, *(TURNS.values() if may_react else ())))


class Place(NamedTuple):
    """Where a mecha may end its move, the facings that it could attack in, and its chance to get there."""

    at: Hex
    facings: int
    chance: float = 1.0
    # The damage of its hardest charge in each facing.
    runs: tuple[int, ...] = NO_RUNS


@cache
def _with_run(runs: tuple[int, ...], facings: int, damage: int) -> tuple[int, ...]:
    return tuple(max(run, damage) if facings >> way & 1 else run for way, run in enumerate(runs))


def places_of(state: State, unit: Unit, mover: Unit) -> list[Place]:
    moved = unit not in still_to_move(state)
    if moved and not unit.on_foot:
        facings = facings_from(unit.facing, may_react(state, unit))
        return [Place(unit.at, facings, 1.0, _with_run(NO_RUNS, facings, momentum(state, unit.stride)))]
    # The mover may leave its hex, so that is counted as free.
    state = state.with_unit(mover.moved(at=OFF_THE_BOARD))
    if unit.on_foot:
        steps = [] if moved or unit.riding else state.free_steps(unit.at)
        return [Place(at, ALL_ROUND) for at in (unit.at, *steps)]
    places: dict[Hex, Place] = {}
    for route in ways(state, unit):
        end = route.end
        _, facings, chance, runs = places.get(end.at, Place(end.at, 0, 0.0))
        arrives, more = passing(route.risks), facings_from(end.facing, True)
        runs = _with_run(runs, more, momentum(state, end))
        places[end.at] = Place(end.at, facings | more, max(chance, arrives), runs)
    return list(places.values())


def best_from(state: State, table: tuple[Threat, ...], places: list[Place], target: Hex) -> float:
    """The worth of the best of some threats that can be made on a hex from any of some places."""
    best = 0.0
    for at, facings, _, _ in places:
        better = (distance := at.distance(target)) < len(table) and table[distance].worth > best
        if better and facings & bearing_of(*at.offset_to(target)).arcs and not hidden(state, at, target):
            best = table[distance].worth
    return best
