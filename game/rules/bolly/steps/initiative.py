"""Each side rolls a d6. The highest goes first, and tied sides roll again."""

from attrs import evolve

from game.engine.phases import still_to_roll
from game.engine.rulebook import Dice, Roll
from game.rules.bolly.events import InitiativeRolled, InitiativeTied, InitiativeWon, Log
from game.rules.bolly.state import State, Step
from game.rules.bolly.steps import RoundStep


def _rolls(state: State) -> dict[int, tuple[int, ...]]:
    return {side: state.initiative[side - 1] if state.initiative else () for side in state.sides_left()}


def _still_to_roll(state: State) -> list[int]:
    """Sides that no roll has yet parted from another, in the order that they roll."""
    return still_to_roll(_rolls(state))


class Initiative(RoundStep):
    def asks(self, state: State) -> Roll | None:
        waiting = _still_to_roll(state)
        return Roll(waiting[0], None, "initiative") if waiting else None

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        side = _still_to_roll(state)[0]
        rolls = list(state.initiative or ((),) * len(state.setup.sides))
        rolls[side - 1] += dice
        log.append(InitiativeRolled(side, dice[0]))
        state = evolve(state, initiative=tuple(rolls))
        waiting = _still_to_roll(state)
        if waiting and len(rolls[waiting[0] - 1]) == len(rolls[side - 1]):
            log.append(InitiativeTied(tuple(waiting)))
        return state

    def move_on(self, state: State, log: Log) -> State:
        rolls = _rolls(state)
        order = tuple(sorted(rolls, key=rolls.__getitem__, reverse=True))
        log.append(InitiativeWon(order[0], order))
        return evolve(state, side_order=order, step=Step.PICK)
