"""After the shooting, every mark strikes at once. Then critters charge, pull and surface, in letter order."""

from collections.abc import Sequence
from typing import assert_never

from game.hexes.coords import HALF_TURN, Hex
from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.rules.bolly.events import Log
from game.rules.bolly.state import State, Unit
from game.rules.bolly.steps import RoundStep
from game.rules.bolly.wild.critters import TRICK_DAMAGE, Pattern, Then, Trick
from game.rules.bolly.wild.events import Bumped, Cause, Charged, FeatureLeft, MudLeft, Struck, Surfaced
from game.rules.bolly.wild.harm import acts, kind_of, wound
from game.rules.bolly.wild.marks import marks_of, pattern_of, will_strike
from game.rules.bolly.wild.parts import ZAP_ARMOUR
from game.rules.bolly.wild.pushes import BUMP, away, damage_feature, over_the_edge, push, slide

ZAP = 1


class Strike(RoundStep):
    def move_on(self, state: State, log: Log) -> State:
        return strike(state, log).next_step()


def strike(state: State, log: Log) -> State:
    blows = [
        (unit, pattern, [mark.at for mark in marks_of(state, unit)])
        for unit in state.units
        if will_strike(unit) and (pattern := pattern_of(unit))
    ]
    victims = {
        unit.letter: [hit.letter for at in hexes if (hit := state.unit_at(at))] for unit, _, hexes in blows
    }
    armoured = [unit for unit in state.active() if ZAP_ARMOUR in unit.parts]
    for unit, pattern, hexes in blows:
        log.append(Struck(unit.letter, tuple(hexes)))
        for letter in victims[unit.letter]:
            state = wound(state, letter, pattern.damage, Cause.MARK, unit.letter, log)
        for foe in (foe for foe in armoured if state.setup.enemies(foe.side, unit.side)):
            if any(at.distance(foe.at) <= 1 for at in hexes):
                state = wound(
                    state, unit.letter, ZAP * acts(foe, ZAP_ARMOUR, log), Cause.PART, foe.letter, log
                )
        for at in hexes:
            state = damage_feature(state, at, unit.letter, log)
    for unit, pattern, hexes in blows:
        # One that was thrown off its hex in the meantime does no more.
        if (now := state.unit(unit.letter)).active and now.at == unit.at:
            state = _follow_up(state, now, pattern, hexes, victims[unit.letter], log)
    return state


def _follow_up(
    state: State, unit: Unit, pattern: Pattern, hexes: Sequence[Hex], victims: Sequence[str], log: Log
) -> State:
    match pattern.then:
        case Then.NOTHING:
            pass
        case Then.CHARGE:
            state = _charge(state, unit, pattern, hexes, victims, log)
        case Then.PULL | Then.PUSH:
            for letter in victims:
                way = away(unit.at, state.unit(letter).at).turned(HALF_TURN * (pattern.then is Then.PULL))
                state = push(state, letter, way, unit.letter, log)
        case Then.SURFACE:
            if hexes and state.board.has_footing(hexes[0]) and not state.unit_at(hexes[0]):
                log.append(Surfaced(unit.letter, hexes[0], unit.facing))
                state = state.with_unit(unit.moved(at=hexes[0]))
        case Then.MUD:
            for at in hexes:
                if state.scenery.terrain_at(at) is Terrain.OPEN and not state.board.feature_at(at):
                    log.append(MudLeft(at, unit.letter))
                    state = state.with_ground(at, None, mud=True)
        case Then.LAVA:
            state = leave(state, hexes[0], Feature.LAVA, unit.letter, log) if hexes else state
        case _:
            assert_never(pattern.then)
    return state


def leave(state: State, at: Hex, feature: Feature, by: str, log: Log) -> State:
    """Only on dry ground that has no feature yet."""
    board = state.board
    if not board.has_footing(at) or board.feature_at(at) or board.terrain_at(at) is Terrain.WATER:
        return state
    log.append(FeatureLeft(at, by, feature))
    return state.with_ground(at, feature)


def _charge(
    state: State, unit: Unit, pattern: Pattern, hexes: Sequence[Hex], victims: Sequence[str], log: Log
) -> State:
    at, letter, way = unit.at, unit.letter, unit.facing
    for to in hexes:
        if not state.can_step(at, to):
            break
        at = to
    if at != unit.at:
        log.append(Charged(letter, at, way))
        state = state.with_unit(unit.moved(at=at))
    ahead, board = at.ahead(way), state.board
    if (met := state.unit_at(ahead)) and met.letter in victims:
        return push(state, met.letter, way, letter, log)
    if unit.at.distance(at) < pattern.reach and board.climb(at, ahead) is None:
        if board.ground_at(ahead).leapable:
            return over_the_edge(state, state.unit(letter), ahead, None, log)
        log.append(Bumped(letter, ahead))
        if kind_of(unit).trick is Trick.CRASH and ahead in board:
            return wound(state, letter, TRICK_DAMAGE, Cause.TRICK, None, log)
        return wound(state, letter, BUMP, Cause.BUMP, None, log)
    return slide(state, letter, way if at != unit.at else None, log)
