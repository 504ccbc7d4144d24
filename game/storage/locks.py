"""Which files a window has open right now. The system ends a lock when its process dies."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from game.storage.folders import home, resolved

if TYPE_CHECKING:
    from filelock import BaseFileLock

# Seconds. Another window may have a lock for a moment, only to look.
_WAIT = 0.1


class OpenElsewhere(Exception):
    """Another window has the lock."""


class FileClaim:
    """A lock whose own file is there only while it is held. Where none can be made, the game goes on."""

    def __init__(self) -> None:
        self._lock: BaseFileLock | None = None

    def take(self, path: Path, wait: float = _WAIT) -> None:
        """Lets go of any other file. Raises `OpenElsewhere`."""
        name = sha256(bytes(resolved(path))).hexdigest()[:16]
        with suppress(OSError):
            _folder().mkdir(parents=True, exist_ok=True)
        self._take(_folder() / f"{name}.lock", wait)

    def _take(self, lock_file: Path, wait: float) -> None:
        # It takes a while to import, and the first screen of a battle doesn't need it.
        from filelock import FileLock, Timeout

        self.release()
        lock = FileLock(lock_file, thread_local=False)
        try:
            lock.acquire(wait)
        except Timeout:
            raise OpenElsewhere from None
        except OSError:
            return
        self._lock = lock

    def release(self) -> None:
        if lock := self._lock:
            self._lock = None
            # Windows refuses, and there the library removes it.
            with suppress(OSError):
                Path(lock.lock_file).unlink()
            lock.release()

    @classmethod
    def clear_abandoned(cls) -> None:
        """The files that killed windows left."""
        with suppress(OSError):
            for lock_file in _folder().glob("*.lock"):
                with suppress(OpenElsewhere):
                    (claim := cls())._take(lock_file, 0)
                    claim.release()


def _folder() -> Path:
    return home() / ".locks"


def is_open_elsewhere(save: Path) -> bool:
    try:
        (claim := FileClaim()).take(save)
    except OpenElsewhere:
        return True
    claim.release()
    return False
