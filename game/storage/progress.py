"""The lessons and puzzles passed, the tips seen, the medals won and things met in runs, and the ladder."""

from pathlib import Path
from typing import Literal, get_args

from game.bad_input import safe_line
from game.storage.folders import profile_folder
from game.storage.loose_json import LooseJson, json_text, read_loose_json
from game.storage.replacing import store

VERSION = 1
Kind = Literal["passed", "tips", "medals", "met", "beaten", "lost"]
_KINDS: tuple[Kind, ...] = get_args(Kind)


def _path(of: str | None = None) -> Path:
    return profile_folder(of) / "progress.json"


def _read(of: str | None = None) -> LooseJson:
    stored = read_loose_json(_path(of), _KINDS)
    for kind in _KINDS:
        if not stored.fault and not isinstance(stored.values.get(kind, []), list):
            fault = f'{_path(of)}, line {stored.line_of(kind)}: "{kind}" must be a list.'
            return stored._replace(fault=safe_line(fault, 600))
    return stored


def _names(stored: LooseJson, kind: Kind) -> set[str]:
    names = stored.values.get(kind)
    return {name for name in names if isinstance(name, str)} if isinstance(names, list) else set()


def _write(stored: LooseJson, added: dict[Kind, set[str]]) -> str | None:
    lists: dict[str, list[str]] = {
        kind: sorted(_names(stored, kind) | added.get(kind, set()))
        for kind in _KINDS
        if kind in added or kind in stored.values
    }
    text = json_text(VERSION, {**stored.values, **lists})
    old = f"{stored.fault} What can be read still counts. The old file"
    return store("Your progress", _path(), text, was_read=not stored.fault, old=old)


def recall(kind: Kind, of: str | None = None) -> set[str]:
    """`of` is a profile's id: by default, the current one's."""
    return _names(_read(of), kind)


def remember(kind: Kind, name: str) -> str | None:
    """Never raises. Returns something to tell the player. What others have stored stays."""
    stored = _read()
    # A tip has no room for news, and is not worth setting a file aside for.
    return None if stored.fault and kind == "tips" else _write(stored, {kind: {name}})


def remember_all(added: dict[Kind, set[str]]) -> str | None:
    return _write(_read(), added)


def mend_progress() -> str | None:
    """Rewrites a damaged file from what can be read of it. Returns something to tell the player."""
    stored = _read()
    return _write(stored, {}) if stored.fault else None
