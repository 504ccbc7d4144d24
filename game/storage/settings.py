"""What the game remembers between visits."""

import json
from difflib import get_close_matches
from pathlib import Path

from attrs import asdict, field, fields_dict, frozen

from game.bad_input import safe_line, suggest
from game.storage.folders import home
from game.storage.keeping import kept_as, not_saved, replace_file
from game.storage.loose_json import LooseJson, read_loose_json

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


def _read() -> LooseJson:
    return read_loose_json(_path(), fields_dict(Settings))


def _usable(name: str, value: object) -> bool:
    if type(value) is not type(getattr(Settings(), name)):
        return False
    if isinstance(value, dict):
        return all(isinstance(key, str) for key in value.values())
    return name not in CHOICES or value in CHOICES[name]


def _settings(stored: LooseJson) -> Settings:
    values = stored.values
    return Settings(
        **{name: values[name] for name in fields_dict(Settings) if _usable(name, values.get(name))}
    )


def load_settings() -> Settings:
    """Every setting that can be read: none is worth keeping a child from the game."""
    return _settings(_read())


def settings_faults() -> list[str]:
    """Each names the file, the line and the cure."""
    stored = _read()
    faults = [f"{stored.fault} The settings that can be read are used. Mend it, or change any setting."]
    faults = faults if stored.fault else []
    missing = [name for name in fields_dict(Settings) if name not in stored.values]
    for name, value in list(stored.values.items())[:100]:
        if name in fields_dict(Settings):
            why = "" if _usable(name, value) else f'"{name}" is not understood. {_cure(name, value)}'
        else:
            # Any other name may be a newer version's.
            meant = get_close_matches(name.lower()[:60], missing, n=1, cutoff=0.7)
            why = f'there is no setting "{safe_line(name, 40)}". Did you mean "{meant[0]}"?' if meant else ""
        if why:
            faults.append(safe_line(f"{_path()}, line {stored.line_of(name)}: {why}", 600))
    return faults


def _cure(name: str, value: object) -> str:
    if name in CHOICES:
        return suggest(str(value), CHOICES[name])
    cures = {"skin": 'Give a name in quotes, such as "ponies".', "keys": "Choose them again in Settings."}
    return cures.get(name, "Use true or false.")


def save_settings(settings: Settings, before: Settings | None = None) -> str | None:
    """Never raises. Returns something to tell the player.

    Only what differs from `before` is changed, so what another window or a newer version stored stays.
    """
    stored = _read()
    old = asdict(before or _settings(stored))
    changes = {name: value for name, value in asdict(settings).items() if value != old[name]}
    unread = stored.fault or any(not _usable(name, stored.values.get(name, old[name])) for name in changes)
    values = {"version": VERSION, **asdict(settings), **stored.values, **changes}
    try:
        kept = replace_file(_path(), json.dumps(values, indent=1) + "\n", was_read=not unread)
    except (OSError, ValueError) as fault:
        return not_saved("Your settings", _path(), fault)
    return kept_as("Your settings are saved. The file with the mistake in it", kept) if kept else None
