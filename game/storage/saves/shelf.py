"""The games folder: listing, finding, renaming and deleting saves."""

import os
from contextlib import suppress
from pathlib import Path

from attrs import evolve

from game.bad_input import BadInput
from game.storage.folders import games_folder, saved_games
from game.storage.saves.plain_data import to_plain
from game.storage.saves.reading import Opened, open_save, read_stored
from game.storage.saves.writing import json_of
from game.storage.writing import write_atomically


def latest_game() -> tuple[Path, Opened, list[str]]:
    """The newest game that isn't over, or else the newest; and what was wrong with any passed over."""
    skipped: list[str] = []
    paths = saved_games()
    for finished in (False, True):
        for path in list(paths):
            try:
                if read_stored(path).finished == finished:
                    return path, open_save(path), skipped
            except BadInput as fault:
                paths.remove(path)
                skipped.append(str(fault))
    raise BadInput(
        skipped[0] if skipped else f'There is no saved game in {games_folder()}. Start one with "hexmecha".'
    )


def find_save(name: str) -> Path:
    """A path, or the name of a file in the games folder, with or without `.json`."""
    choices = (Path(name), games_folder() / name, games_folder() / f"{name}.json")
    return next((path for path in choices if os.path.exists(path)), Path(name))  # noqa: PTH110 (never raises)


def rename(path: Path, title: str) -> None:
    """Only the title changes, so the game keeps its place in the list."""
    stored = read_stored(path)
    try:
        when = path.stat()
        write_atomically(path, json_of(to_plain(evolve(stored, title=title))))
        os.utime(path, ns=(when.st_atime_ns, when.st_mtime_ns))
    except OSError as fault:
        raise BadInput(
            f"{path}: it can't be renamed ({fault.strerror}). Check that you may change it."
        ) from None


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as fault:
        raise BadInput(
            f"{path}: it can't be deleted ({fault.strerror}). Check that you may change it."
        ) from None
    # A kill in mid-save leaves a draft behind.
    with suppress(OSError):
        for draft in path.parent.iterdir():
            if draft.name.startswith(f".{path.name}.") and draft.suffix == ".tmp":
                draft.unlink()
