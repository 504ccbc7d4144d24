"""Settling one task. A step is written straight through, and run again from its top after each answer."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from game.engine.rulebook import Ask, Choice, Dice, Event, Move, Roll
from game.rules.risus.events import Rolled
from game.rules.risus.moves import Purpose
from game.rules.risus.pools import SIX, Pool, Pools
from game.rules.risus.state import State, Task, Unit


class Asking(Exception):
    """The step can't go on without an answer. What it has changed so far is dropped."""

    def __init__(self, ask: Ask) -> None:
        self.ask = ask


class Work:
    """A step makes one choice or any number of rolls, never both."""

    def __init__(self, state: State, log: list[Event], move: Move | None = None) -> None:
        self.state = state
        self.task = state.task
        self._log = log
        self._move = move
        self._rolls = list(state.rolls)
        self._next: list[Task] = []

    @property
    def actor(self) -> Unit:
        return self.state.unit(self.task.unit)

    @property
    def target(self) -> Unit:
        return self.state.unit(self.task.targets[0])

    def say(self, event: Event) -> None:
        # Whatever comes before the newest answer was said on an earlier run.
        if not self._rolls and self._move is None:
            self._log.append(event)

    def put(self, unit: Unit, **changes: Any) -> None:
        self.state = self.state.with_unit(unit, **changes)

    def then(self, *tasks: Task) -> None:
        """These come next, in this order, ahead of all that was waiting."""
        self._next += tasks

    def finished(self) -> State:
        return evolve(self.state, todo=(*self._next, *self.state.todo[1:]), rolls=())

    def choose(self, unit: Unit, options: Sequence[Move]) -> Move:
        if len(options) == 1:
            return options[0]
        if self._move is None:
            raise Asking(Choice(unit.side, unit.letter, self.task.step.value, tuple(options)))
        move, self._move = self._move, None
        # The option itself, which may know more than an equal move that was handed in.
        return options[options.index(move)]

    def faces(self, roll: Roll) -> Dice:
        if not self._rolls:
            raise Asking(roll)
        return self._rolls.pop(0)

    def roll(self, unit: Unit, pool: Pool, needs: int | None = None, sides: int = SIX) -> int:
        if not pool.dice:
            return 0
        faces = self.faces(Roll(unit.side, unit.letter, pool.purpose.value, pool.dice, needs, sides))
        total = pool.score(faces)
        self.say(Rolled(unit.letter, pool.purpose, faces, total, pool.helps))
        return total

    def total(self, unit: Unit, pools: Pools) -> int:
        return sum(self.roll(unit, pool) for pool in pools)

    def pick(self, unit: Unit, purpose: Purpose, count: int) -> int:
        """One of `count` places, evenly. A d6 is shared out among up to six, and a spare face rolls again."""
        sides = max(SIX, count)
        while count > 1:
            place = (self.roll(unit, Pool(purpose, 1), sides=sides) - 1) // (sides // count)
            if place < count:
                return place
        return 0
