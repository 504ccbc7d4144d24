"""The files that a map names: its tilesets and its object templates."""

import stat
from pathlib import Path

from game.bad_input import BadInput, safe_line
from game.mapfiles.textfile import MOST_BYTES, as_stored, read_text
from game.mapfiles.tiled.document import parse
from game.mapfiles.tiled.fields import Fields

# Tags, brackets and commas: what parsing costs goes by these, more than by bytes.
_MOST_MARKS = 400_000
_MOST_FILES = 2000
_MOST_LISTED = 6


class LinkedFiles:
    """They share one file's limits, however many a map names."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._bytes, self._marks = MOST_BYTES, _MOST_MARKS
        self._searches = _MOST_FILES
        self._lost: dict[str, dict[str, None]] = {"tileset": {}, "template": {}}

    def find(self, source: str, kind: str) -> Fields | None:
        """`kind` is "tileset" or "template"."""
        self._searches -= 1
        if not (found := self._seek(source, kind) if self._searches >= 0 else None):
            self._lost[kind][source] = None
        return found

    def lost(self, kind: str) -> str:
        """Those that were sought and not found, listed for a warning."""
        lost = list(self._lost[kind])
        listed = ", ".join(f'"{safe_line(each)}"' for each in lost[:_MOST_LISTED])
        return listed + " and more" * (len(lost) > _MOST_LISTED)

    def _seek(self, source: str, kind: str) -> Fields | None:
        source = source[-4096:].replace("\\", "/")
        bare = source.rpartition("/")[2]
        # Two slashes name another computer on Windows, which a map must not make us call.
        for name in [bare] if source.startswith(("//", "/??/")) else dict.fromkeys([source, bare]):
            try:
                found = self._read(as_stored(self._folder / name))
            except (OSError, ValueError, BadInput):
                continue
            old_keys = found.keys() & {"tiles", "tileproperties", "image"}
            if found.get("type", "tileset" if old_keys else "") == kind:
                return found
        return None

    def _read(self, path: Path) -> Fields:
        found = path.stat()
        # The system's own files pass for plain ones of no size, and reading one may never end.
        if not stat.S_ISREG(found.st_mode) or not 0 < found.st_size <= self._bytes:
            return {}
        self._bytes -= found.st_size
        typed = read_text(path)
        marks = sum(map(typed.count, "<{[,"))
        if marks > self._marks:
            return {}
        self._marks -= marks
        return parse(typed)
