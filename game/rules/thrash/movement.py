"""Where a unit can go, at what cost and risk. It may be a changed copy of the state's, to ask "what if?"."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.rulebook import Move
from game.hexes.coords import Hex
from game.hexes.ground import STICKY, Risk
from game.hexes.terrain import Terrain
from game.hexes.walking import Gait, Stride, landings, strides, walks
from game.rules.thrash.attacks import afforded, paid
from game.rules.thrash.heights import CEILING, altitude_over, rise_to
from game.rules.thrash.machine import Medium
from game.rules.thrash.moves import CLIMB, FLY, LEAP, TELEPORT, WALK, Cost, Refusal
from game.rules.thrash.state import Boost, State, Unit

LEAP_STEPS = 4
HEXES_A_PACE, MOST_PACE = 3, 3
TELEPORT_COST, INSTANT_COST = Cost(6, 3), Cost(3, 3)


class Route(NamedTuple):
    """Moves to play one after another, and what they cost if every roll goes well."""

    end: Hex
    moves: tuple[Move, ...] = ()
    steps: int = 0
    cost: Cost = Cost()
    risks: tuple[Risk, ...] = ()
    # Where it ends, if a flyer's is not what it was.
    altitude: int | None = None

    @property
    def teleports(self) -> bool:
        return bool(self.moves) and self.moves[0].word == TELEPORT


def allowance(unit: Unit) -> int:
    """Steps in a whole turn, with the booster as it is."""
    machine = unit.machine
    if unit.flying and machine.booster:
        return max(1, machine.allowance + machine.booster.speed)
    on_foot = machine.allowance if machine.medium is Medium.AIR else (machine.allowance + 1) // 2
    return on_foot * (2 if unit.boost is Boost.SKIM else 1) * machine.legs.walks


def step_ap(unit: Unit, steps: int) -> int:
    """For its next steps. A skimmer pays for the turn's odd ones."""
    before = unit.turn.steps
    return (before + steps + 1) // 2 - (before + 1) // 2 if unit.boost is Boost.SKIM else steps


def why_still(unit: Unit) -> Refusal | None:
    """Why it can't take even one step."""
    if unit.held:
        return Refusal.HELD
    if not allowance(unit):
        return Refusal.NO_LEGS
    if unit.turn.stuck:
        return Refusal.STUCK
    if unit.turn.steps >= allowance(unit):
        return Refusal.NO_STEPS
    return Refusal.NO_AP if step_ap(unit, 1) > unit.ap else None


def steps_left(unit: Unit) -> int:
    """That it has the allowance and the AP for."""
    steps = 0 if why_still(unit) else allowance(unit) - unit.turn.steps
    while step_ap(unit, steps) > unit.ap:
        steps -= 1
    return steps


def gait_of(unit: Unit) -> Gait:
    machine = unit.machine
    swims = machine.swims and unit.boost is not Boost.OFF
    floats = machine.legs.floats or swims or machine.medium is not Medium.AIR
    sure_on = (STICKY if machine.legs.grips else ()) + ((Terrain.WATER,) if floats else ())
    return Gait(0 if machine.legs.climbs else 1, LEAP_STEPS, sure_on)


