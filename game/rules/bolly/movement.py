"""What a unit may do with its movement points, and everywhere that it could get to."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from game.engine.rulebook import Move
from game.hexes.board import Board
from game.hexes.coords import FACINGS, Facing, Hex
from game.hexes.features import Feature
from game.hexes.ground import Risk, risks_between
from game.rules.bolly.state import State, Stride, Unit
from game.rules.bolly.wild.parts import PARTS, POGO, REVERSE_GEAR

FORWARD, LEFT, RIGHT, LEAP = Move("forward"), Move("left"), Move("right"), Move("leap")
BACK, HOP = Move("back"), Move("hop")
TURNS = {LEFT: -1, RIGHT: 1}
JUMP = "jump"
RUN_UP = 3

Stance = tuple[Hex, Facing]


class Obstacle(StrEnum):
    NO_MP = "no-mp"
    STUCK = "stuck"
    EDGE = "edge"
    WALL = "wall"
    GORGE = "gorge"
    FEATURE = "feature"
    NO_LANDING = "no-landing"
    CLIFF = "cliff"
    TAKEN = "taken"


class Route(NamedTuple):
    """Some moves, and the stride before the first and after each, if every roll goes well."""

    moves: tuple[Move, ...]
    strides: tuple[Stride, ...]
    risks: tuple[Risk, ...] = ()

    @property
    def end(self) -> Stride:
        return self.strides[-1]

    @property
    def cost(self) -> int:
        return self.strides[0].mp - self.strides[-1].mp

    @property
    def jumps(self) -> bool:
        """A jump is a whole move."""
        return bool(self.moves) and self.moves[0].word == JUMP

    def risks_on_the_way(self, board: Board) -> Iterator[tuple[Risk, Stride, Stride]]:
        """Each with the strides before and after the step that runs it."""
        for move, before, after in zip(self.moves, self.strides, self.strides[1:], strict=False):
            yield from ((risk, before, after) for risk in risks_of(board, move, before, after))

    def then(self, board: Board, move: Move, after: Stride) -> "Route":
        risks = self.risks + risks_of(board, move, self.end, after)
        return Route((*self.moves, move), (*self.strides, after), risks)


def go_ahead(board: Board, taken: frozenset[Hex], stride: Stride) -> tuple[Move, Stride] | Obstacle:
    """A step forward, or a leap if a gorge is in front; or what stops it."""
    if stride.stuck:
        return Obstacle.STUCK
    move, length, to = FORWARD, 1, stride.at.ahead(stride.facing)
    ground = board.ground_at(to)
    if ground.leapable:
        if stride.run < RUN_UP:
            return Obstacle.GORGE
        move, length, to = LEAP, 2, to.ahead(stride.facing)
    elif not ground.footing:
        return Obstacle.FEATURE if board.feature_at(to) else Obstacle.WALL if to in board else Obstacle.EDGE
    climb = board.climb(stride.at, to)
    if climb is None:
        return Obstacle.NO_LANDING if move is LEAP else Obstacle.CLIFF
    if to in taken:
        return Obstacle.TAKEN
    if stride.mp < 1 + climb:
        return Obstacle.NO_MP
    run, travelled = stride.run + length, stride.travelled + length
    skid = _skid(board, stride.at, to)
    return move, Stride(
        to, stride.facing, stride.mp - 1 - climb, run, travelled, True, False, stride.free_turn, skid
    )


def _skid(board: Board, at: Hex, to: Hex) -> Facing | None:
    return at.facing_towards(to, FACINGS) if board.features and board.feature_at(to) is Feature.ICE else None


def _steps_by_parts(
    board: Board, taken: frozenset[Hex], stride: Stride, parts: tuple[str, ...]
) -> Iterator[tuple[Move, Stride]]:
    """Each is priced as one step forward."""
    ways = [(BACK, stride.at.ahead(stride.facing, -1))] if REVERSE_GEAR in parts else []
    ahead = stride.at.ahead(stride.facing)
    if POGO in parts and (ahead in taken or board.climb(stride.at, ahead) is None):
        ways.append((HOP, stride.at.ahead(stride.facing, 2)))
    for move, to in () if stride.stuck else ways:
        climb, length = board.climb(stride.at, to), stride.at.distance(to)
        if climb is not None and to not in taken and (mp := stride.mp - 1 - climb) >= 0:
            skid, travelled = _skid(board, stride.at, to), stride.travelled + length
            yield move, Stride(to, stride.facing, mp, 0, travelled, True, False, stride.free_turn, skid)


def steps(
    board: Board, taken: frozenset[Hex], stride: Stride, jump: int = 0, parts: tuple[str, ...] = ()
) -> list[tuple[Move, Stride]]:
    """Each move on offer, with where it leads if the terrain rolls go well."""
    if not (stride.mp or stride.free_turn):
        return []
    ahead = go_ahead(board, taken, stride)
    found = [] if isinstance(ahead, Obstacle) else [ahead]
    if parts:
        found += _steps_by_parts(board, taken, stride, parts)
    for move, way in TURNS.items():
        facing, mp = stride.facing.turned(way), stride.mp - (not stride.free_turn)
        found.append(
            (move, Stride(stride.at, facing, mp, 0, stride.travelled, True, stride.stuck, False, stride.skid))
        )
    if jump and not stride.begun:
        for to in stride.at.within(jump):
            if board.has_footing(to) and to not in taken:
                length, skid = stride.at.distance(to), _skid(board, stride.at, to)
                found += [
                    (Move(JUMP, at=to, facing=way), Stride(to, way, 0, 0, length, True, skid=skid))
                    for way in FACINGS
                ]
    return found


def jump_of(unit: Unit) -> int:
    return max(unit.kit.jump, sum(PARTS[name].jump for name in unit.working_parts))


def steps_for(state: State, unit: Unit, stride: Stride | None = None) -> list[tuple[Move, Stride]]:
    """A mecha's. The optional rules may offer other moves, and give a pilot on foot all of theirs."""
    return (
        []
        if unit.on_foot
        else steps(state.board, state.taken(but=unit), stride or unit.stride, jump_of(unit), unit.parts)
    )


def risks_of(board: Board, move: Move, before: Stride, after: Stride) -> tuple[Risk, ...]:
    if before.at == after.at or move.word == JUMP:
        return ()
    return risks_between(board, before.at, after.at)


def routes(state: State, unit: Unit, stride: Stride | None = None) -> list[Route]:
    """Every way to move that ends differently or runs different risks, staying put included."""
    board, taken, jump = state.board_for(unit), state.taken(but=unit), jump_of(unit)
    found = [Route((), (stride or unit.stride,))]
    seen = set()
    for route in () if unit.on_foot else found:
        for move, after in steps(board, taken, route.end, jump, unit.parts):
            longer = route.then(board, move, after)
            if (after, longer.risks) not in seen:
                seen.add((after, longer.risks))
                found.append(longer)
    return found


def route_of(state: State, unit: Unit, moves: Iterable[Move]) -> Route:
    """As far as the moves are a mecha's steps."""
    route = Route((), (unit.stride,))
    for move in moves:
        if after := dict(steps_for(state, unit, route.end)).get(move):
            route = route.then(state.board_for(unit), move, after)
    return route


def reach(state: State, unit: Unit, stride: Stride | None = None) -> dict[Stance, Route]:
    """Each stance that the unit could end in, by the fewest MP and then the fewest rolls."""
    best: dict[Stance, Route] = {}
    for route in sorted(routes(state, unit, stride), key=lambda route: (route.cost, len(route.risks))):
        best.setdefault((route.end.at, route.end.facing), route)
    return best
