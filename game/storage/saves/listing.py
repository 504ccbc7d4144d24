"""Which saves there are. The title screen asks, so this imports no reader and no rules."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from game.storage.folders import games_folder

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


def saved_games() -> list[Path]:
    """Newest first. No file is read."""
    folder = games_folder()
    return [folder / os.path.basename(path) for _, path in _newest_first()]  # noqa: PTH119 (for speed)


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
