"""What the game remembers between visits."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import asdict, fields, frozen

from game.storage.folders import home
from game.storage.writing import write_atomically

VERSION = 1


@frozen
class Settings:
    # Whether a game has been finished.
    played: bool = False
    # Whether the lessons have been opened.
    welcomed: bool = False
    speed: str = "normal"
    zoom: str = "auto"
    skin: str = "mecha"
    look: str = "auto"

    @property
    def pace(self) -> float:
        return {"slow": 1.6, "fast": 0.5, "none": 0.0}.get(self.speed, 1.0)


def _path() -> Path:
    return home() / "settings.json"


def _stored() -> dict[str, Any]:
    """Nothing, if the file is missing or damaged: no setting is worth keeping a child from the game."""
    with suppress(OSError, ValueError, RecursionError):
        if isinstance(stored := json.loads(_path().read_bytes()), dict):
            return stored
    return {}


def load_settings() -> Settings:
    stored = _stored()
    usable = (field.name for field in fields(Settings) if type(stored.get(field.name)) is type(field.default))
    return Settings(**{name: stored[name] for name in usable})


def save_settings(settings: Settings) -> None:
    """Keeps whatever a newer version has stored."""
    with suppress(OSError):
        write_atomically(
            _path(), json.dumps({"version": VERSION, **_stored(), **asdict(settings)}, indent=1) + "\n"
        )
