"""What parts, trees and shields do to an attack's odds."""

from collections.abc import Iterator
from functools import cache
from typing import assert_never

from attrs import evolve

from game.engine.rulebook import FACES
from game.hexes.coords import HALF_TURN, Hex
from game.hexes.features import Feature
from game.rules.bolly.cards import NOTHING, ONE, WEAPONS, Attack
from game.rules.bolly.odds import Odds
from game.rules.bolly.state import State, Stride
from game.rules.bolly.wild.harm import kind_of
from game.rules.bolly.wild.parts import PARTS, QUICK_LOADER, RUN_UP_HEXES, TURRET, Part, When

TREES_FROM = 2


@cache
def fitted(weapon: str, parts: tuple[str, ...]) -> Attack:
    attack = WEAPONS[weapon]
    if TURRET in parts:
        attack = evolve(attack, all_round=True)
    return evolve(attack, reload=0, nearest=1) if QUICK_LOADER in parts else attack


@cache
def part_attack(part: str, improved: bool) -> Attack | None:
    attack = PARTS[part].attack
    return evolve(attack, farthest=2 * attack.farthest) if attack and improved else attack


def beside_a_house(state: State, at: Hex) -> bool:
    return Feature.HOUSE in map(state.board.feature_at, at.neighbours())


def _holds(state: State, when: When, stride: Stride, target: Hex) -> bool:
    match when:
        case When.ALWAYS:
            return True
        case When.AFTER_A_RUN:
            return stride.travelled >= RUN_UP_HEXES
        case When.STANDING_STILL:
            return not stride.travelled
        case When.FROM_BEHIND:
            unit = state.unit_at(target)
            return bool(unit and not unit.on_foot and target.in_arc(unit.facing.turned(HALF_TURN), stride.at))
        case When.FROM_A_LOOKOUT:
            above = state.board.level_at(stride.at) > state.board.level_at(target)
            return above or beside_a_house(state, stride.at)
    assert_never(when)


def bonuses(
    state: State, parts: tuple[str, ...], attack: Attack, stride: Stride, target: Hex
) -> Iterator[Part]:
    for part in map(PARTS.__getitem__, parts):
        if (
            (part.needs or part.damage)
            and part.works_with(attack)
            and _holds(state, part.when, stride, target)
        ):
            yield part


def is_shielded(state: State, source: Hex, target: Hex) -> bool:
    unit = state.unit_at(target)
    return bool(unit and kind_of(unit).shielded and target.in_arc(unit.facing, source))


def wild_odds(
    state: State, parts: tuple[str, ...], attack: Attack, stride: Stride, target: Hex, odds: Odds
) -> Odds:
    needs, more, feature = odds.needs, 0, state.board.feature_at(target)
    for part in bonuses(state, parts, attack, stride, target):
        needs, more = needs + part.needs, more + part.damage
    needs += feature is Feature.TREES and stride.at.distance(target) >= TREES_FROM
    damage = tuple(points + more for points in odds.damage)
    if feature is Feature.BARREL:
        damage = ONE
    return Odds(max(1, min(needs, len(FACES))), NOTHING if is_shielded(state, stride.at, target) else damage)
