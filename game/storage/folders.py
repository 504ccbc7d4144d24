"""Where the user's saves, settings and maps live."""

import os
import sys
from pathlib import Path

import platformdirs

from game.bad_input import safe_line
from game.bundled import checkout

# What a profile's folder may hold, and then all that a home may.
OWN_CONTENTS = (
    "games",
    "runs",
    "drafts",
    "unsaved-designs",
    "settings.json",
    "progress.json",
    "profile.json",
)
_CONTENTS = (*OWN_CONTENTS, "maps", "scenarios", "designs", "skins", "fame.json", "tallies.json", "profiles")
FIRST_PROFILE = "1"
# The id of the profile that this process plays as. An id means something only in its own home.
_chosen: dict[Path, str] = {}


def resolved(path: Path) -> Path:
    """Where other programs find it: the Microsoft Store's Python redirects AppData."""
    # Unlike `Path.resolve`, this doesn't raise on a loop of links.
    return Path(os.path.realpath(path)) if "\0" not in str(path) else path


def _data_folder() -> Path:
    return platformdirs.user_data_path("hexmecha", appauthor=False)


def home() -> Path:
    """It may not exist yet."""
    if chosen := os.environ.get("HEXMECHA_HOME"):
        return resolved(Path(chosen).expanduser())
    return resolved(project / "saves" if (project := checkout()) else _data_folder())


def profiles_folder() -> Path:
    return home() / "profiles"


def profile_id() -> str:
    """The first until one is chosen, so commands that don't open the game never depend on who played last."""
    return _chosen.get(home(), FIRST_PROFILE)


def profile_is_chosen() -> bool:
    return home() in _chosen


def choose_profile_id(chosen: str) -> None:
    _chosen[home()] = chosen


def profile_folder(of: str | None = None) -> Path:
    """A profile's own files: by default, the current one's. The first keeps them in the home itself."""
    of = of or profile_id()
    return home() if of == FIRST_PROFILE else profiles_folder() / of


def maps_folder() -> Path:
    return home() / "maps"


def scenarios_folder() -> Path:
    return home() / "scenarios"


def designs_folder() -> Path:
    return home() / "designs"


def games_folder(of: str | None = None) -> Path:
    return profile_folder(of) / "games"


def stranded_homes() -> list[Path]:
    """Folders that hold somebody's work, and that the game would use if it were installed the other way."""
    if os.environ.get("HEXMECHA_HOME"):
        return []
    # An installed copy may be run from a checkout, or from a virtual environment inside one.
    starts = (resolved(Path()), Path(sys.prefix))
    near = (folder for start in starts for folder in (start, *start.parents))
    checkouts = (folder for folder in near if os.path.isfile(folder / "game" / "bundled.py"))  # noqa: PTH113
    homes = dict.fromkeys(map(resolved, (*(folder / "saves" for folder in checkouts), _data_folder())))
    return [
        folder
        for folder in homes
        if folder != home() and any(os.path.lexists(folder / name) for name in _CONTENTS)
    ]


def stranded_warning(folder: Path) -> str:
    return safe_line(
        f"There are saves in {folder}, but this copy of the game keeps its own in {home()}. "
        "To use them, move them there, or set HEXMECHA_HOME to their folder.",
        1000,
    )
