"""What the game remembers between visits."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import asdict, field, fields, frozen

from game.storage.folders import home
from game.storage.writing import write_atomically

VERSION = 1
CHOICES = {
    "speed": ("slow", "normal", "fast", "none"),
    "zoom": ("auto", "small", "medium", "large"),
    "look": ("auto", "full", "256", "16", "none"),
    "letters": ("auto", "unicode", "basic", "ascii"),
}


@frozen
class Settings:
    # Whether a game has been finished.
    played: bool = False
    # Whether the lessons have been opened.
    welcomed: bool = False
    speed: str = "normal"
    zoom: str = "auto"
    skin: str = "mecha"
    # How many colours to use, and which characters.
    look: str = "auto"
    letters: str = "auto"
    # From a key's usual name to the key that does its job now.
    keys: dict[str, str] = field(factory=dict)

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


def _usable(name: str, value: object) -> bool:
    if type(value) is not type(getattr(Settings(), name)):
        return False
    if isinstance(value, dict):
        return all(isinstance(key, str) for key in value.values())
    return name not in CHOICES or value in CHOICES[name]


def load_settings() -> Settings:
    stored = _stored()
    return Settings(
        **{it.name: stored[it.name] for it in fields(Settings) if _usable(it.name, stored.get(it.name))}
    )


def save_settings(settings: Settings) -> None:
    """Keeps whatever a newer version has stored."""
    with suppress(OSError):
        write_atomically(
            _path(), json.dumps({"version": VERSION, **_stored(), **asdict(settings)}, indent=1) + "\n"
        )
