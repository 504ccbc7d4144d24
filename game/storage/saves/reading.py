"""Opening a save: by replaying its answers, or from its position if the rules have changed since."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from attrs import frozen

from game.bad_input import BadInput
from game.engine.match import Match, Midway
from game.engine.rng import Rng
from game.engine.rulebook import Choice, NotAllowed, Over, Position, Roll, Rulebook
from game.engine.setup import Setup
from game.mapfiles.jsontext import parse_json
from game.mapfiles.textfile import read_text
from game.rules import rulebook_named
from game.storage.keeping import TrackedPath
from game.storage.saves.json_data import agrees, from_json, to_json
from game.storage.saves.layout import FORMAT, VERSION, Stored, setup_of

_CURE = "The file has not been changed. Mend it, or use another save."
_TRIAL_GAMES, _TRIAL_ANSWERS = 3, 300


@frozen
class Opened:
    """`broke` says why the answers didn't replay, if they didn't; the match then starts midway."""

    match: Match
    stored: Stored
    file: TrackedPath
    broke: str = ""

    @property
    def news(self) -> list[str]:
        why = "The saved answers no longer replay: the rules or the file have changed since."
        return [f"{why} The game goes on from the saved position."] if self.broke else []


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except BadInput as fault:
        raise BadInput(f"{path}: {str(fault).rstrip('.')}. {_CURE}") from None


def read_stored(path: Path) -> Stored:
    """The file's keys, without playing the game through."""
    text = read_text(path)
    with _naming(path):
        if not text.strip():
            raise BadInput("the save is empty")
        data = parse_json(text)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadInput(f'{path}: this is not a saved game. A save has "format": "{FORMAT}" at the top.')
    version = data.get("version")
    if type(version) is int and version > VERSION:
        raise BadInput(
            f"{path}: this game was saved by a newer version of hexmecha. "
            "Update hexmecha to open it. The file has not been changed."
        )
    with _naming(path):
        if type(version) is not int or version != VERSION:
            raise BadInput(f'"version": it must be {VERSION}')
        stored = from_json(data, Stored)
        if not re.fullmatch("-?[0-9]{1,4000}", stored.seed):
            raise BadInput('"seed": it must be a whole number, in quotes')
        return stored


def read_setup(path: Path, stored: Stored) -> Setup:
    with _naming(path):
        setup = setup_of(stored.setup)
        _check_unfit(rulebook_named(setup.rulebook), setup)
        return setup


def _check_unfit(rulebook: Rulebook, setup: Setup) -> None:
    """A unit that a scenario would refuse may stay, if the battle can be played with it."""
    workshop = rulebook.workshop
    for index, unit in enumerate(setup.units):
        if workshop and (why := workshop.unfit(unit.design, unit.extras, setup.rules)):
            with suppress(Exception):
                start = rulebook.start(setup)
                if not (rulebook.fault(start) or _trial(rulebook, start)):
                    return
            raise BadInput(f'"setup.units[{index}]": {why[0]}')


def open_save(path: Path) -> Opened:
    file = TrackedPath(path)
    stored = read_stored(path)
    setup = read_setup(path, stored)
    rulebook, seed = rulebook_named(setup.rulebook), int(stored.seed)
    with _naming(path):
        earlier, midway = stored.midway, None
        if earlier:
            state = _position(rulebook, setup, earlier.state, "midway.state")
            midway = Midway(state, earlier.rolls, earlier.answers, stored.finished and not stored.answers)
        match = Match(rulebook, setup, seed, stored.real_dice, midway)
        if broke := _replay(match, stored):
            answers = (*(earlier.answers if earlier else ()), *stored.answers)
            state = _position(rulebook, setup, stored.state, "state")
            midway = Midway(state, stored.rolls, answers, stored.finished)
            match = Match(rulebook, setup, seed, stored.real_dice, midway)
    match.retries = stored.retries
    return Opened(match, stored, file, broke)


def _replay(match: Match, stored: Stored) -> str:
    for number, text in enumerate(stored.answers, 1):
        try:
            answer = match.ask.parse(text)
        except NotAllowed as refusal:
            return f"answer {number}: {refusal}"
        if isinstance(match.ask, Roll) and not match.real_dice and answer != match.seeded_dice():
            return f"answer {number}: {text} is not what the seed rolls."
        match.answer(answer)
    # Even when it isn't needed, a damaged position must not pass for a good one.
    from_json({**stored.state, "setup": match.setup}, type(match.state), "state")
    if not agrees(stored.state, to_json(match.state)):
        return 'the answers lead to a different position from the one in "state".'
    return ""


def _position(rulebook: Rulebook, setup: Setup, data: dict[str, Any], place: str) -> Any:
    state = from_json({**data, "setup": setup}, type(rulebook.start(setup)), place)
    if fault := rulebook.fault(state) or _trial(rulebook, state):
        raise BadInput(f'"{place}": {fault}')
    return state


def _trial(rulebook: Rulebook, start: Position) -> str | None:
    """Plays on into the next round, to catch any mix of edits that the rulebook's checks don't foresee."""
    try:
        for game in range(_TRIAL_GAMES):
            state, rng = start, Rng(game, "trial")
            for _ in range(_TRIAL_ANSWERS):
                ask = rulebook.asks(state)
                if isinstance(ask, Over) or rulebook.round(state) > rulebook.round(start):
                    break
                dice = (
                    ()
                    if isinstance(ask, Choice)
                    else tuple(1 + rng.below(ask.sides) for _ in range(ask.dice))
                )
                state, _ = rulebook.answer(state, rng.pick(ask.options) if isinstance(ask, Choice) else dice)
    except Exception:
        return "the game can't go on from this position"
    return None
