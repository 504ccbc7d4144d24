"""The players: each is a name and a robot, with a folder of their own.

The title screen needs these, so they are read without the converter.
"""

import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from attrs import frozen

from game.bad_input import BadInput, safe_line
from game.engine.setup import LONGEST_NAME, MOST_SIDES
from game.mapfiles.textfile import read_text
from game.storage.folders import (
    FIRST_PROFILE,
    choose_profile_id,
    home,
    profile_folder,
    profile_id,
    profile_is_chosen,
    profiles_folder,
)
from game.storage.loose_json import LooseJson, read_loose_json
from game.storage.replacing import changed_at
from game.storage.writing import write_atomically

VERSION = 1
PROFILE_FILE = "profile.json"
_KEYS = ("name", "robot", "colour", "removed")
_RUNS_READ = 3
_ID = re.compile(r"[1-9][0-9]{0,5}")


@frozen
class Profile:
    """The `id` never changes. The names may be empty. `colour` is one of the skin's, from 1, if painted."""

    id: str = FIRST_PROFILE
    name: str = ""
    robot: str = ""
    colour: int | None = None
    # A removed player is in no list, but their files stay.
    removed: bool = False

    @property
    def label(self) -> str:
        """What to call the player, with or without a name."""
        return self.name or f"Player {self.id}"

    def is_called(self, name: str) -> bool:
        return _folded(name) == _folded(self.label)


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def as_name(typed: str) -> str:
    return safe_line(typed)[:LONGEST_NAME].strip()


def read_profile_file(of: str) -> LooseJson:
    return read_loose_json(profile_folder(of) / PROFILE_FILE, _KEYS)


def _pilot_of_last_run() -> dict[str, object]:
    """Before there were profiles, only a run knew its player's name and colour."""
    runs: list[Path] = []
    with suppress(OSError, ValueError):
        runs = sorted((home() / "runs").glob("*/run.json"), key=changed_at, reverse=True)
    found = [read_loose_json(path, ("pilot", "colour")).values for path in runs[:_RUNS_READ]]
    match None if found else read_loose_json(home() / "fame.json", ()).values.get("runs"):
        case [*_, dict(latest)] if latest.get("profile", FIRST_PROFILE) == FIRST_PROFILE:
            found = [latest]
    return {
        key: next((run[stored] for run in found if run.get(stored)), None)
        for key, stored in (("name", "pilot"), ("colour", "colour"))
    }


def load_profile(of: str) -> Profile:
    """All that can be read of it. Never raises."""
    values = read_profile_file(of).values or (_pilot_of_last_run() if of == FIRST_PROFILE else {})
    name, robot = (as_name(text) if isinstance(text := values.get(key), str) else "" for key in _KEYS[:2])
    colour = next((n for n in range(1, MOST_SIDES + 1) if values.get("colour") in (n, str(n))), None)
    return Profile(of, name, robot, colour, values.get("removed") is True)


def stored_profiles() -> list[Profile]:
    """Oldest first, with those that were removed."""
    ids = {FIRST_PROFILE}
    with suppress(OSError, ValueError), os.scandir(profiles_folder()) as entries:
        ids.update(entry.name for entry in entries if _ID.fullmatch(entry.name) and entry.is_dir())
    return [load_profile(of) for of in sorted(ids, key=int)]


def all_profiles() -> list[Profile]:
    """Oldest first. There is always one."""
    stored = stored_profiles()
    return [profile for profile in stored if not profile.removed] or stored[:1]


def profile_named(name: str) -> Profile | None:
    return next((profile for profile in all_profiles() if profile.is_called(name)), None)


def profile_with_id(of: str) -> Profile | None:
    """Any text will do: it is never made into a path."""
    return next((profile for profile in all_profiles() if profile.id == of), None)


def current_profile() -> Profile:
    return load_profile(profile_id())


def _last_used_path() -> Path:
    return profiles_folder() / "last-used.txt"


def last_used() -> Profile:
    with suppress(BadInput):
        if profile := profile_with_id(read_text(_last_used_path()).strip()):
            return profile
    return all_profiles()[0]


def use_profile(profile: Profile) -> None:
    """For this process only. Others learn of it when they start, from `last_used`."""
    choose_profile_id(profile.id)
    if last_used().id != profile.id:
        with suppress(OSError):
            write_atomically(_last_used_path(), f"{profile.id}\n")


def use_usual_profile() -> None:
    """The last one used, unless this process has one already."""
    if not profile_is_chosen():
        choose_profile_id(last_used().id)
