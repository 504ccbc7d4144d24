"""Copies of unsaved maps and designs, which outlive a crash or a closed window."""

import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from game.bad_input import BadInput
from game.storage.replacing import changed_at
from game.storage.resolver import files_in

Work = TypeVar("Work")


class RecoveryStore(Generic[Work]):
    """Each window has a `path` of its own in the folder, so that two can't spoil each other's."""

    def __init__(
        self, folder: Path, ending: str, read: Callable[[Path], Work], write: Callable[[Path, Work], object]
    ) -> None:
        self.path, self._read, self._write = folder / f"{secrets.token_hex(8)}{ending}", read, write
        self._kept: Work | None = None

    def keep(self, work: Work | None) -> None:
        """None takes the copy away. Raises what `write` does."""
        if work is None:
            forget(self.path)
        # Another window may have taken the copy over.
        elif work != self._kept or not os.path.lexists(self.path):
            self._write(self.path, work)
        self._kept = work

    def waiting(self) -> Iterator[tuple[Path, Work]]:
        """Newest first. One that can't be read is passed over, and left where it is."""
        files = files_in(self.path.parent, lambda path: path.suffix == self.path.suffix)
        for path in sorted(files, key=changed_at, reverse=True):
            with suppress(BadInput):
                yield path, self._read(path)

    def take_over(self) -> Work | None:
        """The newest that was left behind. It goes only once this has a copy."""
        for path, work in self.waiting():
            with suppress(BadInput, OSError):
                self.keep(work)
                forget(path)
            return work
        return None


def forget(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
