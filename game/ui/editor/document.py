"""The file behind a map being edited: where it may be saved, and its draft until it is."""

import os
import tempfile
import threading
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.bad_input import BadInput, safe_line
from game.bundled import bundled
from game.hexes.board import Board
from game.mapfiles.hexmap.comments import Comments
from game.mapfiles.readers import format_of, read_comments, read_map
from game.mapfiles.writer import SEPARATORS, text_of
from game.storage import sandbox
from game.storage.drafts import Draft, Origin, forget_draft, new_draft_path, origin_of, write_draft
from game.storage.folders import maps_folder
from game.storage.replacing import replace_file
from game.storage.writing import file_stem
from game.ui.editor.state import EditorState

NEW_NAME = "My Map"
LONGEST_NAME = 60
_NEW_SIZE = (11, 9)


def file_for(name: str, free: bool = False) -> Path:
    """Always in the maps folder, whatever was typed. With `free`, a file that is not there yet."""
    stem = file_stem(unicodedata.normalize("NFC", name), "map")
    paths = (maps_folder() / f"{stem}{f'-{copy}' if copy > 1 else ''}.hexmap" for copy in count(1))
    return next(path for path in paths if not (free and os.path.lexists(path)))


def _may_replace(path: Path) -> bool:
    """Not a built-in map, a read-only file, or another program's map under any ending."""
    shipped = any(path.is_relative_to(bundled(folder).resolve()) for folder in ("maps", "assets"))
    if not shipped and path.suffix.lower() in SEPARATORS and os.access(path, os.W_OK):
        with suppress(BadInput):
            return format_of(path) == "hexmap"
    return False


class Document:
    """`origin` is the file that Save writes. With none, the map needs a file of its own first."""

    def __init__(self, board: Board, origin: Origin | None = None, comments: Comments = ()) -> None:
        self.editor, self.origin, self._comments = EditorState(board), origin, comments
        self._saved: Board | None = board
        self._draft = new_draft_path()
        self._drafted: tuple[Board, Origin | None] | None = None
        # Drafts are written in the background.
        self._lock = threading.Lock()

    @classmethod
    def new(cls, name: str = "") -> "Document":
        return cls(Board.flat(*_NEW_SIZE, name=safe_line(name, LONGEST_NAME) or NEW_NAME))

    @classmethod
    def of(cls, path: Path, board: Board) -> "Document":
        path = path.resolve()
        try:
            comments = read_comments(path)
        except BadInput:
            # The file has been spoilt since the board was read from it, so it must not be replaced.
            return cls(board)
        return cls(board, origin_of(path) if _may_replace(path) else None, comments)

    @classmethod
    def recovered(cls, draft: Draft) -> "Document":
        """The old draft goes only once this editor has its own."""
        origin = draft.origin
        document = cls(
            draft.board, origin if origin and sandbox.may_write(origin.path) else None, draft.comments
        )
        document._saved = None
        if not document.keep():
            forget_draft(draft.path)
        return document

    @property
    def unsaved(self) -> bool:
        return self.editor.board != self._saved

    @property
    def changed_elsewhere(self) -> bool:
        origin = self.origin
        return origin is not None and os.path.lexists(origin.path) and origin_of(origin.path) != origin

    def save(self, path: Path) -> Path | None:
        """As `replace_file`. Raises `BadInput`, and replaces nothing, unless the map reads back the same."""
        sandbox.check(path, writing=True)
        board = self.editor.board
        text = text_of(board, path.suffix.lower(), self._comments)
        try:
            with tempfile.TemporaryDirectory() as folder:
                trial = Path(folder, path.name)
                trial.write_bytes(text.encode(errors="replace"))
                if read_map(trial).board != board:
                    raise BadInput(f"{path}: it would not load as you made it. Try a simpler name.")
            kept = replace_file(path, text, was_read=origin_of(path) == self.origin)
        except OSError as fault:
            raise BadInput(f"{path}: {fault.strerror or fault}. Try saving a copy, from the menu.") from None
        self.origin, self._saved = origin_of(path), board
        self.keep()
        return kept

    def keep(self) -> str:
        """Brings the draft up to date. Returns what went wrong, if anything did."""
        with self._lock:
            now = self.editor.board, self.origin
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
        self._saved = self.editor.board
        self.keep()
