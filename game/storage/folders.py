"""Where the user's saves, settings and maps live."""

import json
import os
from contextlib import suppress
from pathlib import Path

import platformdirs

from game.bundled import checkout


def home() -> Path:
    """It may not exist yet."""
    if chosen := os.environ.get("HEXMECHA_HOME"):
        return Path(chosen).expanduser()
    if project := checkout():
        return project / "saves"
    return platformdirs.user_data_path("hexmecha", appauthor=False)


def maps_folder() -> Path:
    return home() / "maps"


def designs_folder() -> Path:
    return home() / "designs"


def games_folder() -> Path:
    return home() / "games"


def saved_games() -> list[Path]:
    """Newest first. No file is read."""
    found = []
    with suppress(OSError):
        for path in games_folder().iterdir():
            with suppress(OSError):
                if path.suffix == ".json" and not path.name.startswith("."):
                    found.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]


def looks_unfinished(save: Path) -> bool:
    """A glance, for the title screen: the real reader takes too long to import."""
    with suppress(OSError, ValueError, RecursionError):
        stored = json.loads(save.read_bytes())
        return isinstance(stored, dict) and stored.get("finished") is False
    return False
