"""Adding, changing and removing players. Each is one write, so a kill leaves it done or not begun."""

import os
import unicodedata
from itertools import count
from typing import Any

from attrs import asdict, evolve
from filelock import FileLock

from game.bad_input import BadInput, safe_line
from game.campaign.registry import campaign_rules
from game.campaign.rules import Medal
from game.engine.setup import LONGEST_NAME, MOST_SIDES
from game.rules import DEFAULT_RULEBOOK
from game.storage.folders import FIRST_PROFILE, OWN_CONTENTS, home, profile_folder, profiles_folder
from game.storage.loose_json import json_text
from game.storage.profiles import (
    PROFILE_FILE,
    VERSION,
    Profile,
    all_profiles,
    load_profile,
    read_profile_file,
    stored_profiles,
)
from game.storage.progress import recall
from game.storage.replacing import os_errors, store
from game.storage.writing import write_atomically

_LOCK_SECONDS = 10
WAY_BACK = "Their games are kept. Add a player with the same name to bring them back."


def usable_name(typed: str) -> str:
    """Raises `BadInput`."""
    name = " ".join(typed.split())
    if len(name) > LONGEST_NAME:
        raise BadInput(f"That name is too long. Use at most {LONGEST_NAME} letters.")
    if safe_line(name) != name or not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        raise BadInput("A name needs letters that can be seen, and no others. Type one such as Sam.")
    return name


def _check_free(profile: Profile) -> None:
    for other in all_profiles():
        if other.id != profile.id and other.is_called(profile.label):
            raise BadInput(f"There is a player called {other.label} already. Choose another name.")


def locked_colours(of: str) -> dict[int, Medal]:
    """Each colour that this player has still to win in the adventure, with the medal that opens it."""
    book, won = campaign_rules(DEFAULT_RULEBOOK).book, recall("medals", of)
    medals = {medal.word: medal for medal in book.medals}
    return {colour: medals[word] for colour, word in sorted(book.colours) if word not in won}


def open_colours(of: str) -> list[int]:
    locked = locked_colours(of)
    return [colour for colour in range(1, MOST_SIDES + 1) if colour not in locked]


def _text(profile: Profile, stored: dict[str, Any] | None = None) -> str:
    """What a newer version `stored` stays."""
    values = asdict(profile, filter=lambda key, _: key.name != "id")
    return json_text(VERSION, (stored or {}) | values)


def change_profile(of: str, **changes: Any) -> str | None:
    """Returns something to tell the player. Raises `BadInput` for a name that won't do."""
    if changes.get("name"):
        changes["name"] = usable_name(changes["name"])
    stored, profile = read_profile_file(of), evolve(load_profile(of), **changes)
    if changes.keys() & {"name", "removed"} and not profile.removed:
        _check_free(profile)
    path = profile_folder(of) / PROFILE_FILE
    old = f"{stored.fault} What can be read still counts. The old file"
    return store("The player", path, _text(profile, stored.values), was_read=not stored.fault, old=old)


def add_profile(typed: str, may_be_first: bool = False) -> Profile:
    """In a colour that the fewest have. Raises `BadInput`.

    With `may_be_first`, where nobody has played yet, the name goes to the first profile.
    """
    name, folder = usable_name(typed), profiles_folder()
    with os_errors(folder, "the player can't be added"):
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".lock", timeout=_LOCK_SECONDS):
            if may_be_first and _nobody_has_played():
                write_atomically(home() / PROFILE_FILE, _text(profile := Profile(FIRST_PROFILE, name)))
                return profile
            return _add(name)


def _nobody_has_played() -> bool:
    return len(stored_profiles()) == 1 and not any(os.path.lexists(home() / own) for own in OWN_CONTENTS)


def _add(name: str) -> Profile:
    numbers = map(str, count(int(stored_profiles()[-1].id) + 1))
    new = next(number for number in numbers if not os.path.lexists(profile_folder(number)))
    worn = [other.colour or 1 for other in all_profiles()]
    _check_free(profile := Profile(new, name, colour=min(open_colours(new), key=worn.count)))
    if not os.path.lexists(home() / PROFILE_FILE):
        # The first player's name stops following their last run's.
        change_profile(FIRST_PROFILE)
    # The folder gets its number only once it is whole.
    draft = profiles_folder() / ".new"
    write_atomically(draft / PROFILE_FILE, _text(profile))
    draft.rename(profile_folder(new))
    return profile


def remove_profile(profile: Profile) -> str | None:
    """No file moves, so a window that is playing as them loses nothing. Otherwise like `change_profile`."""
    if all(other.id == profile.id for other in all_profiles()):
        raise BadInput("The only player can't be removed. Add another first.")
    return change_profile(profile.id, removed=True)


def removed_profile(name: str) -> Profile | None:
    """The newest of that name, unless somebody else has it now."""
    called = [profile for profile in stored_profiles() if profile.is_called(name)]
    return called[-1] if called and all(profile.removed for profile in called) else None


def restore_profile(profile: Profile) -> Profile:
    """Raises `BadInput`."""
    news = change_profile(profile.id, removed=False)
    if (restored := load_profile(profile.id)).removed:
        raise BadInput(news)
    return restored
