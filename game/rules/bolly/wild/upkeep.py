"""Critters at the start of a battle and the end of each round: they mend, move, arrive and hatch."""

from attrs import evolve

from game.engine.setup import Placed
from game.hexes.coords import Hex, letters
from game.rules.bolly.events import Log
from game.rules.bolly.state import State, Status, Stride, Unit
from game.rules.bolly.wild.critters import CRITTERS, HATCHLING, broods
from game.rules.bolly.wild.events import ArrivalBlocked, Arrived, CritterMoved, Enraged, PartActed
from game.rules.bolly.wild.harm import kind_of, mend
from game.rules.bolly.wild.marks import arriving, marks_of
from game.rules.bolly.wild.parts import DECOY
from game.rules.bolly.wild.pushes import slide
from game.rules.bolly.wild.stalking import aim_from_its_place, best_stand

HATCHES_EVERY = 2


def build_critter(letter: str, placed: Placed, extra_hp: int) -> Unit:
    health = placed.health(CRITTERS[placed.critter].hp, extra_hp)
    unit = Unit(
        letter,
        placed.side,
        Stride(placed.at, placed.facing, 0),
        *health,
        "",
        "",
        critter=placed.critter,
    )
    return evolve(unit, status=Status.WAITING, arrives=placed.arrives) if placed.arrives > 1 else unit


def start_critters(state: State) -> State:
    for nest in map(state.unit, broods(state.setup)):
        placed = Placed(nest.side, nest.at, nest.facing, {}, critter=HATCHLING)
        young = build_critter(letters(len(state.units) + 1), placed, 0)
        state = state.with_unit(evolve(young, status=Status.WAITING, nest=nest.letter))
    for unit in _critters(state):
        state = state.with_unit(aim_from_its_place(state, evolve(unit, angry=_is_angry(unit))))
    return lay_eggs(state)


def _critters(state: State) -> list[Unit]:
    return [unit for unit in state.active() if unit.critter]


def _is_angry(unit: Unit) -> bool:
    return kind_of(unit).boss and (unit.angry or 2 * unit.hp <= unit.full_hp)


def critters_go(state: State, log: Log) -> State:
    """After the damage step, in the round that is ending."""
    for mender in (unit for unit in _critters(state) if kind_of(unit).mends):
        for other in _critters(state):
            if other.side == mender.side and 0 < other.at.distance(mender.at) <= kind_of(mender).mends:
                state = mend(state, other.letter, 1, log)
    marked: frozenset[Hex] = frozenset()
    for unit in _critters(state):
        if _is_angry(unit) != unit.angry:
            log.append(Enraged(unit.letter))
        state = _take_stand(state, evolve(unit, angry=_is_angry(unit)), kind_of(unit).speed, marked, log)
        marked |= {mark.at for mark in marks_of(state, state.unit(unit.letter))}
    for unit in arriving(state):
        if unit.nest and not (state.unit(unit.nest).active and state.unit(unit.nest).side == unit.side):
            state = state.with_unit(evolve(unit, arrives=0))
        elif state.unit_at(unit.at) or not state.board.has_footing(unit.at):
            log.append(ArrivalBlocked(unit.letter, unit.at))
        else:
            here = evolve(unit, status=Status.ACTIVE, arrives=0)
            state = _take_stand(state.with_unit(here), here, 0, marked, [])
            log.append(Arrived(unit.letter, unit.at, state.unit(unit.letter).facing))
            marked |= {mark.at for mark in marks_of(state, state.unit(unit.letter))}
    log += (PartActed(unit.letter, DECOY) for unit in state.active() if _has_lured(state, unit))
    return state


def _has_lured(state: State, unit: Unit) -> bool:
    """A boss comes for a mecha anyway."""
    return DECOY in unit.parts and any(
        mark.at == unit.at
        for foe in state.enemies_of(unit)
        if not kind_of(foe).boss
        for mark in marks_of(state, foe)
    )


def _take_stand(state: State, unit: Unit, speed: int, marked: frozenset[Hex], log: Log) -> State:
    at, facing, aimed, came = best_stand(state, unit, speed, marked)
    if (at, facing) != (unit.at, unit.facing):
        log.append(CritterMoved(unit.letter, at, facing))
    state = state.with_unit(evolve(unit.moved(at=at, facing=facing), aimed=aimed))
    return slide(state, unit.letter, came, log)


def lay_eggs(state: State) -> State:
    """As a round begins, so that where a nest will hatch is shown for a whole round."""
    for nest in _critters(state) if state.round % HATCHES_EVERY else ():
        brood = [unit for unit in state.units if unit.nest == nest.letter and not unit.on_board]
        shown = {unit.at for unit in arriving(state)}
        spots = [at for at in state.free_steps(nest.at) if at not in shown]
        if brood and spots and not any(unit.arrives for unit in brood):
            foes = [foe.at for foe in state.enemies_of(nest)] or [nest.at]
            at, young = min(spots, key=lambda spot: min(map(spot.distance, foes))), brood[0]
            young = evolve(young.moved(at=at), side=nest.side, hp=young.full_hp, status=Status.WAITING)
            state = state.with_unit(evolve(young, arrives=state.round + 1))
    return state
