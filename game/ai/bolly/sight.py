"""Who could face whom. Sets of facings are bits, since they are compared in the inner loop."""

from functools import cache, lru_cache
from math import prod
from typing import NamedTuple

from game.hexes.coords import FACINGS, Facing, Hex
from game.rules.bolly.movement import TURNS, reach
from game.rules.bolly.odds import chance_of
from game.rules.bolly.state import State, Step, Unit
from game.rules.bolly.steps.moving import still_to_move

OFF_THE_BOARD = Hex(0, 0)


class Bearing(NamedTuple):
    """How one hex lies from another."""

    distance: int
    # The facings that have it in their arc, and those that have the first hex in theirs when looking back.
    arcs: int
    arcs_back: int
    # The turns from each facing to face it.
    turns: tuple[int, ...]


@lru_cache(maxsize=8192)
def bearing(dq: int, dr: int) -> Bearing:
    here = Hex(1, 1)
    there = here.shifted(dq, dr)
    distance = here.distance(there)
    nearer = [way for way in FACINGS if here.ahead(way).distance(there) < distance]
    return Bearing(
        distance,
        sum(1 << way for way in FACINGS if here.in_arc(way, there)),
        sum(1 << way for way in FACINGS if there.in_arc(way, here)),
        tuple(min(map(way.turns_to, nearer), default=0) for way in FACINGS),
    )


@cache
def facings_from(facing: Facing, may_react: bool) -> int:
    """The facings that a mecha could attack in, as bits."""
    return sum(1 << facing.turned(way) for way in (0, *(TURNS.values() if may_react else ())))


def may_react(state: State, unit: Unit) -> bool:
    return state.step is not Step.REACT or unit.letter in state.order[state.done + 1 :]


class Place(NamedTuple):
    """Where a mecha may end its move, the facings that it could attack in, and its chance to get there."""

    at: Hex
    facings: int
    chance: float = 1.0


def places_of(state: State, unit: Unit, mover: Unit) -> list[Place]:
    if unit not in still_to_move(state):
        return [Place(unit.at, facings_from(unit.facing, may_react(state, unit)))]
    places: dict[Hex, Place] = {}
    # The mover may leave its hex, so that is counted as free.
    for (at, facing), route in reach(state.with_unit(mover.moved(at=OFF_THE_BOARD)), unit).items():
        _, facings, chance = places.get(at, Place(at, 0, 0.0))
        luck = prod(chance_of(risk.needs) for risk in route.risks)
        places[at] = Place(at, facings | facings_from(facing, True), max(chance, luck))
    return list(places.values())
