"""What tells one saved game from another, for the list on the screen and in plain mode."""

from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from game.bad_input import BadInput, safe_line
from game.campaign.rivals import side_called
from game.engine.rulebook import Over
from game.engine.setup import GUEST, HUMAN, Side
from game.engine.teams import camps
from game.storage.saves.reading import open_save, read_stored
from game.storage.saves.schema import Stored
from game.ui.registry import UIS
from game.ui.skin import Skin


class SaveWords(NamedTuple):
    who: str
    # The round, or who won.
    stage: str
    rulebook: str
    # The game's own name, its scenario's or its map's, if there is any.
    title: str
    when: str
    finished: bool

    @property
    def what(self) -> str:
        return ", ".join(filter(None, (self.title, self.rulebook)))

    @property
    def sentence(self) -> str:
        return f"{self.who}. {self.what}, {self.stage}, {self.when}"


def when(saved: str, today: date) -> str:
    with suppress(ValueError, OverflowError, OSError):
        time = datetime.fromisoformat(saved).astimezone()
        day = f"{time.day} {time:%b}" + f" {time.year}" * (time.year != today.year)
        return {0: f"today {time:%H:%M}", 1: "yesterday"}.get((today - time.date()).days, day)
    return "some time ago"


def player_words(side: Side) -> str:
    people = {HUMAN: "a person", GUEST: "a friend on another screen"}
    return people.get(side.player, f"{side.player} computer")


def describe_save(path: Path, skin: Skin) -> SaveWords:
    """Raises `BadInput`. Only a finished game is played through, since the file doesn't say who won."""
    stored = read_stored(path)
    setup = stored.setup
    # Nothing but the file's keys has been checked yet.
    sides = list(zip(setup.sides, skin.dressed(setup.sides).sides, strict=False))
    names = [
        side_called(setup.sides, number) or (look.name if side.player == HUMAN else player_words(side))
        for number, (side, look) in enumerate(sides, 1)
    ]
    teams = camps(setup.sides[: len(names)])
    who = " v ".join(" & ".join(names[side - 1] for side in team) for team in teams)
    stage = _result(path, stored, skin) if stored.finished else f"round {stored.round}"
    rulebook = skin.say(UIS[setup.rulebook].name) if setup.rulebook in UIS else setup.rulebook
    title = stored.title or (setup.map.name if setup.map else "")
    words = map(safe_line, (who, stage, rulebook, title))
    return SaveWords._make((*words, when(stored.saved, date.today()), stored.finished))


def _result(path: Path, stored: Stored, skin: Skin) -> str:
    with suppress(BadInput):
        match = open_save(path).match
        if isinstance(match.ask, Over):
            names = [_winner(skin, stored, number) for number in match.ask.winners]
            return f"{' & '.join(dict.fromkeys(names))} won" if names else "a draw"
    return "finished"


def _winner(skin: Skin, stored: Stored, number: int) -> str:
    """By the words that `who` has for it, unless another side has the same."""
    sides = stored.setup.sides
    side, colour = sides[number - 1], skin.dressed(sides).side(number).name
    name = side_called(sides, number)
    if name or side.player == HUMAN or sum(other.player == side.player for other in sides) > 1:
        return name or colour
    return "friend" if side.player == GUEST else side.player
