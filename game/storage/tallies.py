"""The games that named people have finished against each other, and whom each profile last played."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from attrs import field, frozen

from game.storage.converter import to_json
from game.storage.folders import home
from game.storage.replacing import not_saved, store
from game.storage.stored_json import Format, NewerVersion
from game.storage.stored_lists import read_lists

TALLIES = Format("hexmecha-tallies", 1, "list of tallies")
_LOCK_SECONDS = 3


@frozen
class Result:
    """There are no `winners` if it was a draw, or a computer won."""

    # Tells one game from another, so that none is counted twice.
    mark: str
    rulebook: str
    players: tuple[str, ...]
    winners: tuple[str, ...]
    # Who had extra HP, in steps of the rulebook's handicap.
    helped: Mapping[str, int] = field(factory=dict)


@frozen
class Pairing:
    profile: str
    friend: str


class Tallies(NamedTuple):
    """`games` are oldest first. `whole` says whether all of the file could be read."""

    games: list[Result]
    friends: list[Pairing]
    whole: bool = True


def _path() -> Path:
    return home() / "tallies.json"


def _read() -> Tallies:
    """Raises `NewerVersion`."""
    lists, whole = read_lists(_path(), TALLIES, games=Result, friends=Pairing)
    return Tallies(lists["games"], lists["friends"], whole)


def read_tallies() -> Tallies:
    """All that can be read. Never raises."""
    with suppress(NewerVersion):
        return _read()
    return Tallies([], [], False)


def _update(change: Callable[[Tallies], Tallies]) -> str | None:
    """One window at a time. Never raises. Returns something to tell the player."""
    from filelock import FileLock

    try:
        home().mkdir(parents=True, exist_ok=True)
        with FileLock(home() / ".tallies.lock", timeout=_LOCK_SECONDS):
            if (new := change(old := _read())) == old:
                return None
            text = TALLIES.text({"friends": to_json(new.friends), "games": to_json(new.games)})
            damaged = "The list of tallies was damaged. The old one"
            return store("The tally", _path(), text, was_read=old.whole, old=damaged)
    except NewerVersion as fault:
        return str(fault)
    except OSError as fault:
        return not_saved("The tally", _path(), fault)


def record(result: Result) -> str | None:
    """Enters a game, once."""

    def entered(old: Tallies) -> Tallies:
        known = any(game.mark == result.mark for game in old.games)
        return old if known else old._replace(games=[*old.games, result])

    return _update(entered)


def remember(pairing: Pairing) -> str | None:
    def paired(old: Tallies) -> Tallies:
        others = [each for each in old.friends if each.profile != pairing.profile]
        return old if pairing in old.friends else old._replace(friends=[*others, pairing])

    return _update(paired)