def pace_at(unit: Unit, end: Hex) -> int:
    """If it ended this turn there."""
    return min(MOST_PACE, (unit.turn.began or unit.at).distance(end) // HEXES_A_PACE)


@lru_cache(maxsize=8192)
def move_to(word: str, to: Hex) -> Move:
    return Move(word, at=to)


def _stride_move(stride: Stride) -> Move:
    return move_to(LEAP if stride.leap else WALK, stride.to)


def _flight_steps(state: State, unit: Unit, to: Hex) -> int:
    return unit.at.distance(to) + rise_to(state.board, unit, to)


def height_cost(unit: Unit, move: Move) -> Cost | Refusal:
    """Of `climb` or `dive`, which is a step like any other."""
    if not (unit.flying and unit.kit.book):
        return Refusal.NOT_FITTED
    if unit.altitude == (CEILING if move == CLIMB else 0):
        return Refusal.AT_THE_TOP if move == CLIMB else Refusal.AT_THE_BOTTOM
    return why_still(unit) or Cost(step_ap(unit, 1))


def after_height(unit: Unit, move: Move) -> Unit:
    """It is not moving, for a booster that needs a runway or for `slow_lock`."""
    unit = paid(unit, Cost(step_ap(unit, 1)))._replace(altitude=unit.altitude + (1 if move == CLIMB else -1))
    return unit.in_turn(steps=unit.turn.steps + 1, acted=True)


def steps(state: State, unit: Unit) -> list[Move]:
    """Each single walk, leap or flight on offer."""
    if not (most := steps_left(unit)):
        return []
    taken = state.in_the_way(unit)
    if unit.flying:
        free = (to for to in landings(state.board, unit.at, most) if to not in taken)
        return [move_to(FLY, to) for to in free if _flight_steps(state, unit, to) <= most]
    ahead = strides(state.board, unit.at, gait_of(unit))
    return [_stride_move(stride) for stride in ahead if stride.steps <= most and stride.to not in taken]


def route_of(state: State, unit: Unit, move: Move) -> Route:
    """Of one walk, leap, flight or teleport that is on offer."""
    assert move.at
    if move.word == TELEPORT:
        return Route(
            move.at, (move,), 0, INSTANT_COST if unit.machine.traits.teleport_instant else TELEPORT_COST
        )
    if move.word == FLY:
        length, altitude = _flight_steps(state, unit, move.at), altitude_over(state.board, unit, move.at)
        return Route(move.at, (move,), length, Cost(step_ap(unit, length)), altitude=altitude)
    stride = next(stride for stride in strides(state.board, unit.at, gait_of(unit)) if stride.to == move.at)
    return Route(move.at, (move,), stride.steps, Cost(step_ap(unit, stride.steps)), stride.risks)


def routes(state: State, unit: Unit) -> dict[Hex, list[Route]]:
    """To each hex that it can walk or fly to, its own too: the cheapest, then any with fewer rolls."""
    if unit.flying:
        flights = (route_of(state, unit, move) for move in steps(state, unit))
        return {route.end: [route] for route in (Route(unit.at), *flights)}
    found = walks(state.board, state.in_the_way(unit), unit.at, gait_of(unit), steps_left(unit))
    return {
        at: [
            Route(
                at,
                tuple(map(_stride_move, walk.strides)),
                walk.steps,
                Cost(step_ap(unit, walk.steps)),
                walk.risks,
            )
            for walk in ways
        ]
        for at, ways in found.items()
    }


def reach(state: State, unit: Unit) -> dict[Hex, Route]:
    """The cheapest of `routes`."""
    return {at: ways[0] for at, ways in routes(state, unit).items()}


def teleport_cost(unit: Unit) -> Cost | Refusal:
    traits = unit.machine.traits
    if not traits.teleport:
        return Refusal.NOT_FITTED
    if TELEPORT in unit.turn.done:
        return Refusal.ONCE_A_TURN
    if unit.held:
        return Refusal.HELD
    if unit.flying and not traits.teleport_aerial:
        return Refusal.FLYING
    return afforded(unit, INSTANT_COST if traits.teleport_instant else TELEPORT_COST)


def teleports(state: State, unit: Unit) -> list[Move]:
    if isinstance(teleport_cost(unit), Refusal):
        return []
    taken, most = state.in_the_way(unit), 2 * unit.machine.stats.power
    return [move_to(TELEPORT, to) for to in landings(state.board, unit.at, most) if to not in taken]


def after_route(unit: Unit, route: Route) -> Unit:
    """The unit at its end, if every roll goes well."""
    if not route.moves:
        return unit
    turn = unit.turn
    done = (*turn.done, TELEPORT) if route.teleports else turn.done
    turn = turn._replace(
        began=turn.began or unit.at, steps=turn.steps + route.steps, moved=True, acted=True, done=done
    )
    altitude = unit.altitude if route.altitude is None else route.altitude
    return paid(unit, route.cost)._replace(at=route.end, turn=turn, altitude=altitude)
