"""What the ground and a mecha's parts do as it moves."""

from attrs import evolve

from game.engine.rulebook import Move
from game.hexes.features import Feature
from game.rules.bolly.events import Log
from game.rules.bolly.movement import BACK, HOP, JUMP, TURNS, risks_of
from game.rules.bolly.state import State, Stride, Unit
from game.rules.bolly.wild.events import CrateOpened, PartActed
from game.rules.bolly.wild.harm import acts, mend
from game.rules.bolly.wild.parts import PARTS, POGO, REVERSE_GEAR, SKATES, STOMP_JETS
from game.rules.bolly.wild.pushes import neighbours_of, push, slide

CRATE_MENDS = 2


def announce_step(state: State, unit: Unit, move: Move, after: Stride, log: Log) -> None:
    """The parts that make a step possible, cheaper or safer."""
    used = {REVERSE_GEAR: move == BACK, POGO: move == HOP, SKATES: move in TURNS and unit.stride.free_turn}
    risked = {risk.terrain for risk in risks_of(state.board, move, unit.stride, after)}
    for part in map(PARTS.__getitem__, unit.parts):
        last_point = part.mp and unit.stride.mp and not after.mp and move.word != JUMP
        if used.get(part.name) or last_point or risked.intersection(part.ignores):
            log.append(PartActed(unit.letter, part.name))


def step_to(state: State, unit: Unit, stride: Stride, jumped: bool, log: Log) -> State:
    state = state.with_unit(evolve(unit, stride=stride))
    if jumped and STOMP_JETS in unit.parts and (near := neighbours_of(state, stride.at)):
        for neighbour, way in near * acts(unit, STOMP_JETS, log):
            state = push(state, neighbour, way, unit.letter, log)
    return state


def end_move(state: State, letter: str, log: Log) -> State:
    state = slide(state, letter, state.unit(letter).stride.skid, log)
    unit = state.unit(letter)
    if state.board.feature_at(unit.at) is Feature.CRATE and unit.is_mecha:
        log.append(CrateOpened(unit.at, letter))
        state = mend(state.with_ground(unit.at, None), letter, CRATE_MENDS, log)
    return state
