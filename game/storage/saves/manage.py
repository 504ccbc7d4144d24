"""The games folder: listing, finding, renaming and deleting saves."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from attrs import evolve

from game.bad_input import BadInput
from game.storage.converter import to_json
from game.storage.folders import FIRST_PROFILE, games_folder
from game.storage.replacing import Stamp, TrackedPath, name_beside, os_errors, stamp
from game.storage.saves.listing import any_saved_game, saved_games, unfinished_games
from game.storage.saves.reading import Opened, open_save, read_stored
from game.storage.saves.schema import SAVE
from game.storage.saves.writing import copy_title
from game.storage.writing import write_atomically

Read = TypeVar("Read")


def latest_game(or_finished: bool = False) -> tuple[Opened, list[str]]:
    """The newest game that isn't over, and what was wrong with any that were passed over."""
    skipped: list[str] = []
    for path in unfinished_games():
        try:
            if not read_stored(path).finished:
                return open_save(path), skipped
        except BadInput as fault:
            skipped.append(str(fault))
    for path in saved_games() if or_finished else ():
        with suppress(BadInput):
            return open_save(path), skipped
    if skipped:
        raise BadInput(skipped[0])
    if any_saved_game():
        raise BadInput('Every saved game is over. Start a new one, or look at them under "Maps and saves".')
    raise BadInput(f'There is no saved game in {games_folder()}. Start one with "hexmecha".')


def as_copy(opened: Opened) -> Opened:
    """To be played on in a file of its own, which is yet to be written."""
    stored = evolve(opened.stored, title=copy_title(opened.stored.title, opened.match))
    return evolve(opened, stored=stored, file=TrackedPath(name_beside(opened.file.path)))


class SaveCache(Generic[Read]):
    """Reads a save when it is first asked for, and again only if it has changed."""

    def __init__(self, read: Callable[[Path], Read]) -> None:
        self._read = read
        self._known: dict[Path, tuple[Stamp, Read | BadInput]] = {}

    def get(self, path: Path) -> Read | BadInput:
        now = stamp(path)
        if path not in self._known or self._known[path][0] != now:
            try:
                self._known[path] = now, self._read(path)
            except BadInput as fault:
                self._known[path] = now, fault
        return self._known[path][1]


def find_save(name: str) -> Path:
    """A path, or the name of a file in the games folder, with or without `.json`."""
    # A script finds the first player's games by name, whoever played last.
    folders = games_folder(), games_folder(FIRST_PROFILE)
    choices = (Path(name), *(folder / file for folder in folders for file in (name, f"{name}.json")))
    return next((path for path in choices if os.path.exists(path)), Path(name))  # noqa: PTH110 (never raises)


def rename(path: Path, title: str) -> None:
    """Only the title changes, so the game keeps its place in the list."""
    stored = read_stored(path)
    with os_errors(path, "it can't be renamed"):
        when = path.stat()
        write_atomically(path, SAVE.text(to_json(evolve(stored, title=title))))
        os.utime(path, ns=(when.st_atime_ns, when.st_mtime_ns))


def delete(path: Path) -> None:
    with os_errors(path, "it can't be deleted"):
        path.unlink(missing_ok=True)
    # A kill in mid-save leaves a draft behind.
    with suppress(OSError):
        for draft in path.parent.iterdir():
            if draft.name.startswith(f".{path.name}.") and draft.suffix == ".tmp":
                draft.unlink()
