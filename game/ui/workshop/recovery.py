"""A spare copy of unsaved work, which outlives a crash or a closed window."""

from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from game.bad_input import BadInput
from game.engine.data import Data
from game.storage.designs import read_design, write_design
from game.storage.folders import home


class RecoveryFile:
    """Each workshop has a file of its own, so that two windows can't spoil each other's."""

    def __init__(self, rulebook: str) -> None:
        self._rulebook, self._folder = rulebook, home() / "unsaved-designs" / rulebook
        self._path = self._folder / f"{uuid4().hex}.toml"
        self._kept: Data | None = None

    def keep(self, design: Data | None) -> None:
        """None takes the copy away. Raises `BadInput`."""
        if design is None:
            _forget(self._path)
        elif design != self._kept or not self._path.exists():
            write_design(self._path, self._rulebook, design)
        self._kept = design

    def take_over(self) -> Data | None:
        """The newest that was left behind. It goes only once this has a copy."""
        left = []
        with suppress(OSError):
            left = sorted(self._folder.glob("*.toml"), key=lambda path: path.stat().st_mtime_ns, reverse=True)
        for path in left:
            try:
                _, design = read_design(path)
            except BadInput:
                continue
            with suppress(BadInput):
                self.keep(design)
                _forget(path)
            return design
        return None


def _forget(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
