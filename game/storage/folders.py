"""Where the user's saves, settings and maps live."""

import os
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
