"""Each option's cost and odds. An attack's chance is that it knocks off any armor."""

from math import prod

from game.engine.details import Detail
from game.engine.rulebook import Choice, Move
from game.rules.risus.moves import SHOOT, Use
from game.rules.risus.odds import Outlook, outlooks
from game.rules.risus.state import State


def details(state: State, choice: Choice) -> dict[Move, Detail]:
    return {move: _detail(state, move, seen) for move, seen in outlooks(state, choice.options).items()}


def _detail(state: State, move: Move, seen: Outlook) -> Detail:
    cost = {}
    if isinstance(move, Use) and move.word == SHOOT:
        cost["ammo"] = move.shots * (state.unit(state.task.unit).weapons[move.index].ammo is not None)
    if seen.enemies:
        hurts = 1 - prod(1 - forecast.hurt for forecast in seen.enemies)
        return Detail(cost, hurts, seen.damage, estimated=seen.estimated)
    return Detail(cost, 1.0 if seen.success is None else seen.success)
