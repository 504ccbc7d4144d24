"""Which saves there are. The title screen asks, so this imports no reader and no rules."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from game.storage.folders import games_folder
from game.storage.replacing import changed_at

_FINISHED = re.compile(rb'"finished":\s*true')
# The key comes before the map and the answers.
_HEAD_BYTES = 2048


def _entries() -> Iterator[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(games_folder()) as entries:
        yield from (file for file in entries if file.name.endswith(".json") and not file.name.startswith("."))


def _newest_first() -> list[tuple[int, str]]:
    found = []
    for entry in _entries():
        with suppress(OSError):
            found.append((entry.stat().st_mtime_ns, entry.path))
    return sorted(found, reverse=True)


def any_saved_game() -> bool:
    return any(_entries())


def any_unfinished_game() -> bool:
    for entry in _entries():
        with suppress(OSError):
            if not _looks_finished(entry.path, entry.stat().st_mtime_ns):
                return True
    return False


class SaveList:
    """The saves, newest first. No file is read, and with thousands of them even making paths takes time."""

    def __init__(self) -> None:
        self._folder_changed = changed_at(games_folder())
        self._found = _newest_first()

    def __len__(self) -> int:
        return len(self._found)

    def __getitem__(self, index: int) -> Path:
        return Path(self._found[index][1])

    @property
    def out_of_date(self) -> bool:
        """Every save is written under a new name first, which changes the folder."""
        return self._folder_changed != changed_at(games_folder())


def saved_games(most: int | None = None) -> list[Path]:
    """Newest first. No file is read."""
    return [Path(path) for _, path in _newest_first()[:most]]


def unfinished_games() -> Iterator[Path]:
    """Newest first, by a glance at each file's head. One that can't be read may be unfinished."""
    return (Path(path) for changed, path in _newest_first() if not _looks_finished(path, changed))


def newest_is_unfinished() -> bool:
    return any(not _looks_finished(path, changed) for changed, path in _newest_first()[:1])


@cache
def _looks_finished(path: str, changed: int) -> bool:
    """`changed` is for the cache."""
    # Opening a pipe would wait for a writer.
    if os.path.isfile(path):  # noqa: PTH113 (for speed)
        with suppress(OSError), open(path, "rb", buffering=0) as file:  # noqa: PTH123
            return bool(_FINISHED.search(file.read(_HEAD_BYTES)))
    return False
