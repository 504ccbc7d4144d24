"""The one rule for every stored file: never replace what you did not read, or cannot read.

Both versions are kept, side by side, and the user is told. A file that another window may still be writing
keeps its name (`TrackedPath`); any other gives its name up (`replace_file`).
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from game.bad_input import BadInput, safe_line
from game.storage.folders import resolved
from game.storage.writing import write_atomically

Stamp = tuple[object, ...] | None


def stamp(path: Path) -> Stamp:
    """Changes whenever the file, or a JSON file in the folder, is replaced. None if there is none."""
    with suppress(OSError, ValueError):
        if path.is_dir():
            return tuple((file.name, stamp(file)) for file in sorted(path.glob("*.json"))) or None
        found = path.stat()
        return found.st_ino, found.st_size, found.st_mtime_ns
    return None


def changed_at(path: Path) -> int:
    """In nanoseconds, or 0 if there is no such file."""
    with suppress(OSError, ValueError):
        return path.stat().st_mtime_ns
    return 0


def name_beside(path: Path) -> Path:
    when = f"{datetime.now():%Y-%m-%d-%H%M}"
    return path.with_name(f"{path.stem[:60]}-{when}-{os.urandom(3).hex()}{path.suffix}")


def set_aside(path: Path) -> Path:
    """Gives a file or a folder a new name, beside the old one. Raises OSError."""
    return resolved(path.rename(name_beside(path)))


def replace_file(path: Path, text: str, *, was_read: bool) -> Path | None:
    """Unless all of the old file `was_read`, it is set aside, at the path returned. Raises OSError."""
    kept = set_aside(path) if not was_read and os.path.lexists(path) else None
    try:
        write_atomically(path, text)
    except BaseException:
        if kept:
            kept.rename(path)
        raise
    return kept


def kept_as(what: str, kept: Path) -> str:
    return safe_line(f"{what} is kept as {kept}.", 600)


def not_saved(what: str, path: Path, fault: Exception) -> str:
    why = getattr(fault, "strerror", None) or fault
    return safe_line(f"{what} can't be saved as {resolved(path)} ({why}). You can still play on.", 600)


@contextmanager
def os_errors(path: Path, what: str, cure: str = "Check that you may change it.") -> Iterator[None]:
    """Turns a failure of the system's into a refusal. `what` is like "it can't be renamed"."""
    try:
        yield
    except (OSError, ValueError) as fault:
        raise BadInput(f"{path}: {what} ({getattr(fault, 'strerror', None) or fault}). {cure}") from None


def store(what: str, path: Path, text: str, *, was_read: bool, old: str) -> str | None:
    """As `replace_file`, but never raises. Returns something to tell the player. `old` names the old file."""
    try:
        kept = replace_file(path, text, was_read=was_read)
    except (OSError, ValueError) as fault:
        return not_saved(what, path, fault)
    return kept_as(old, kept) if kept else None


class TrackedPath:
    """A file or folder that one window keeps writing. Make it before reading, so as to miss no change."""

    def __init__(self, path: Path) -> None:
        self.path, self.seen = path, stamp(path)

    @property
    def changed(self) -> bool:
        return stamp(self.path) != self.seen

    def mark_seen(self) -> None:
        self.seen = stamp(self.path)

    def give_way(self) -> bool:
        """If somebody else has written there, moves to a new name beside it. Returns whether it did."""
        if stamp(self.path) in (self.seen, None):
            return False
        self.path, self.seen = name_beside(self.path), None
        return True
