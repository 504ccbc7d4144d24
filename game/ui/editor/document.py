"""The file behind a map or a level being edited: where it may be saved, and its draft until it is."""

import os
import tempfile
import threading
import unicodedata
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from game.bad_input import BadInput, either, safe_line
from game.bundled import bundled
from game.hexes.board import Board
from game.mapfiles.hexmap.comments import Comments
from game.mapfiles.readers import format_of, read_comments, read_map
from game.mapfiles.writer import SEPARATORS, text_of
from game.storage import sandbox
from game.storage.drafts import Draft, Origin, forget_draft, new_draft_path, origin_of, write_draft
from game.storage.folders import maps_folder, scenarios_folder
from game.storage.levels import Level, is_level, left_out, read_level, scenario_beside, write_level
from game.storage.replacing import replace_file
from game.storage.scenarios import shipped_scenarios
from game.storage.values import meaning
from game.storage.writing import file_stem
from game.ui.editor.placing import with_board
from game.ui.editor.state import EditorState

NEW_NAME = "My Map"
LONGEST_NAME = 60
_NEW_SIZE = (11, 9)


def file_for(name: str, free: bool = False, level: bool = False) -> Path:
    """A map file in the maps folder, or a `level`'s in the scenarios folder. With `free`, a new one."""
    stem = file_stem(unicodedata.normalize("NFC", name), "map")
    # `hexmecha play` would find the game's own first.
    stem += "-level" * bool(level and meaning(stem, list(shipped_scenarios(None))))
    folder = scenarios_folder() if level else maps_folder()
    paths = (folder / f"{stem}{f'-{copy}' if copy > 1 else ''}.hexmap" for copy in count(1))
    return next(path for path in paths if not (free and is_taken(path)))


def is_taken(path: Path) -> bool:
    return os.path.lexists(path) or is_level(path)


def _may_replace(path: Path) -> bool:
    """Not a built-in map, a read-only file, or another program's map under any ending."""
    shipped = any(path.is_relative_to(bundled(folder).resolve()) for folder in ("maps", "assets"))
    if not shipped and path.suffix.lower() in SEPARATORS and os.access(path, os.W_OK):
        with suppress(BadInput):
            return format_of(path) == "hexmap"
    return False


class Document:
    """`origin` is the map file that it was opened from or saved as, if that may be replaced."""

    def __init__(self, level: Level, origin: Origin | None = None, comments: Comments = ()) -> None:
        self.editor, self.origin, self._comments = EditorState(level), origin, comments
        self._saved: Level | None = level
        # What to say as it opens.
        self.news: list[str] = []
        self._draft = new_draft_path()
        self._drafted: tuple[Level, Origin | None] | None = None
        # Drafts are written in the background.
        self._lock = threading.Lock()

    @classmethod
    def new(cls, name: str = "") -> "Document":
        return cls(Level(Board.flat(*_NEW_SIZE, name=safe_line(name, LONGEST_NAME) or NEW_NAME)))

    @classmethod
    def of(cls, path: Path, board: Board) -> "Document":
        """With its level, if it has one. Raises `BadInput` if that won't load."""
        path = path.resolve()
        file = path.with_suffix(".toml")
        level = with_board(read_level(file), board) if is_level(path) else Level(board)
        try:
            comments = read_comments(path)
        except BadInput:
            # The file has been spoilt since the board was read from it, so it must not be replaced.
            return cls(level)
        document = cls(level, origin_of(path) if _may_replace(path) else None, comments)
        if is_level(path) and (lost := left_out(file, level)):
            document.news = [
                f"The editor can't show {either(lost)}.",
                f"Saving leaves that out, but first keeps a copy of {safe_line(file.name)} as it is now.",
            ]
        return document

    @classmethod
    def recovered(cls, draft: Draft) -> "Document":
        """The old draft goes only once this editor has its own."""
        origin = draft.origin
        document = cls(
            draft.level, origin if origin and sandbox.may_write(origin.path) else None, draft.comments
        )
        document._saved = None
        if not document.keep():
            forget_draft(draft.path)
        return document

    @property
    def unsaved(self) -> bool:
        return self.editor.level != self._saved

    @property
    def own_file(self) -> Path | None:
        """What Save writes. A map that has become a level, or the other way, needs a new one."""
        path = self.origin and self.origin.path
        fits = path and (not is_level(path) if self.editor.level.only_map else scenario_beside(path))
        return path if fits else None

    @property
    def changed_elsewhere(self) -> bool:
        origin = self.origin
        return origin is not None and os.path.lexists(origin.path) and origin_of(origin.path) != origin

    def save(self, path: Path) -> Path | None:
        """As `replace_file`. Raises `BadInput`, and replaces nothing, unless the map reads back the same."""
        sandbox.check(path, writing=True)
        level, board = self.editor.level, self.editor.board
        text = text_of(board, path.suffix.lower(), self._comments)
        try:
            with tempfile.TemporaryDirectory() as folder:
                trial = Path(folder, path.name)
                trial.write_bytes(text.encode(errors="replace"))
                if read_map(trial).board != board:
                    raise BadInput(f"{path}: it would not load as you made it. Try a simpler name.")
            write = replace_file if level.only_map else partial(write_level, level)
            kept = write(path, text, was_read=origin_of(path) == self.origin)
        except OSError as fault:
            raise BadInput(f"{path}: {fault.strerror or fault}. Try saving a copy, from the menu.") from None
        self.origin, self._saved = origin_of(path), level
        self.keep()
        return kept

    def keep(self) -> str:
        """Brings the draft up to date. Returns what went wrong, if anything did."""
        with self._lock:
            now = self.editor.level, self.origin
            if not self.unsaved:
                forget_draft(self._draft)
            # Another editor may have taken the draft over.
            elif now != self._drafted or not os.path.lexists(self._draft):
                try:
                    write_draft(Draft(self._draft, *now, self._comments))
                except OSError as fault:
                    return f"No spare copy can be kept ({fault.strerror}). Save often!"
                self._drafted = now
        return ""

    def abandon(self) -> None:
        self._saved = self.editor.level
        self.keep()
