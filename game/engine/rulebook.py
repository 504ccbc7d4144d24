"""A rulebook is a pure state machine that stops to ask for a choice or for dice."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import ClassVar, NamedTuple, Protocol

from attrs import frozen
from typing_extensions import TypeVar

from game.bad_input import either, safe_line
from game.engine.design import Workshop
from game.engine.details import Detail
from game.engine.number_settings import NumberSetting
from game.engine.setup import Setup
from game.hexes.coords import Facing, Hex

FACES = range(1, 7)


class NotAllowed(Exception):
    """An answer that the rules can't take. The message says what they would take."""


@frozen
class Move:
    """One option of a choice. It prints as a few words: `forward`, `cannon B`, `jump C4 NE`."""

    word: str
    target: str | None = None
    at: Hex | None = None
    facing: Facing | None = None

    def __str__(self) -> str:
        facing = None if self.facing is None else self.facing.name
        return " ".join(str(part) for part in (self.word, self.target, self.at, facing) if part)


PASS = Move("pass")
Dice = tuple[int, ...]
Answer = Move | Dice
# Several moves thought out at once. They are played until one is not on offer or an event ends the plan.
Plan = tuple[Move, ...]


@frozen
class Choice:
    side: int
    unit: str | None
    step: str
    options: tuple[Move, ...]

    def parse(self, text: str) -> Move:
        typed = text.lower().split()
        for option in self.options:
            if typed[:1] == [option.word.lower()] and str(option).lower().split() == typed:
                return option
        raise self._refusal(text)

    def check(self, answer: Answer) -> None:
        if answer not in self.options:
            raise self._refusal(spell(answer))

    def _refusal(self, text: str) -> NotAllowed:
        shown = [str(option) for option in self.options]
        if len(shown) > 12:
            shown = [*shown[:11], "another of the options"]
        return NotAllowed(f'"{safe_line(text, 40)}" is not an option now. Use {either(shown)}.')


@frozen
class Roll:
    side: int
    unit: str | None
    purpose: str
    dice: int = 1
    # The least face that goes well for the roller, where there is one.
    needs: int | None = None
    sides: int = 6

    @property
    def faces(self) -> range:
        return range(1, self.sides + 1)

    def parse(self, text: str) -> Dice:
        words = text.replace(",", " ").split()
        if len(words) != self.dice or not set(words) <= set(map(str, self.faces)):
            raise self._refusal(text)
        return tuple(int(word) for word in words)

    def check(self, answer: Answer) -> None:
        if (
            isinstance(answer, Move)
            or len(answer) != self.dice
            or not all(map(self.faces.__contains__, answer))
        ):
            raise self._refusal(spell(answer))

    def _refusal(self, text: str) -> NotAllowed:
        wanted = "one number" if self.dice == 1 else f"{self.dice} numbers"
        return NotAllowed(f'"{safe_line(text, 40)}" is not a roll. Give {wanted} from 1 to {self.sides}.')


@frozen
class Over:
    """`winners` is empty in a draw."""

    winners: tuple[int, ...]
    why: str

    def parse(self, text: str) -> Answer:
        raise NotAllowed("The game is over.")

    def check(self, answer: Answer) -> None:
        raise NotAllowed("The game is over.")


Ask = Choice | Roll | Over


def spell(answer: Answer) -> str:
    """An answer as it is typed; the ask's `parse` reads it back."""
    return str(answer) if isinstance(answer, Move) else " ".join(map(str, answer))


@frozen
class Event:
    """A fact about what happened. Logs, animations and bots put it in their own words."""

    # True if moves planned before this happened no longer apply.
    ends_plan: ClassVar[bool] = False
    # True if it told a side something new, so that the answer can't be undone.
    reveals: ClassVar[bool] = False

    @classmethod
    def kind(cls) -> str:
        """`StuckFast` is `stuck-fast`."""
        return re.sub("(?<=.)(?=[A-Z])", "-", cls.__name__).lower()


class UnitSummary(NamedTuple):
    """What aims and lessons need to know of a unit, in any rulebook."""

    letter: str
    side: int
    active: bool
    at: Hex | None = None
    on_foot: bool = False
    # The unit that it was a part of when the battle began.
    part_of: str | None = None
    nest: bool = False


class Position(Protocol):
    """A rulebook's state, as shared code sees it. It is a frozen attrs class."""

    @property
    def setup(self) -> Setup: ...


State = TypeVar("State", bound=Position, default=Position)


class Rulebook(Protocol[State]):
    name: str
    # The kinds of card that each unit holds one of, with the cards in the order that a die picks them.
    decks: Mapping[str, tuple[str, ...]]
    # The parts that a unit may carry, and the critters that a unit may be in place of having cards.
    parts: tuple[str, ...]
    critters: tuple[str, ...]
    # The optional rules. Of those named `setting=value`, at most one is on for each setting.
    optional_rules: tuple[str, ...]
    # Settings that take any whole number. They come last among a battle's rules.
    number_settings: tuple[NumberSetting, ...]
    # Those that the set-up screens and the workshop start with. The command line starts with none.
    starting_rules: tuple[str, ...]
    # Sets of them that go well together, simplest first.
    presets: Mapping[str, tuple[str, ...]]
    # Without one, a setup's board and places mean nothing.
    needs_map: bool
    # The sides of the biggest die that it rolls.
    largest_die: int
    # None if its units are not built from parts.
    workshop: Workshop | None

    def start(self, setup: Setup) -> State: ...

    def asks(self, state: State) -> Ask:
        """Never a choice with one option."""

    def answer(self, state: State, answer: Answer) -> tuple[State, tuple[Event, ...]]:
        """Raises `NotAllowed` for anything that was not asked for."""

    def seen_by(self, state: State, sides: Collection[int]) -> State:
        """Without what none of these sides can see. It gives their choices the same options.

        With no sides, nothing is left out.
        """

    def told_to(self, before: State, events: Sequence[Event], sides: Collection[int]) -> Sequence[Event]:
        """Those of one answer's events that these sides could know of."""

    def round(self, state: State) -> int: ...

    def fault(self, state: State) -> str | None:
        """What is wrong with a position that was read from a file, if anything."""

    def damage(self, before: State, events: tuple[Event, ...]) -> Iterable[tuple[int, int, float]]:
        """The damage in some events: the side, what it dealt, and what the odds led it to expect."""

    def details(self, state: State, choice: Choice) -> Mapping[Move, Detail]:
        """For a bot. An option that costs nothing and is sure may be left out."""

    def describe_cards(self) -> Mapping[str, Mapping[str, object]]:
        """The figures of each card in the decks, for a bot."""

    def describe_ground(self, state: State) -> dict[str, object]:
        """What else the referee prints of a position."""

    def houses(self, state: State) -> int:
        """How many stand, where they are more than scenery."""

    def units(self, state: State) -> Sequence[UnitSummary]: ...

    def describe(self, state: State) -> dict[str, dict[str, object]]:
        """Every unit by its letter, for the referee to print. No rule reads this."""
