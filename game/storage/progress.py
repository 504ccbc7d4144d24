"""Which lessons and puzzles have been passed, and which tips have been seen."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from game.storage.folders import home
from game.storage.writing import write_atomically

VERSION = 1
Kind = Literal["passed", "tips"]


def _path() -> Path:
    return home() / "progress.json"


def _stored() -> dict[str, Any] | None:
    """None if the file is missing or damaged."""
    with suppress(OSError, ValueError, RecursionError):
        if isinstance(stored := json.loads(_path().read_bytes()), dict):
            return stored
    return None


def _names(stored: dict[str, Any] | None, kind: Kind) -> set[str]:
    names = (stored or {}).get(kind)
    return {name for name in names if isinstance(name, str)} if isinstance(names, list) else set()


def recall(kind: Kind) -> set[str]:
    return _names(_stored(), kind)


def remember(kind: Kind, name: str) -> bool:
    """Whether it was stored. What others have stored stays, and a damaged file is put aside."""
    stored = _stored()
    whole = {"version": VERSION, **(stored or {}), kind: sorted({*_names(stored, kind), name})}
    try:
        if stored is None and _path().is_file():
            _path().replace(_path().with_suffix(".damaged"))
        write_atomically(_path(), json.dumps(whole, indent=1) + "\n")
    except OSError:
        return False
    return True
