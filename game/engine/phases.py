"""For a rulebook made of steps that each ask, take an answer, or move on when they have nothing to ask."""

from collections.abc import Callable, Collection, Sequence
from typing import Generic

from game.engine.number_settings import NumberSetting
from game.engine.rulebook import Answer, Ask, Dice, Event, Move, State
from game.engine.setup import Setup


class Phase(Generic[State]):
    def asks(self, state: State) -> Ask | None:
        return None

    def chosen(self, state: State, move: Move, log: list[Event]) -> State:
        raise NotImplementedError

    def rolled(self, state: State, dice: Dice, log: list[Event]) -> State:
        raise NotImplementedError

    def move_on(self, state: State, log: list[Event]) -> State:
        raise NotImplementedError


class PlainRulebook(Generic[State]):
    """The answers of one that hides nothing, and has no number settings, houses or cards."""

    number_settings: tuple[NumberSetting, ...] = ()

    def seen_by(self, state: State, sides: Collection[int]) -> State:
        return state

    def told_to(self, before: State, events: Sequence[Event], sides: Collection[int]) -> Sequence[Event]:
        return events

    def houses(self, state: State) -> int:
        return 0

    def describe_cards(self) -> dict[str, dict[str, object]]:
        return {}

    def describe_ground(self, state: State) -> dict[str, object]:
        return {}


class Phased(PlainRulebook[State]):
    """The `asks` and `answer` of such a rulebook."""

    def __init__(self, phase_of: Callable[[State], Phase[State]]) -> None:
        self._phase_of = phase_of
        # The latest position and its question, which is wanted several times over.
        self._asked: tuple[State, Ask] | None = None

    def asks(self, state: State) -> Ask:
        asked = self._asked
        ask = asked[1] if asked and asked[0] is state else self._phase_of(state).asks(state)
        assert ask, "`answer` stops only where there is something to ask"
        self._asked = state, ask
        return ask

    def answer(self, state: State, answer: Answer) -> tuple[State, tuple[Event, ...]]:
        self.asks(state).check(answer)
        log: list[Event] = []
        phase = self._phase_of(state)
        if isinstance(answer, Move):
            state = phase.chosen(state, answer, log)
        else:
            state = phase.rolled(state, answer, log)
        return self.run_on(state, log), tuple(log)

    def run_on(self, state: State, log: list[Event]) -> State:
        """Until there is something to ask."""
        while (ask := self._phase_of(state).asks(state)) is None:
            state = self._phase_of(state).move_on(state, log)
        self._asked = state, ask
        return state


def once_a_battle(deploy: Callable[[Setup], State]) -> Callable[[Setup], State]:
    """Keeps the latest battle's first position, since `fault` compares every other with it."""
    latest: tuple[Setup, State] | None = None

    def start(setup: Setup) -> State:
        nonlocal latest
        first = latest
        if first is None or first[0] is not setup:
            first = latest = setup, deploy(setup)
        return first[1]

    return start
