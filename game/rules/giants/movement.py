"""Where a robot can go. It may be a changed copy of the state's, to ask "what if?"."""

from typing import NamedTuple

from game.engine.rulebook import Move
from game.hexes.coords import FACINGS, Hex
from game.hexes.ground import Risk
from game.hexes.walking import Gait, Stride, landings, strides, walks
from game.rules.giants.moves import JUMP, LEAP, SPRINT, WALK
from game.rules.giants.robot import Module
from game.rules.giants.state import State, Step, Unit

# With no facing, a leap's run-up of three hexes is paid for and not walked.
GAIT = Gait(leap=4)
JUMP_REACH = 2


class Route(NamedTuple):
    """Moves to play one after another, and their MP if every roll goes well. A jump or a sprint takes all."""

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


def sprints(state: State, unit: Unit) -> list[Move]:
    """Under `true-size`, a whole dash in a straight line, on the level and with no rolls. Size counts."""
    board, found = state.board, []
    if not state.true_size or state.size_of(unit) == 1 or board.ground_at(unit.at).leave_needs:
        return []
    taken = state.taken(but=unit)
    for facing in FACINGS:
        for far in range(1, state.speed_of(unit) * state.size_of(unit) + 1):
            to = unit.at.ahead(facing, far)
            if board.climb(unit.at, to) != 0 or to in taken or board.ground_at(to).enter_needs:
                break
            if far > state.speed_of(unit):
                found.append(Move(SPRINT, at=to))
            if board.ground_at(to).leave_needs:
                break
    return found


def sprints_now(state: State, unit: Unit) -> list[Move]:
    fresh = state.step is Step.DASH and unit.letter == state.acting and state.turn.mp == state.speed_of(unit)
    return sprints(state, unit) if fresh else []


def dash_reach(state: State, unit: Unit) -> dict[Hex, Route]:
    """Where a dash could take it, from where it stands."""
    speed = state.speed_of(unit)
    walked = {
        at: route
        for at, route in reach(state, unit, speed).items()
        if all(move.word != JUMP for move in route.moves)
    }
    return walked | {move.at: Route(move.at, (move,), speed) for move in sprints(state, unit) if move.at}


def routes(state: State, unit: Unit, mp: int | None = None) -> dict[Hex, list[Route]]:
    """To each hex in reach, its own too: the shortest walk, then any way with fewer rolls."""
    mp = mp_of(state, unit) if mp is None else mp
    found = {
        at: [Route(at, tuple(map(_move_of, walk.strides)), walk.steps, walk.risks) for walk in ways]
        for at, ways in walks(state.board, state.taken(but=unit), unit.at, GAIT, mp).items()
    }
    for move in (*jumps(state, unit), *sprints_now(state, unit)):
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
