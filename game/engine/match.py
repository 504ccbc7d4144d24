"""A match is a setup and the answers so far."""

from collections.abc import Iterable
from typing import Any, Generic, cast

from attrs import evolve, frozen

from game.engine import rng
from game.engine.rulebook import Answer, Ask, Choice, Dice, Event, NotAllowed, Over, Roll, Rulebook, State
from game.engine.setup import GUEST, Setup, Side
from game.engine.teams import conceded
from game.engine.verdict import verdict

# The player that finishes a game for a person.
STAND_IN = "normal"


def without_guests(sides: Iterable[Side]) -> tuple[Side, ...]:
    return tuple(evolve(side, player=STAND_IN) if side.player == GUEST else side for side in sides)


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

    @property
    def undoer(self) -> int | None:
        """The side that may take it back. Nobody may take back a roll, or what has found something out."""
        is_final = isinstance(self.ask, Roll) or any(event.reveals for event in self.events)
        return None if is_final else self.ask.side


@frozen
class Midway(Generic[State]):
    """Where a match begins when the answers that led there no longer replay. They are kept, but not used."""

    state: State
    rolls: int
    answers: tuple[str, ...] = ()
    # Whether the match had ended there.
    finished: bool = False


@frozen
class StandIn:
    """The computer plays a person's side, from when there had been this many turns."""

    side: int
    turn: int


class Match(Generic[State]):
    def __init__(
        self,
        rulebook: Rulebook[State],
        setup: Setup,
        seed: int,
        real_dice: bool = False,
        midway: Midway[State] | None = None,
    ) -> None:
        self.rulebook = rulebook
        self.setup = setup
        self.seed = seed
        self.real_dice = real_dice
        self.midway = midway
        self.turns: list[Turn[State]] = []
        self.rolls = midway.rolls if midway else 0
        # How often a round has been tried again.
        self.retries = 0
        # Whether it was picked up from a replay, whose earlier moves may be anybody's.
        self.taken_over = False
        self.gave_up: int | None = None
        self.stand_ins: tuple[StandIn, ...] = ()
        self.state = midway.state if midway else rulebook.start(setup)
        self.ask: Ask = self._asks(round_ended=bool(midway and midway.finished))

    @property
    def round(self) -> int:
        """An aim ends a match between rounds, and then this is the last that was played."""
        stopped = isinstance(self.ask, Over) and not isinstance(self.rulebook.asks(self.state), Over)
        return self.rulebook.round(self.state) - (stopped and self.gave_up is None)

    @property
    def people(self) -> tuple[int, ...]:
        """The sides that a person at this screen is still playing."""
        return tuple(side for side in self.setup.humans if side not in self.stood_in)

    @property
    def stood_in(self) -> tuple[int, ...]:
        return tuple(stand_in.side for stand_in in self.stand_ins)

    def player_at(self, side: int, turn: int) -> str:
        stood_in = any(stand_in.side == side and stand_in.turn <= turn for stand_in in self.stand_ins)
        return STAND_IN if stood_in else self.setup.side(side).player

    def let_computer_play(self, sides: Iterable[int]) -> None:
        playing = set(self.setup.persons) - set(self.stood_in)
        self.stand_ins += tuple(StandIn(side, len(self.turns)) for side in sides if side in playing)

    def take_back(self, *sides: int) -> None:
        self.stand_ins = tuple(stand_in for stand_in in self.stand_ins if stand_in.side not in sides)

    def give_up(self, side: int) -> None:
        """Ends the match, unless it is over already."""
        if not isinstance(self.ask, Over):
            standing = (unit.side for unit in self.rulebook.units(self.state) if unit.active)
            self.gave_up, self.ask = side, conceded(self.setup.sides, standing, side)

    def _asks(self, round_ended: bool) -> Ask:
        rulebook, state = self.rulebook, self.state
        ask = rulebook.asks(state)
        if self.setup.aim and round_ended and not isinstance(ask, Over):
            return verdict(self.setup, rulebook.units(state), rulebook.round(state) - 1) or ask
        return ask

    def seeded_dice(self) -> Dice:
        """What the seed gives for the roll that is being asked for."""
        assert isinstance(self.ask, Roll)
        return rng.roll(self.seed, self.rolls, self.ask.dice, self.ask.sides)

    def answer(self, answer: Answer) -> Turn[State]:
        """Raises `NotAllowed`, and changes nothing, if the rules can't take the answer."""
        if isinstance(self.ask, Over):
            self.ask.check(answer)
        after, events = self.rulebook.answer(self.state, answer)
        assert isinstance(self.ask, Choice | Roll)
        turn = Turn(self.state, self.ask, answer, events)
        self.turns.append(turn)
        self.rolls += isinstance(self.ask, Roll)
        self.state = after
        self.ask = self._asks(round_ended=self.rulebook.round(after) > self.rulebook.round(turn.before))
        return turn

    def rewind(self, turns: int) -> None:
        """Back to when there had been this many turns. The dice go back too, so they fall the same way."""
        while len(self.turns) > turns:
            turn = self.turns.pop()
            self.rolls -= isinstance(turn.ask, Roll)
            self.state, self.ask, self.gave_up = turn.before, turn.ask, None
        self.stand_ins = tuple(StandIn(each.side, min(each.turn, turns)) for each in self.stand_ins)

    def can_undo(self, side: int) -> bool:
        return self.gave_up is None and any(turn.undoer == side for turn in self.turns[-1:])

    def undo(self, side: int) -> None:
        """Takes back the last answer, if it was this side's own choice."""
        if not self.can_undo(side):
            raise NotAllowed(
                "There is nothing to undo. Undo never goes back past a roll or another side's choice."
            )
        self.rewind(len(self.turns) - 1)

    def retry_point(self) -> int | None:
        """In a solo game, the turn of the person's first choice in the last round in which they made one."""
        if len(self.setup.humans) != 1 or self.setup.guests:
            return None
        first, round = None, None
        for number in reversed(range(len(self.turns))):
            turn = self.turns[number]
            if round not in (None, self.rulebook.round(turn.before)):
                break
            if isinstance(turn.ask, Choice) and turn.ask.side in self.setup.humans:
                first, round = number, self.rulebook.round(turn.before)
        return first

    def retry(self) -> None:
        point = self.retry_point()
        assert point is not None
        self.rewind(point)
        self.retries += 1
        self.stand_ins = ()

    def branch(self, turns: int, sides: tuple[Side, ...] | None = None) -> "Match[State]":
        """A new match that has gone the same way for this many turns, perhaps with other players.

        Guests don't come along, so the computer plays their sides.
        """
        setup, midway = evolve(self.setup, sides=without_guests(sides or self.setup.sides)), self.midway
        if midway:
            midway = evolve(midway, state=evolve(cast(Any, midway.state), setup=setup))
        match = Match(self.rulebook, setup, self.seed, self.real_dice, midway)
        match.taken_over = self.taken_over
        for turn in self.turns[:turns]:
            match.answer(turn.answer)
        return match
