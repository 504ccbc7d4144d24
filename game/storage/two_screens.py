"""Where a player last hosted and joined, and the games that are being hosted from this game folder now."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal, NamedTuple

from game.bad_input import safe_line
from game.storage.folders import home, profile_folder
from game.storage.locks import FileClaim, is_open_elsewhere
from game.storage.loose_json import json_text, read_loose_json
from game.storage.writing import write_atomically

VERSION = 1
Role = Literal["hosted", "joined"]


class Meeting(NamedTuple):
    """`address` has the port. `about` is whose game it is."""

    address: str
    code: str
    about: str = ""


def _read(path: Path) -> Meeting | None:
    values = read_loose_json(path, Meeting._fields).values
    found = Meeting(*(safe_line(str(values.get(key, "")), 300) for key in Meeting._fields))
    return found if found.address and found.code else None


def _write(path: Path, meeting: Meeting) -> None:
    """Without it, an address and a code only have to be typed."""
    with suppress(OSError):
        write_atomically(path, json_text(VERSION, meeting._asdict()))


def meeting_path(role: Role) -> Path:
    return profile_folder() / f"{role}.json"


def last_meeting(role: Role) -> Meeting | None:
    return _read(meeting_path(role))


def remember_meeting(role: Role, meeting: Meeting) -> None:
    _write(meeting_path(role), meeting)


def _folder() -> Path:
    return home() / ".open-games"


@contextmanager
def listed(meeting: Meeting) -> Iterator[None]:
    path, claim = _folder() / f"{secrets.token_hex(8)}.json", FileClaim()
    claim.take(path)
    _write(path, meeting)
    try:
        yield
    finally:
        with suppress(OSError):
            path.unlink()
        claim.release()


def open_games() -> list[Meeting]:
    """Those of hosts that were killed are cleared away."""
    found = []
    for path in sorted(_folder().glob("[!.]*.json")):
        if is_open_elsewhere(path):
            found.append(_read(path))
        else:
            with suppress(OSError):
                path.unlink()
    return [meeting for meeting in found if meeting]
