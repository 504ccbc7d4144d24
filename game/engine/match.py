"""A match is a setup and the answers so far."""

from typing import Generic

from attrs import frozen

from game.engine import luck
from game.engine.rulebook import Answer, Ask, Choice, Dice, Event, Roll, Rulebook, State
from game.engine.setup import Setup


@frozen
class Turn(Generic[State]):
    """One question, its answer, and what came of it."""

    before: State
    ask: Choice | Roll
    answer: Answer
    events: tuple[Event, ...]

    @property
    def ends_plan(self) -> bool:
        return any(event.ends_plan for event in self.events)


class Match(Generic[State]):
    def __init__(self, rulebook: Rulebook[State], setup: Setup, seed: int, real_dice: bool = False) -> None:
        self.rulebook = rulebook
        self.setup = setup
        self.seed = seed
        self.real_dice = real_dice
        self.turns: list[Turn[State]] = []
        self.rolls = 0
        self.state = rulebook.start(setup)
        self.ask: Ask = rulebook.asks(self.state)

    @property
    def round(self) -> int:
        return self.rulebook.round(self.state)

    def seeded_dice(self) -> Dice:
        """What the seed gives for the roll that is being asked for."""
        assert isinstance(self.ask, Roll)
        return luck.roll(self.seed, self.rolls, self.ask.dice)

    def answer(self, answer: Answer) -> Turn[State]:
        """Raises `NotAllowed`, and changes nothing, if the rules can't take the answer."""
        after, events = self.rulebook.answer(self.state, answer)
        assert isinstance(self.ask, Choice | Roll)
        turn = Turn(self.state, self.ask, answer, events)
        self.turns.append(turn)
        self.rolls += isinstance(self.ask, Roll)
        self.state, self.ask = after, self.rulebook.asks(after)
        return turn
