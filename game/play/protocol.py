"""The referee's lines: a match's setup, questions and events as plain data."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from attrs import asdict, has

from game.engine.data import Data
from game.engine.details import Detail
from game.engine.events import RoundBegan
from game.engine.form import with_defaults
from game.engine.match import Match, Turn
from game.engine.rulebook import Choice, Event, Over, Position, Roll
from game.engine.setup import Placed
from game.hexes.coords import Facing, letters
from game.mapfiles.board_data import board_as_data

Line = dict[str, Any]


def events_of(match: Match, turn: Turn, after: Position, sides: Sequence[int]) -> list[Event]:
    """As they are told to a reader who plays `sides`."""
    round, events = match.rulebook.round(after), match.rulebook.told_to(turn.before, turn.events, sides)
    # Bolly has no event for a new round. An aim may end the match as the next round is about to begin.
    began = match.rulebook.round(turn.before) < round <= match.round
    if began and not any(isinstance(event, RoundBegan) for event in turn.events):
        return [*events, RoundBegan(round)]
    return list(events)


def _was_asked(match: Match, turn: Turn) -> bool:
    return match.real_dice if isinstance(turn.ask, Roll) else turn.ask.side in match.setup.persons


def last_line(match: Match) -> Line:
    """As a referee that had run the whole match would have printed it."""
    line = line_for(match, unreported(match, match.setup.persons), match.setup.persons)
    is_first = not any(_was_asked(match, turn) for turn in match.turns)
    return line | {"setup": setup_for(match, match.setup.persons)} if is_first else line


def unreported(match: Match, sides: Sequence[int]) -> list[Event]:
    """The events since the last answer that came from standard input, that answer's own included."""
    events: list[Event] = []
    after = match.state
    for turn in reversed(match.turns):
        events[:0], after = events_of(match, turn, after, sides), turn.before
        if _was_asked(match, turn):
            return events
    return events if match.midway else [RoundBegan(1), *events]


def setup_for(match: Match, sides: Sequence[int]) -> Line:
    """All that is settled before the first roll, but for the seed. The reader plays `sides`."""
    setup, rulebook = match.setup, match.rulebook
    return {
        "rulebook": rulebook.name,
        "rules": setup.rules,
        "you": sides,
        "sides": _plain(setup.sides),
        "aim": _plain(setup.aim),
        "map": board_as_data(setup.board) if rulebook.needs_map else None,
        "cards": rulebook.describe_cards(),
        "units": {letters(number): _placed(match, unit) for number, unit in enumerate(setup.units, 1)},
    }


def _placed(match: Match, unit: Placed) -> Line:
    rulebook = match.rulebook
    told: Line = {"side": unit.side, "name": unit.name, **unit.cards}
    if rulebook.needs_map:
        told |= {"at": unit.at, "facing": unit.facing.name}
    if not rulebook.workshop:
        return told | {"parts": unit.parts, "critter": unit.critter or None, "arrives": unit.arrives}
    derived = rulebook.workshop.appraise(unit.design, match.setup.rules).derived if unit.design else {}
    design = with_defaults(rulebook.workshop.form, unit.design) if unit.design else None
    return told | {"design": design, "derived": Data(derived).thawed(), "extras": unit.extras.thawed()}


def details_for(match: Match, choice: Choice) -> dict[str, Line]:
    known = match.rulebook.details(match.rulebook.seen_by(match.state, (choice.side,)), choice)
    return {str(move): _detail(known.get(move, Detail())) for move in choice.options}


def _detail(detail: Detail) -> Line:
    more = {"to": detail.to, "facing": _plain(detail.facing), "estimated": detail.estimated}
    return {
        "cost": {what: int(amount) for what, amount in detail.cost.items() if amount},
        "chance": round(detail.chance, 6),
        "damage": round(detail.damage, 6),
        **{key: value for key, value in more.items() if value},
    }


def line_for(match: Match, events: list[Event], sides: Sequence[int] = ()) -> Line:
    """Until the match is over, it leaves out what none of `sides` can see."""
    seen = match.rulebook.seen_by(match.state, () if isinstance(match.ask, Over) else sides)
    return _question(match) | {
        "round": match.round,
        "units": match.rulebook.describe(seen),
        **match.rulebook.describe_ground(seen),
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
