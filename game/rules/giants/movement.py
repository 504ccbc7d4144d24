"""Where a robot can go. It may be a changed copy of the state's, to ask "what if?"."""

from typing import NamedTuple

from game.engine.rulebook import Move
from game.hexes.coords import Hex
from game.hexes.ground import Risk
from game.hexes.walking import Gait, Stride, landings, strides, walks
from game.rules.giants.moves import JUMP, LEAP, WALK
from game.rules.giants.robot import Module
from game.rules.giants.state import State, Step, Unit

# With no facing, a leap's run-up of three hexes is paid for and not walked.
GAIT = Gait(leap=4)
JUMP_REACH = 2


class Route(NamedTuple):
    """Moves to play one after another, and their MP if every roll goes well. A jump takes all the MP."""

    end: Hex
    moves: tuple[Move, ...] = ()
    steps: int = 0
    risks: tuple[Risk, ...] = ()


def _move_of(stride: Stride) -> Move:
    return Move(LEAP if stride.leap else WALK, at=stride.to)


def mp_of(state: State, unit: Unit) -> int:
    """What it has left in its own turn, or else what it will have in its next."""
    return state.turn.mp if unit.letter == state.acting else state.speed_of(unit)


def stride_to(state: State, to: Hex) -> Stride:
    return next(stride for stride in strides(state.board, state.actor.at, GAIT) if stride.to == to)


def steps(state: State, unit: Unit, mp: int) -> list[Move]:
    """Each single walk or leap."""
    taken = state.taken(but=unit) if mp else ()
    return [
        _move_of(stride)
        for stride in strides(state.board, unit.at, GAIT)
        if stride.steps <= mp and stride.to not in taken
    ]


def jumps(state: State, unit: Unit) -> list[Move]:
    late = unit.letter == state.acting and (
        state.turn.moved or bool(state.turn.actions) or state.step is not Step.ACTION
    )
    if late or unit.combined or not unit.has(Module.JETS):
        return []
    taken = state.taken()
    return [Move(JUMP, at=to) for to in landings(state.board, unit.at, JUMP_REACH) if to not in taken]


def routes(state: State, unit: Unit, mp: int | None = None) -> dict[Hex, list[Route]]:
    """To each hex in reach, its own too: the shortest walk, then any way with fewer rolls."""
    mp = mp_of(state, unit) if mp is None else mp
    found = {
        at: [Route(at, tuple(map(_move_of, walk.strides)), walk.steps, walk.risks) for walk in ways]
        for at, ways in walks(state.board, state.taken(but=unit), unit.at, GAIT, mp).items()
    }
    for move in jumps(state, unit):
        assert move.at
        ways = found.setdefault(move.at, [])
        if all(way.risks for way in ways):
            ways.append(Route(move.at, (move,), mp))
    return found


def reach(state: State, unit: Unit, mp: int | None = None) -> dict[Hex, Route]:
    """The safest of `routes`."""
    return {at: ways[-1] for at, ways in routes(state, unit, mp).items()}


def moved_to(state: State, unit: Unit, to: Hex) -> State:
    """With every part of it there."""
    return state.with_unit(*(part._replace(at=to) for part in state.parts_of(unit)))
