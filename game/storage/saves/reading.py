"""Opening a save: by replaying its answers, or from its position if the rules have changed since."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import frozen

from game.bad_input import BadInput, errors_in
from game.engine.match import Match, Midway, StandIn
from game.engine.rng import Rng
from game.engine.rulebook import Choice, NotAllowed, Over, Position, Roll, Rulebook
from game.engine.setup import Setup
from game.rules import rulebook_named
from game.storage.converter import from_json, to_json
from game.storage.replacing import TrackedPath
from game.storage.saves.schema import SAVE, Stored, setup_of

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


def read_stored(path: Path) -> Stored:
    """The file's keys, without playing the game through."""
    data = SAVE.read(path)
    with errors_in(path, SAVE.cure):
        return from_json(data, Stored)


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
    with errors_in(path, SAVE.cure):
        setup = setup_of(stored.setup)
        rulebook, seed = rulebook_named(setup.rulebook), int(stored.seed)
        _check_unfit(rulebook, setup)
        earlier, midway = stored.midway, None
        played_out = stored.finished and stored.gave_up is None
        if earlier:
            state = position_of(rulebook, setup, earlier.state, "midway.state")
            midway = Midway(state, earlier.rolls, earlier.answers, played_out and not stored.answers)
        match = Match(rulebook, setup, seed, stored.real_dice, midway)
        if broke := _replay(match, stored):
            answers = (*(earlier.answers if earlier else ()), *stored.answers)
            state = position_of(rulebook, setup, stored.state, "state")
            midway = Midway(state, stored.rolls, answers, played_out)
            match = Match(rulebook, setup, seed, stored.real_dice, midway)
        _restore_leavers(match, stored)
    match.retries, match.taken_over = stored.retries, stored.taken_over
    return Opened(match, stored, file, broke)


def _restore_leavers(match: Match, stored: Stored) -> None:
    """Who gave up, and who left their side to the computer."""
    named = [("gave_up", stored.gave_up), *(("stand_ins", each.side) for each in stored.stand_ins)]
    for key, side in named:
        if side is not None and side not in match.setup.persons:
            raise BadInput(f'"{key}": side {side} is not one that a person plays')
    match.stand_ins = tuple(StandIn(each.side, min(each.turn, len(match.turns))) for each in stored.stand_ins)
    if stored.gave_up:
        match.give_up(stored.gave_up)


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


def agrees(stored: object, now: object) -> bool:
    """Keys that have been added since `stored` was written don't count."""
    if isinstance(stored, dict) and isinstance(now, dict):
        return all(key in now and agrees(value, now[key]) for key, value in stored.items())
    if isinstance(stored, list) and isinstance(now, list | tuple):
        return len(stored) == len(now) and all(map(agrees, stored, now))
    return stored == now


def position_of(rulebook: Rulebook, setup: Setup, data: dict[str, Any], place: str) -> Any:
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
