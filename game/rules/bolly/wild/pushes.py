"""Pushes and blasts, which set each other off, and sliding on ice."""

from attrs import evolve

from game.hexes.board import HIGHEST_STEP
from game.hexes.coords import FACINGS, Facing, Hex
from game.hexes.features import Feature
from game.rules.bolly.events import Log
from game.rules.bolly.losses import destroy
from game.rules.bolly.state import State, Unit
from game.rules.bolly.wild.critters import TRICK_DAMAGE, Trick
from game.rules.bolly.wild.events import Bumped, Cause, Exploded, FellIn, HouseWrecked, Pushed, Slid
from game.rules.bolly.wild.harm import acts, kind_of, use_once, wound
from game.rules.bolly.wild.parts import BUBBLE, BUMPER_DAMAGE, BUMPERS

BUMP, DROP, HANG_ON, BLAST = 1, 1, 2, 2


def away(source: Hex, at: Hex) -> Facing:
    """Between two directions, the first clockwise from north."""
    return source.facing_towards(at, FACINGS)


def neighbours_of(state: State, at: Hex) -> list[tuple[str, Facing]]:
    """The letter of each unit beside a hex, and the way to it."""
    return [(unit.letter, way) for way in FACINGS if (unit := state.unit_at(at.ahead(way)))]


def slides_to(state: State, at: Hex, way: Facing | None) -> Hex:
    """Where a unit ends up that comes on to a hex, going `way`."""
    if way is None or state.board.feature_at(at) is not Feature.ICE:
        return at
    return to if state.can_step(at, to := at.ahead(way)) else at


def slide(state: State, letter: str, way: Facing | None, log: Log) -> State:
    """The unit has just come on to its hex, going `way`."""
    unit = state.unit(letter)
    if (to := slides_to(state, unit.at, way)) == unit.at:
        return state
    log.append(Slid(letter, to, unit.facing))
    return state.with_unit(unit.moved(at=to))


def push(state: State, letter: str, way: Facing, by: str | None, log: Log) -> State:
    unit, board = state.unit(letter), state.board
    if not unit.on_board or unit.riding:
        return state
    to = unit.at.ahead(way)
    if board.ground_at(to).leapable:
        return over_the_edge(state, unit, to, by, log)
    rise = board.level_at(to) - board.level_at(unit.at)
    if not board.has_footing(to) or rise > HIGHEST_STEP or state.unit_at(to):
        return _bump(state, unit, to, by, log)
    log.append(Pushed(letter, to, unit.facing, by))
    state = wound(
        state.with_unit(unit.moved(at=to)), letter, DROP * (-rise > HIGHEST_STEP), Cause.DROP, by, log
    )
    return slide(state, letter, way, log)


def over_the_edge(state: State, unit: Unit, gorge: Hex, by: str | None, log: Log) -> State:
    if not unit.critter or kind_of(unit).boss:
        return wound(state, unit.letter, HANG_ON, Cause.GORGE, by, log)
    log.append(FellIn(unit.letter, gorge))
    return destroy(
        state.with_unit(evolve(unit, wounds=0, hurt_by=by), fallen=(*state.fallen, unit.letter)),
        unit.letter,
        log,
    )


def _bump(state: State, unit: Unit, into: Hex, by: str | None, log: Log) -> State:
    log.append(Bumped(unit.letter, into))
    damage = BUMP + BUMPER_DAMAGE * (acts(state.unit(by), BUMPERS, log) if by else 0)
    for each in filter(None, (unit, state.unit_at(into))):
        tricked = kind_of(each).trick is Trick.BUMP
        amount, cause = (max(damage, TRICK_DAMAGE), Cause.TRICK) if tricked else (damage, Cause.BUMP)
        state = wound(state, each.letter, amount, cause, by, log)
    return damage_feature(state, into, by, log)


def damage_feature(state: State, at: Hex, by: str | None, log: Log) -> State:
    """Any damage wrecks a house that no bubble saves, and sets off a barrel."""
    feature = state.board.feature_at(at)
    if feature is Feature.HOUSE:
        for unit in state.active():
            guards = BUBBLE in unit.parts and unit.at.distance(at) == 1 and state.keeps_houses(unit.side)
            if guards and (saved := use_once(state, unit, BUBBLE, log)):
                return saved
        log.append(HouseWrecked(at, by))
        return state.with_ground(at, None)
    return explode(state.with_ground(at, None), at, by, log) if feature is Feature.BARREL else state


def explode(state: State, at: Hex, by: str | None, log: Log, damage: int = BLAST) -> State:
    log.append(Exploded(at, by))
    for letter, way in neighbours_of(state, at):
        state = push(wound(state, letter, damage, Cause.BLAST, by, log), letter, way, by, log)
    for near in at.neighbours():
        state = damage_feature(state, near, by, log)
    return state
