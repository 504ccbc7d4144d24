"""Each side rolls a d6. The highest goes first, and tied sides roll again."""

from itertools import combinations

from attrs import evolve

from game.engine.initiative import by_side, highest_first, still_to_roll, with_roll
from game.engine.rulebook import Dice, Roll
from game.rules.bolly.events import InitiativeRolled, InitiativeTied, InitiativeWon, Log
from game.rules.bolly.state import State, Step
from game.rules.bolly.steps import RoundStep


def _rolls(state: State) -> dict[int, tuple[int, ...]]:
    return by_side(state.initiative, sorted({unit.side for unit in state.active() if not unit.critter}))


def _contested(state: State) -> bool:
    """Friends who face only critters have nothing to roll for, and go in the order of their sides."""
    return any(state.setup.enemies(*pair) for pair in combinations(_rolls(state), 2))


class Initiative(RoundStep):
    def asks(self, state: State) -> Roll | None:
        waiting = still_to_roll(_rolls(state))
        return Roll(waiting[0], None, "initiative") if waiting and _contested(state) else None

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        side = still_to_roll(_rolls(state))[0]
        rolls = with_roll(state.initiative, len(state.setup.sides), side, dice)
        log.append(InitiativeRolled(side, dice[0]))
        state = evolve(state, initiative=rolls)
        waiting = still_to_roll(_rolls(state))
        if waiting and len(rolls[waiting[0] - 1]) == len(rolls[side - 1]):
            log.append(InitiativeTied(tuple(waiting)))
        return state

    def move_on(self, state: State, log: Log) -> State:
        order = highest_first(_rolls(state))
        if _contested(state):
            log.append(InitiativeWon(order[0], order))
        return evolve(state, side_order=order, step=Step.PICK)
