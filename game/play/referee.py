"""The seat of a program that is sent the referee's lines, and gives lines of text back."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from game.ai.coach import advise
from game.engine.match import Match, Turn
from game.engine.rulebook import Choice, NotAllowed, Roll
from game.play.loop import Answers, Play, run_blocking
from game.play.protocol import Line, details_for, events_of, line_for, setup_for, unreported
from game.play.seats import seats_for


class _InputEnded(Exception):
    pass


class JsonSeat:
    """It plays `sides`. With `details`, each choice comes with its options' costs and odds."""

    def __init__(
        self,
        match: Match,
        sides: Sequence[int],
        send: Callable[[Line], None],
        answers: Iterator[str],
        details: bool,
    ) -> None:
        self._match, self._send, self._answers, self._details = match, send, answers, details
        self._sides, self._events, self._setup = sides, unreported(match, sides), setup_for(match, sides)
        # The turn of the first question. Whenever that is asked, the setup comes with it.
        self._first: int | None = None

    async def watch(self, turn: Turn) -> None:
        self._events += events_of(self._match, turn, self._match.state, self._sides)

    def next_line(self) -> Line:
        line, turn = line_for(self._match, self._events, self._sides), len(self._match.turns)
        self._events = []
        if self._first is None or turn <= self._first:
            line["setup"], self._first = self._setup, turn
        if self._details and isinstance(self._match.ask, Choice):
            line["details"] = details_for(self._match, self._match.ask)
        return line

    async def answer(self, play: Play, ask: Choice | Roll) -> Answers:
        self._send(line := self.next_line())
        for typed in self._answers:
            try:
                if (word := typed.strip().lower()) == "hint":
                    self._send(line | {"hint": self._hint(ask)})
                elif word == "undo":
                    self.undo(play, ask.side)
                    return ()
                else:
                    return (ask.parse(typed),)
            except NotAllowed as refusal:
                self._send(self.next_line() | {"error": str(refusal)})
        raise _InputEnded

    def undo(self, play: Play, side: int) -> None:
        play.undo_answer(side)

    def _hint(self, ask: Choice | Roll) -> str:
        if isinstance(ask, Roll):
            raise NotAllowed("No hint can help a die. Give its face.")
        advice = advise(self._match.rulebook, self._match.state, ask)
        return str((*advice.picked, *advice.plan)[0])


def referee_match(
    match: Match,
    send: Callable[[Line], None],
    answers: Iterator[str],
    save: Callable[[], None],
    details: bool = False,
) -> None:
    """Until the match is over, or there are no more answers."""
    seat = JsonSeat(match, match.setup.persons, send, answers, details)
    with suppress(_InputEnded):
        run_blocking(Play(match, seats_for(match, seat), save, [seat.watch]).run())
        send(seat.next_line())
