"""A turn as beats, for a rulebook whose sentences may carry on, as the steps of a walk do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import cache
from typing import Generic

from game.engine.match import Turn
from game.engine.rulebook import Dice, Event, Roll, Rulebook, State
from game.ui.battle.motion import Frames
from game.ui.battle.sentences import Sentence
from game.ui.battle.view import Beat
from game.ui.skin import Skin


class Animator(ABC, Generic[State]):
    """`sentence` is also told whether the last thing said was of the same kind."""

    def __init__(
        self,
        skin: Skin,
        rulebook: Rulebook[State],
        sentence: Callable[[Skin, State, Event, bool], Sentence],
    ) -> None:
        self._skin, self._rulebook, self._sentence = skin, rulebook, sentence
        self._last_told: type[Event] | None = None
        self._told_up_to: Callable[[], State | None] = lambda: None

    def beats(self, turn: Turn[State]) -> Iterator[Beat]:
        before = turn.before
        after = cache(lambda: self._rulebook.answer(before, turn.answer)[0])
        # After an undo, or a jump in a replay, no sentence may carry on from the last one.
        if self._told_up_to() != before:
            self._last_told = None
        self._told_up_to = after
        for number, event in enumerate(turn.events):
            words, carries_on = self._sentence(self._skin, before, event, self._last_told is type(event))
            self._last_told = type(event) if words else self._last_told
            if number == 0 and isinstance(turn.ask, Roll) and isinstance(turn.answer, tuple):
                yield Beat(self._rolled(before, event, turn.ask, turn.answer), words, carries_on)
            elif words:
                yield Beat(self._happened(before, after, event), words, carries_on)

    @abstractmethod
    def _rolled(self, state: State, event: Event, roll: Roll, faces: Dice) -> Frames: ...

    @abstractmethod
    def _happened(self, before: State, after: Callable[[], State], event: Event) -> Frames: ...
