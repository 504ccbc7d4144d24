"""Unsaved maps and levels, kept through a crash.

A draft is a map file. Its first line says where it belongs, and from version 2 holds a level's units and aim.
"""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.bad_input import BadInput
from game.engine.aim import Aim
from game.hexes.board import Board
from game.hexes.coords import parse_hex
from game.mapfiles import hexmap
from game.mapfiles.hexmap.comments import Comments
from game.mapfiles.jsontext import parse_json
from game.mapfiles.textfile import read_bytes, read_text
from game.mapfiles.writer import text_of
from game.rules import DEFAULT_RULEBOOK
from game.storage.converter import from_json, to_json
from game.storage.folders import profile_folder
from game.storage.levels import Level, is_level, unit_table
from game.storage.recovery import RecoveryStore, forget
from game.storage.scenario_units import read_units
from game.storage.values import Given
from game.storage.writing import write_atomically

VERSION = 2
_LEAD = "// draft "
forget_draft = forget


class Origin(NamedTuple):
    """A map file, and a digest of what it and its level held when it was last opened or saved."""

    path: Path
    digest: str


class Draft(NamedTuple):
    path: Path
    level: Level
    origin: Origin | None
    comments: Comments = ()


def origin_of(path: Path) -> Origin:
    try:
        level = read_bytes(path.with_suffix(".toml")) if is_level(path) else b""
        return Origin(path, hashlib.sha256(read_bytes(path) + level).hexdigest())
    except BadInput:
        return Origin(path, "")


def drafts_folder() -> Path:
    return profile_folder() / "drafts"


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
    origin, level = draft.origin, draft.level
    about = {
        "version": VERSION,
        "file": origin and str(origin.path.absolute()),
        "digest": origin and origin.digest,
        "units": list(map(unit_table, level.units)),
        "aim": to_json(level.aim),
        "target": str(level.target or ""),
    }
    text = text_of(level.board, ".hexmap", draft.comments)
    write_atomically(draft.path, f"{_LEAD}{json.dumps(about)}\n{text}")


def _level(board: Board, about: object, path: Path) -> Level:
    match about:
        case {"version": 2, "units": list(tables), "aim": dict(aim), "target": str(target)}:
            listed = read_units(Given(tables, str(path), DEFAULT_RULEBOOK, files=(path,)))
            units = tuple(
                unit for unit, _ in listed if unit.at and unit.at in board and unit.facing is not None
            )
            return Level(board, units, from_json(aim, Aim), parse_hex(target))
    return Level(board)


def read_draft(path: Path) -> Draft:
    """If only the first line is damaged, or from a newer version, the map is still good."""
    origin, level = None, Level(hexmap.read(path).board)
    with suppress(BadInput):
        about = parse_json(read_text(path).partition("\n")[0].removeprefix(_LEAD))
        level = _level(level.board, about, path)
        match about:
            case {"version": 1 | 2, "file": str(file), "digest": str(digest)}:
                origin = Origin(Path(file), digest)
    comments = hexmap.read_comments(path)
    if comments and comments[0].text.startswith(_LEAD):
        comments = comments[1:]
    return Draft(path, level, origin, comments)
