"""What the round needs from an effect."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence

from game.engine.phases import Phase
from game.rules.bolly.events import Log
from game.rules.bolly.state import Declaration, State, Step, Unit

# It is given the attacks with its effect that hit in this step, in the order declared.
InstantRule = Callable[[State, Sequence[Declaration], Log], State]


class LastingRule(Phase[State], ABC):
    """It is also a step of the round, between the shooting and the damage."""

    @property
    @abstractmethod
    def step(self) -> Step: ...

    @abstractmethod
    def attach(self, state: State, hit: Declaration, log: Log) -> State:
        """As soon as the hit's damage is rolled."""

    @abstractmethod
    def is_on(self, state: State, unit: Unit) -> bool: ...

    @abstractmethod
    def move_on(self, state: State, log: Log) -> State:
        """When its step has nothing to ask. It ends with `state.next_step()`."""

    @abstractmethod
    def release(self, state: State, letter: str, log: Log) -> State:
        """The unit has just changed hands, switched off or been destroyed."""

    @abstractmethod
    def faults(self, state: State) -> Iterator[str]:
        """What is wrong with its part of a position that was read from a file."""

    @abstractmethod
    def describe(self, state: State, unit: Unit) -> dict[str, object]:
        """Its keys in the referee's description of a unit."""

    def destroys(self, state: State, unit: Unit, log: Log) -> bool:
        """In the damage step, whatever the unit's HP."""
        return False
