"""Where a critter goes and what it marks. It rolls no dice, so this is a rule and not an AI."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from attrs import evolve

from game.engine.aim import AimKind
from game.hexes.coords import FACINGS, Facing, Hex
from game.hexes.features import Feature
from game.hexes.paths import NO_WAY, walking_distances
from game.rules.bolly.state import State, Unit
from game.rules.bolly.wild.critters import Pattern, Trick
from game.rules.bolly.wild.harm import kind_of
from game.rules.bolly.wild.marks import aimed_hex, arriving, marked_hexes, marks_of, pattern_of
from game.rules.bolly.wild.parts import DECOY
from game.rules.bolly.wild.pushes import slides_to

# What it is worth to mark each thing. What can't dodge comes first, but a boss comes for you.
# One house outweighs two mecha, who would only step aside.
MECHA, HOUSE, GUARDED, LURE, FRIEND = 14, 30, 40, 50, -25
# What standing on a hex is worth.
ON_A_FLAG, HARMFUL, DULL_FOR_A_BOSS = 25, -35, -4


class Stand(NamedTuple):
    at: Hex
    facing: Facing
    aimed: tuple[int, int] | None
    # The way that it came on to `at`.
    came: Facing | None = None


def _prey(state: State, unit: Unit) -> dict[Hex, int]:
    setup, aim, boss = state.setup, state.setup.aim, kind_of(unit).boss
    house = -HOUSE if state.keeps_houses(unit.side) else HOUSE
    worth = {at: house for at, feature in state.board.features if feature is Feature.HOUSE}
    for other in state.active():
        if not setup.enemies(unit.side, other.side):
            worth[other.at] = 0 if boss else FRIEND
        elif boss or DECOY in other.parts:
            worth[other.at] = LURE
        else:
            worth[other.at] = (
                GUARDED if aim and aim.kind is AimKind.GUARD and aim.unit == other.letter else MECHA
            )
    worth.pop(unit.at, None)
    return worth


def _walks(state: State, unit: Unit, speed: int) -> dict[Hex, Facing | None]:
    """Nearest first, each with the way that it is entered. Ground that would ask a roll ends a walk."""
    board, taken = state.board, state.taken()
    found: dict[Hex, Facing | None] = {unit.at: None}
    edge = [unit.at]
    for _ in range(speed):
        starts, edge = edge, []
        for at in starts:
            for way, to in zip(FACINGS, at.neighbours(), strict=True):
                if to not in found and to not in taken and board.climb(at, to) is not None:
                    found[to], ground = way, board.ground_at(to)
                    edge += [] if ground.enter_needs or ground.leave_needs else [to]
    return found


def _aims(
    pattern: Pattern | None, at: Hex, facing: Facing, prey: Mapping[Hex, int]
) -> Iterator[tuple[int, int] | None]:
    yield None
    reach = pattern.reach if pattern and pattern.aimed else 0
    for ahead in range(1, reach + 1):
        for right in range(reach + 1 - ahead):
            if aimed_hex(at, facing, (ahead, right)) in prey:
                yield ahead, right


def best_stand(state: State, unit: Unit, speed: int, marked: frozenset[Hex]) -> Stand:
    """`marked` is what other critters have marked already, which is worth less again."""
    board, kind, pattern, prey = state.board, kind_of(unit), pattern_of(unit), _prey(state, unit)
    wanted = [at for at, worth in prey.items() if worth > 0]
    prey = {at: worth // 8 if worth > 0 and at in marked else worth for at, worth in prey.items()}
    friends = [
        other.at for other in state.active() if other.side == unit.side and other.letter != unit.letter
    ]
    goals = (friends if kind.mends else [at for at in wanted if at not in marked]) or wanted or [unit.at]
    beside = [near for at in goals for near in at.neighbours() if board.has_footing(near)]
    walk = walking_distances(board, beside) if beside and speed else None
    foes = [other.at for other in state.enemies_of(unit)]
    taken, aim = state.taken(but=unit), state.setup.aim
    avoided = marked | {other.at for other in arriving(state)}

    def standing(at: Hex) -> int:
        steps = walk[at] if walk and walk[at] != NO_WAY else min(map(at.distance, goals)) + len(board.terrain)
        wet = kind.trick is Trick.WATER and bool(board.ground_at(at).enter_needs)
        harmful = at in avoided or wet or board.feature_at(at) is Feature.LAVA
        held = aim is not None and aim.kind is AimKind.HOLD and at in aim.hexes
        shy = min(4, *map(at.distance, foes)) if kind.mends and foes else 0
        # A boss keeps moving, and keeps off the edge, where nobody could get round it to push it.
        dull = kind.boss and (at == unit.at or not all(map(board.__contains__, at.neighbours())))
        return HARMFUL * harmful + ON_A_FLAG * held + DULL_FOR_A_BOSS * dull + shy - steps

    # A splash reaches one hex beyond where it is aimed.
    reach = pattern.reach + pattern.aimed if pattern else 0
    tasty = [(at, worth) for at, worth in prey.items() if worth > 0]
    best: tuple[tuple[int, int], Stand] | None = None
    for to, came in _walks(state, unit, speed).items():
        at = slides_to(state, to, came)
        here = standing(at)
        if best and here + sum(worth for hit, worth in tasty if at.distance(hit) <= reach) < best[0][0]:
            continue
        nearest = at.facing_towards(min(foes or goals, key=at.distance))
        for facing in FACINGS:
            for aimed in _aims(pattern, at, facing, prey):
                hexes = marked_hexes(board, taken, pattern, at, facing, aimed) if pattern else ()
                worth = here + sum(prey.get(hit, 0) for hit in hexes)
                if not best or (worth >= best[0][0] and (worth, -facing.turns_to(nearest)) > best[0]):
                    best = (worth, -facing.turns_to(nearest)), Stand(to, facing, aimed, came)
    assert best
    return best[1]


def aim_from_its_place(state: State, unit: Unit) -> Unit:
    """In round 1 it neither moves nor turns. One that lobs or burrows picks the best hex in reach."""
    pattern, prey = pattern_of(unit), _prey(state, unit)
    if not (pattern and pattern.aimed):
        return unit
    span = range(-pattern.reach, pattern.reach + 1)
    hexes = {
        (a, b): aimed_hex(unit.at, unit.facing, (a, b))
        for a in span
        for b in span
        if abs(a + b) <= pattern.reach
    }
    options = [evolve(unit, aimed=aimed) for aimed, at in hexes.items() if prey.get(at, 0) > 0]
    return max(
        options, key=lambda one: sum(prey.get(mark.at, 0) for mark in marks_of(state, one)), default=unit
    )
