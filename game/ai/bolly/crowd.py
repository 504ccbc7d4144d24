"""A wild match may have a hundred units, and each preview plays them all. In a crowd only some count."""

from collections.abc import Callable

from attrs import evolve

from game.ai.bolly.aims.stakes import is_named
from game.ai.bolly.wild.worth import is_wanted_nest
from game.engine.setup import MOST_HP
from game.rules.bolly.cards import PUNCH, WEAPONS
from game.rules.bolly.optional.one_pilot import holds_the_pilot
from game.rules.bolly.state import State, Status, Unit
from game.rules.bolly.wild.harm import kind_of
from game.rules.bolly.wild.marks import marks_of

# More units than this are a crowd.
CROWD = 16
# Those that count in one: the nearest friends, the handiest targets, and the enemies that strike nearest.
FRIENDS, TARGETS, DANGERS = 2, 4, 6
# Planning ahead moves the critters many times over, and a boss for each hex that a mecha could go to.
MOST_PLANNED, MOST_HEXES = 14, 900


def too_big_to_plan(state: State) -> bool:
    units, board = list(state.active()), state.board
    bosses = sum(kind_of(unit).boss for unit in units)
    return len(units) > MOST_PLANNED or bosses > 1 or board.columns * board.rows > MOST_HEXES


def _those_that_count(state: State, unit: Unit) -> set[str]:
    enemies, weapon = state.enemies_of(unit), WEAPONS.get(unit.weapon, PUNCH)
    friends = [other for other in state.active() if not state.setup.enemies(unit.side, other.side)]

    def away(other: Unit) -> int:
        return unit.at.distance(other.at)

    def out_of_range(enemy: Unit) -> tuple[int, int]:
        return max(0, weapon.nearest - away(enemy), away(enemy) - weapon.farthest), away(enemy)

    def nearest_blow(enemy: Unit) -> int:
        return min([away(enemy), *(unit.at.distance(mark.at) for mark in marks_of(state, enemy))])

    def first(count: int, units: list[Unit], key: Callable[[Unit], int | tuple[int, int]]) -> list[Unit]:
        return sorted(units, key=key)[:count]

    kept = [
        unit,
        *first(1 + FRIENDS, friends, away),
        *first(TARGETS, enemies, out_of_range),
        *first(DANGERS, enemies, nearest_blow),
        *first(1, [enemy for enemy in enemies if is_wanted_nest(state, enemy)], away),
        *(u for u in state.active() if is_named(state, u) or state.is_hero(u) or holds_the_pilot(state, u)),
    ]
    return {other.letter for other in kept} | {other.riding for other in kept if other.riding}


def around(state: State, unit: Unit) -> State:
    """The position as the unit thinks of it. The rest of a crowd is only in the way."""
    if len(list(state.active())) <= CROWD:
        return state
    kept = _those_that_count(state, unit)
    idle = {other.letter for other in state.active()} - kept
    # They can't be destroyed, or one blast in a preview could set off the whole crowd.
    units = (evolve(u, status=Status.INACTIVE, hp=MOST_HP) if u.letter in idle else u for u in state.units)
    return evolve(
        state,
        units=tuple(units),
        declared=tuple(one for one in state.declared if idle.isdisjoint((one.unit, one.target))),
        cables=tuple(one for one in state.cables if idle.isdisjoint((one.unit, one.target))),
    )
