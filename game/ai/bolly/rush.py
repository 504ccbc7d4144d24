"""`rush`, a fixed yardstick: it hits as hard as it can now, and thinks of nothing else.

Every score is measured against it, so a change to its moves would change what they all mean.
"""

from functools import cache

from game.ai.bolly.effects import EFFECT_WORTH
from game.ai.bolly.optional.charge import ways
from game.ai.bolly.optional.on_foot import (
    Footpath,
    boardings,
    breaking_in,
    foes_of,
    steps_on_offer,
    to_board,
    to_grab,
)
from game.ai.bolly.options import declared_attacks, react_strides, target_moves
from game.engine.rng import Rng
from game.engine.rulebook import FACES, PASS, Choice, Move, Plan
from game.hexes.coords import FACINGS, Facing, Hex
from game.hexes.paths import NO_WAY, walking_distances
from game.rules.bolly.attacks import open_attacks
from game.rules.bolly.cards import Attack, Lasting
from game.rules.bolly.effects.lasting import LASTING_RULES
from game.rules.bolly.odds import Odds
from game.rules.bolly.optional.charge import CHARGE, RECOIL
from game.rules.bolly.state import State, Step, Stride, Unit

# Worths are whole numbers of 36ths, one die to hit and one for damage, so that a tie is exactly a tie.
POINT = len(FACES) ** 2


def worth(state: State, attack: Attack, target: Unit, odds: Odds) -> int:
    effect = attack.effect
    if (flat := EFFECT_WORTH[effect].flat_worth) is not None:
        on_already = isinstance(effect, Lasting) and LASTING_RULES[effect].is_on(state, target)
        return 0 if on_already else round(flat * POINT)
    return round(odds.expected * POINT) - (RECOIL * POINT if attack is CHARGE else 0)


def rush(state: State, choice: Choice, rng: Rng) -> Plan:
    if choice.unit is None:
        # The rulebook lists the mecha by letter.
        return (choice.options[0],)
    unit = state.unit(choice.unit)
    if choice.step == Step.MOVE and unit.on_foot:
        return (_walk(state, unit, choice),)
    if choice.step == Step.MOVE:
        return (*best_plan(state, unit, {way.moves: way.end for way in ways(state, unit)}), PASS)
    if choice.step == Step.REACT:
        return best_plan(state, unit, {(move,): stride for move, stride in react_strides(unit).items()})
    return (_declare(state, unit) if choice.step == Step.DECLARE else _dodge(state, unit, choice),)


def best_plan(state: State, unit: Unit, plans: dict[Plan, Stride]) -> Plan:
    """The plan with the best stance. In a tie, the first: they are listed cheapest first."""
    enemies = [enemy.at for enemy in foes_of(state, unit) or state.enemies_of(unit)]
    if not enemies:
        return next(iter(plans))
    distances = walking_distances(state.board, enemies)

    @cache
    def walk(at: Hex) -> tuple[int, list[Facing]]:
        if distances[at] != NO_WAY:
            return distances[at], distances.ways_from(at)
        straight = min(map(at.distance, enemies))
        return straight, [way for way in FACINGS if min(map(at.ahead(way).distance, enemies)) < straight]

    def rank(plan: Plan) -> tuple[int, int, int]:
        stride = plans[plan]
        hardest = max((worth(state, *found) for found in open_attacks(state, unit, stride)), default=0)
        length, facings = walk(stride.at)
        return -hardest, length, min(map(stride.facing.turns_to, facings), default=0)

    return min(plans, key=rank)


def _walk(state: State, pilot: Unit, choice: Choice) -> Move:
    """To the nearest mecha that it can board or grab. In a tie it boards."""
    if aboard := boardings(choice.options):
        return aboard[0]
    if breaking_in(state, pilot):
        return PASS
    path = Footpath(state, pilot, [*to_board(state, pilot), *to_grab(state, pilot)])
    places = steps_on_offer(pilot, choice)
    return min(places, key=lambda move: (path.steps(places[move]), path.straight(places[move])), default=PASS)


def _declare(state: State, unit: Unit) -> Move:
    """It leaves barrels alone."""
    attacks = target_moves(state, unit)
    return max(
        attacks, key=lambda move: (worth(state, *attacks[move]), -attacks[move].target.hp), default=PASS
    )


def _dodge(state: State, unit: Unit, choice: Choice) -> Move:
    coming = declared_attacks(state, unit)
    worths = {move: worth(state, *coming[move.target]) for move in choice.options if move.target}
    worst = max(worths, key=worths.__getitem__)
    return worst if worths[worst] >= POINT else PASS
