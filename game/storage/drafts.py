"""Unsaved maps, kept through a crash. A draft is a map file whose first line says where it belongs."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.bad_input import BadInput
from game.hexes.board import Board
from game.mapfiles import hexmap
from game.mapfiles.hexmap.comments import Comments
from game.mapfiles.jsontext import parse_json
from game.mapfiles.textfile import read_bytes, read_text
from game.mapfiles.writer import text_of
from game.storage.folders import home
from game.storage.recovery import RecoveryStore, forget
from game.storage.writing import write_atomically

VERSION = 1
_LEAD = "// draft "
forget_draft = forget


class Origin(NamedTuple):
    """A file, and a digest of what it held when it was last opened or saved."""

    path: Path
    digest: str


class Draft(NamedTuple):
    path: Path
    board: Board
    origin: Origin | None
    comments: Comments = ()


def origin_of(path: Path) -> Origin:
    try:
        return Origin(path, hashlib.sha256(read_bytes(path)).hexdigest())
    except BadInput:
        return Origin(path, "")


def drafts_folder() -> Path:
    return home() / "drafts"


def draft_recovery() -> RecoveryStore[Draft]:
    return RecoveryStore(
        drafts_folder(), ".hexmap", read_draft, lambda path, draft: write_draft(draft._replace(path=path))
    )


def new_draft_path() -> Path:
    return draft_recovery().path


def waiting_drafts() -> Iterator[Draft]:
    return (draft for _, draft in draft_recovery().waiting())


def write_draft(draft: Draft) -> None:
    """Raises OSError."""
    origin = draft.origin
    about = {
        "version": VERSION,
        "file": origin and str(origin.path.absolute()),
        "digest": origin and origin.digest,
    }
    text = text_of(draft.board, ".hexmap", draft.comments)
    write_atomically(draft.path, f"{_LEAD}{json.dumps(about)}\n{text}")


def read_draft(path: Path) -> Draft:
    """If only the first line is damaged, or from a newer version, the map is still good."""
    origin = None
    with suppress(BadInput):
        match parse_json(read_text(path).partition("\n")[0].removeprefix(_LEAD)):
            case {"version": int(version), "file": str(file), "digest": str(digest)} if version == VERSION:
                origin = Origin(Path(file), digest)
    comments = hexmap.read_comments(path)
    if comments and comments[0].text.startswith(_LEAD):
        comments = comments[1:]
    return Draft(path, hexmap.read(path).board, origin, comments)
