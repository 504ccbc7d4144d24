"""The steps of a round. Each asks, takes an answer, or moves on when it has nothing to ask."""

from game.engine.rulebook import Ask, Dice, Move
from game.rules.bolly.events import Log
from game.rules.bolly.state import State


class RoundStep:
    def asks(self, state: State) -> Ask | None:
        return None

    def chosen(self, state: State, move: Move, log: Log) -> State:
        raise NotImplementedError

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        raise NotImplementedError

    def move_on(self, state: State, log: Log) -> State:
        raise NotImplementedError
