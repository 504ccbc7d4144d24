"""A step that is a choice."""

from collections.abc import Sequence

from game.engine.phases import Phase
from game.engine.rulebook import Choice, Move
from game.rules.giants.events import Log
from game.rules.giants.state import State


class Choosing(Phase[State]):
    """If there is only one option, it is taken without asking."""

    def options(self, state: State) -> Sequence[Move]:
        raise NotImplementedError

    def choice(self, state: State, options: tuple[Move, ...]) -> Choice:
        unit = state.parts_asked()[0]
        return Choice(unit.side, unit.letter, state.step.value, options)

    def asks(self, state: State) -> Choice | None:
        options = tuple(self.options(state))
        return self.choice(state, options) if len(options) > 1 else None

    def move_on(self, state: State, log: Log) -> State:
        return self.chosen(state, self.options(state)[0], log)
