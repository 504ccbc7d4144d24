"""Heights by the book: the ones worth flying at, what melee must do to get level, and the risk of a fall."""

from collections.abc import Iterator, Sequence

from game.hexes.board import Board
from game.hexes.coords import Hex
from game.rules.thrash.attacks import BOOK_JUMP, JUMP_AP, gun_range
from game.rules.thrash.heights import CEILING, TAKE_OFF
from game.rules.thrash.machine import Weapon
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


def level_with(board: Board, at: Hex, height: int) -> list[Hex]:
    """The hexes beside one on which a walker would be at this height."""
    beside = (near for near in at.neighbours() if near in board)
    return [near for near in beside if board.level_at(near) == height and board.has_footing(near)]


class Levelling:
    """The climbs or dives, or the AP of a jump, that it takes an attacker to bring a melee weapon to bear."""

    def __init__(self, board: Board, attacker: Unit) -> None:
        self._board, self._walks, self._flying = board, attacker.machine.legs.walks, attacker.flying
        self._can_fly = _can_fly(attacker)
        self._walking: dict[tuple[Hex, int, bool], int] = {}

    def steps(self, at: Hex, altitude: int, target_at: Hex, height: int, flying: bool) -> int:
        """With the attacker over one hex, and its target at a height over another, `flying` or not."""
        if (key := (target_at, height, flying)) not in self._walking:
            self._walking[key] = self._on_foot(*key)
        if not self._can_fly:
            return self._walking[key]
        by_air = abs(self._board.level_at(at) + (altitude if self._flying else TAKE_OFF) - height)
        return by_air if altitude > TAKE_OFF else min(by_air, self._walking[key])

    def _on_foot(self, at: Hex, height: int, flying: bool) -> int:
        if not self._walks:
            return OUT_OF_REACH
        if level_with(self._board, at, height):
            return 0
        jumps = () if flying else (height - BOOK_JUMP, height + BOOK_JUMP)
        return JUMP_AP if any(level_with(self._board, at, level) for level in jumps) else OUT_OF_REACH


def steps_to_level(state: State, attacker: Unit, target: Unit) -> int:
    """From where the two are now."""
    if not attacker.kit.book:
        return 0
    levelling, height = Levelling(state.board, attacker), target.height(state.board)
    return levelling.steps(attacker.at, attacker.altitude, target.at, height, target.flying)


def usual_steps_to_level(attacker: Unit, target: Unit) -> int:
    """Over a whole fight, in which a flyer can keep out of a walker's reach."""
    return OUT_OF_REACH * (attacker.kit.book and target.machine.flies and not attacker.machine.flies)


def fall_risk(unit: Unit) -> float:
    """The health that it can expect to lose by falling, if it ends its turn as it is."""
    if not (damage := unit.fall_damage):
        return 0.0
    shaken = min(1.0, unit.shock / unit.machine.stability)
    return damage * (SHOT_DOWN + (SHAKEN_DOWN - SHOT_DOWN) * shaken if _can_fly(unit) else 1.0)


def _longest_gun(unit: Unit) -> Weapon | None:
    guns = (weapon for weapon in unit.machine.weapons if weapon.is_gun and not weapon.stowed)
    return max(guns, key=lambda gun: gun.range, default=None)


def range_gained(unit: Unit) -> int:
    """The hexes that its altitude adds to its longest gun."""
    gun = _longest_gun(unit)
    return gun_range(gun, unit.altitude) - gun.range if gun else 0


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
    found, longest = {TAKE_OFF}, _longest_gun(unit)
    reach = max(weapon.range for weapon in unit.machine.weapons if not (weapon.is_gun or weapon.stowed))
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
