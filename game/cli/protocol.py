"""The referee's lines: a match's questions and events as plain data."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, cast

from attrs import asdict, has

from game.ai.autopilot import Autopilot
from game.engine.match import Match
from game.engine.rulebook import Answer, Choice, Event, NotAllowed, Over, Roll
from game.hexes.coords import Facing

Line = dict[str, Any]


def conversation(match: Match, answers: Iterator[str], keep: Callable[[], None]) -> Iterator[Line]:
    """Each line is given before its answer is read, and `keep` is called after every change to the match."""
    autopilot = Autopilot(match)
    events = unreported(match)
    error: Line = {}
    while not isinstance(match.ask, Over):
        answer: Answer
        if autopilot.to_play():
            answer = autopilot.move()
        elif isinstance(match.ask, Roll) and not match.real_dice:
            answer = match.seeded_dice()
        else:
            yield line_for(match, events) | error
            events, error = [], {}
            if (typed := next(answers, None)) is None:
                return
            try:
                if typed.strip().lower() == "undo":
                    match.undo(match.ask.side)
                    keep()
                    continue
                answer = match.ask.parse(typed)
            except NotAllowed as refusal:
                error = {"error": str(refusal)}
                continue
        events += match.answer(answer).events
        keep()
    yield line_for(match, events)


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
