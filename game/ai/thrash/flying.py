"""Heights by the book: the ones worth flying at, what melee must do to get level, and the risk of a fall."""

from collections.abc import Iterator, Sequence

from game.hexes.coords import Hex
from game.rules.thrash.attacks import gun_range
from game.rules.thrash.heights import CEILING, TAKE_OFF
from game.rules.thrash.movement import Route, step_ap, steps_left
from game.rules.thrash.moves import CLIMB, DIVE, Cost
from game.rules.thrash.state import Boost, State, Unit
from game.rules.thrash.upkeep import boost_cost, refreshed

# More steps than anything has.
OUT_OF_REACH = 99
# About the chance of being knocked out of the air before its next turn: when fresh, and when about to fall.
SHOT_DOWN, SHAKEN_DOWN = 0.05, 0.5


def _can_fly(unit: Unit) -> bool:
    """In its next turn."""
    return unit.machine.flies and isinstance(boost_cost(refreshed(unit), Boost.FLY), Cost)


def lift(state: State, unit: Unit) -> int:
    """What flying adds to its height when `book` is off, and there is no altitude."""
    return unit.height(state.board) - state.board.level_at(unit.at) - unit.altitude


def level_with(state: State, target: Unit) -> list[Hex]:
    """The hexes beside it on which a walker would be at its height."""
    board, height = state.board, target.height(state.board)
    beside = (at for at in target.at.within(1) if at != target.at and at in board)
    return [at for at in beside if board.level_at(at) == height and board.has_footing(at)]


def steps_to_level(state: State, attacker: Unit, target: Unit) -> int:
    """The climbs or dives that it takes to reach a target with a melee weapon."""
    if not attacker.kit.book:
        return 0
    board, height = state.board, target.height(state.board)
    on_foot = attacker.machine.legs.walks and level_with(state, target)
    if on_foot and attacker.altitude <= TAKE_OFF:
        return 0
    if _can_fly(attacker):
        return abs(attacker.height(board) + TAKE_OFF * (not attacker.flying) - height)
    return 0 if on_foot else OUT_OF_REACH


def fall_risk(unit: Unit) -> float:
    """The health that it can expect to lose by falling, if it ends its turn as it is."""
    if not (damage := unit.fall_damage):
        return 0.0
    shaken = min(1.0, unit.shock / unit.machine.stability)
    return damage * (SHOT_DOWN + (SHAKEN_DOWN - SHOT_DOWN) * shaken if _can_fly(unit) else 1.0)


def altitude_after(unit: Unit, route: Route) -> int:
    return unit.altitude if route.altitude is None else route.altitude


def with_heights(state: State, unit: Unit, flights: Sequence[Route], foes: Sequence[Unit]) -> Iterator[Route]:
    """Each flight, followed by the climbs or dives that may be worth it."""
    most = steps_left(unit)
    for flight in flights:
        altitude = altitude_after(unit, flight)
        wanted = _useful(state, unit, flight, foes) if flight.moves else range(CEILING + 1)
        for other in wanted:
            if other != altitude and (steps := flight.steps + abs(other - altitude)) <= most:
                moves = (*flight.moves, *(CLIMB if other > altitude else DIVE,) * abs(other - altitude))
                yield Route(flight.end, moves, steps, Cost(step_ap(unit, steps)), altitude=other)


def _useful(state: State, unit: Unit, flight: Route, foes: Sequence[Unit]) -> list[int]:
    """Too low to be hurt by a fall, level with an enemy or just above it, and high enough for a gun."""
    found, weapons = {TAKE_OFF}, [weapon for weapon in unit.machine.weapons if not weapon.stowed]
    longest = max((it for it in weapons if it.is_gun), key=lambda gun: gun.range, default=None)
    reach = max(weapon.range for weapon in weapons if not weapon.is_gun)
    for foe in foes:
        level = foe.height(state.board) - state.board.level_at(flight.end)
        distance = flight.end.distance(foe.at)
        if distance <= reach:
            found.add(level)
        if level == altitude_after(unit, flight):
            found.add(level + 1)
        if longest and distance > longest.range:
            found.update([it for it in range(CEILING + 1) if gun_range(longest, it - level) >= distance][:1])
    return sorted(altitude for altitude in found if 0 <= altitude <= CEILING)
