"""What a unit may do in its turn, and what the actions that are neither moves nor attacks cost."""

from functools import cache

from game.engine.rulebook import PASS, Move
from game.rules.thrash.attacks import afforded, attack_cost, attacks
from game.rules.thrash.cockpit import can_eject
from game.rules.thrash.combining import change_ap, merge_cost, split_cost
from game.rules.thrash.hiding import search_cost
from game.rules.thrash.machine import Driver
from game.rules.thrash.movement import height_cost, route_of, steps, teleports
from game.rules.thrash.moves import (
    CLIMB,
    DIVE,
    EJECT,
    FORMS,
    MERGE,
    RECHARGE,
    SEARCH,
    SPLIT,
    STEADY,
    STRUGGLE,
    Cost,
    Refusal,
    attack_of,
    move_of,
)
from game.rules.thrash.state import State, Unit

STEADY_COST, RECHARGE_COST, STRUGGLE_COST = Cost(4), Cost(4), Cost(5)
EJECT_COST = Cost(1)
TRANSFORM = "transform"
ACTION_RULES = (CLIMB, DIVE, SEARCH, STEADY, RECHARGE, STRUGGLE, *FORMS, MERGE, SPLIT, EJECT)


@cache
def _rules_for(forms: int, book: bool) -> tuple[Move, ...]:
    """Leaves out those that such a unit could never take, since options are listed very often."""
    never = (*FORMS[forms:], *(() if book else (CLIMB, DIVE, SEARCH, EJECT)))
    return tuple(move for move in ACTION_RULES if move not in never)


def options(state: State, unit: Unit) -> tuple[Move, ...]:
    return (
        *(move_of(unit.machine, attack) for attack in attacks(state, unit)),
        *steps(state, unit),
        *teleports(state, unit),
        *(
            move
            for move in _rules_for(len(unit.kit.forms), unit.kit.book)
            if isinstance(action_cost(state, unit, move), Cost)
        ),
        PASS,
    )


def cost_of(state: State, unit: Unit, move: Move) -> Cost | Refusal:
    """Of any action. One that goes to a hex must be on offer."""
    if move.at:
        return route_of(state, unit, move).cost
    if attack := attack_of(unit.machine, move):
        return attack_cost(state, unit, state.unit(attack.target), attack)
    return Cost() if move == PASS else action_cost(state, unit, move)


def action_cost(state: State, unit: Unit, move: Move) -> Cost | Refusal:
    """Of one of `ACTION_RULES`. `NOT_FITTED` means that it is no business of this unit's."""
    if move in (CLIMB, DIVE):
        return height_cost(unit, move)
    if move == SEARCH:
        return search_cost(state, unit)
    if move == EJECT:
        return (
            afforded(unit, EJECT_COST) if can_eject(unit.machine) and not unit.ejected else Refusal.NOT_FITTED
        )
    if move == STEADY:
        return afforded(unit, STEADY_COST) if unit.shock else Refusal.NO_NEED
    if move == STRUGGLE:
        return afforded(unit, STRUGGLE_COST) if unit.held else Refusal.NOT_FITTED
    if move == RECHARGE:
        return _recharge_cost(unit)
    if move == MERGE:
        return merge_cost(state, unit)
    if move == SPLIT:
        return split_cost(state, unit)
    form = FORMS.index(move)
    if form == unit.form or form >= len(unit.kit.forms) or unit.driver is Driver.WEARER:
        return Refusal.NOT_FITTED
    if TRANSFORM in unit.turn.done:
        return Refusal.ONCE_A_TURN
    return afforded(unit, Cost(change_ap(unit.machine.ap, unit.kit.forms[0])))


def _recharge_cost(unit: Unit) -> Cost | Refusal:
    if unit.machine.generator != "rechargeable":
        return Refusal.NOT_FITTED
    if RECHARGE.word in unit.turn.done:
        return Refusal.ONCE_A_TURN
    return afforded(unit, RECHARGE_COST) if unit.ep < unit.machine.ep else Refusal.NO_NEED
