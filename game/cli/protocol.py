"""The referee's lines: a match's questions and events as plain data."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, cast

from attrs import asdict, has

from game.engine.match import Match, Turn
from game.engine.rulebook import Choice, Event, NotAllowed, Over, Roll
from game.hexes.coords import Facing
from game.play.loop import Answers, Play, run_blocking
from game.play.seats import seats_for

Line = dict[str, Any]


class _InputEnded(Exception):
    pass


class JsonSeat:
    """A program that is sent a line for each question, and gives a line of text back."""

    def __init__(self, match: Match, send: Callable[[Line], None], answers: Iterator[str]) -> None:
        self._match, self._send, self._answers = match, send, answers
        self._events = unreported(match)

    async def watch(self, turn: Turn) -> None:
        self._events += turn.events

    def send_line(self, **more: str) -> None:
        self._send(line_for(self._match, self._events) | more)
        self._events = []

    async def answer(self, play: Play, ask: Choice | Roll) -> Answers:
        self.send_line()
        for typed in self._answers:
            try:
                if typed.strip().lower() != "undo":
                    return (ask.parse(typed),)
                play.undo_answer(ask.side)
                return ()
            except NotAllowed as refusal:
                self.send_line(error=str(refusal))
        raise _InputEnded


def referee_match(
    match: Match, send: Callable[[Line], None], answers: Iterator[str], save: Callable[[], None]
) -> None:
    """Until the match is over, or there are no more answers."""
    seat = JsonSeat(match, send, answers)
    with suppress(_InputEnded):
        run_blocking(Play(match, seats_for(match, seat), save, [seat.watch]).run())
        seat.send_line()


def unreported(match: Match) -> list[Event]:
    """The events since the last answer that came from standard input, that answer's own included."""
    events: list[Event] = []
    for turn in reversed(match.turns):
        events[:0] = turn.events
        if match.real_dice if isinstance(turn.ask, Roll) else turn.ask.side in match.setup.humans:
            break
    return events


def line_for(match: Match, events: list[Event]) -> Line:
    return _question(match) | {
        "round": match.round,
        "units": match.rulebook.describe(match.state),
        **match.rulebook.describe_ground(match.state),
        "events": [
            {"type": event.kind()}
            | {key: _plain(value) for key, value in asdict(event, recurse=False).items()}
            for event in events
        ],
    }


def _question(match: Match) -> Line:
    ask = match.ask
    if isinstance(ask, Over):
        # The seed foretells the dice, so it is kept until the end.
        winner = next(iter(ask.winners), None)
        return {"ask": "over", "winner": winner, "winners": ask.winners, "why": ask.why, "seed": match.seed}
    who = {"side": ask.side, "unit": ask.unit}
    if isinstance(ask, Choice):
        return {"ask": "choice", **who, "step": ask.step, "options": [str(move) for move in ask.options]}
    return {
        "ask": "roll",
        **who,
        "for": ask.purpose,
        "dice": ask.dice,
        "sides": ask.sides,
        "needs": ask.needs,
    }


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    if has(type(value)):
        return _plain(asdict(cast(Any, value), recurse=False))
    return value.name if isinstance(value, Facing) else value
