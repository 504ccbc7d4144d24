"""What the game remembers between visits."""

from difflib import get_close_matches
from pathlib import Path

from attrs import asdict, field, fields, frozen

from game.bad_input import safe_line, suggest
from game.storage.folders import profile_folder
from game.storage.loose_json import LooseJson, json_text, read_loose_json
from game.storage.replacing import store

VERSION = 1


@frozen
class Settings:
    """A value must have its default's type, and be one of any `choices`. If not, the `cure` is told.

    The title screen needs these, so they are read without the converter.
    """

    # Whether a game has been finished.
    played: bool = False
    # Whether the lessons have been opened.
    welcomed: bool = False
    speed: str = field(default="normal", metadata={"choices": ("slow", "normal", "fast", "none")})
    zoom: str = field(default="auto", metadata={"choices": ("auto", "small", "compact", "medium", "large")})
    close_ups: str = field(default="on", metadata={"choices": ("on", "off")})
    # Whether a battle stops for the choices that hardly matter too.
    questions: str = field(default="few", metadata={"choices": ("few", "all")})
    skin: str = field(default="mecha", metadata={"cure": 'Give a name in quotes, such as "ponies".'})
    # How many colours to use, and which characters.
    look: str = field(default="auto", metadata={"choices": ("auto", "full", "256", "16", "none")})
    letters: str = field(default="auto", metadata={"choices": ("auto", "unicode", "basic", "ascii")})
    # From a key's usual name to the key that does its job now.
    keys: dict[str, str] = field(factory=dict, metadata={"cure": "Choose them again in Settings."})

    @property
    def pace(self) -> float:
        return {"slow": 1.6, "fast": 0.5, "none": 0.0}.get(self.speed, 1.0)


_KEYS = {key.name: key.metadata for key in fields(Settings)}
CHOICES: dict[str, tuple[str, ...]] = {
    name: key["choices"] for name, key in _KEYS.items() if "choices" in key
}


def _path(of: str | None = None) -> Path:
    return profile_folder(of) / "settings.json"


def _read(of: str | None = None) -> LooseJson:
    return read_loose_json(_path(of), _KEYS)


def _cure(name: str, value: object) -> str:
    """Empty if the value will do."""
    if name in CHOICES:
        return "" if value in CHOICES[name] else suggest(str(value), CHOICES[name])
    inner = value.values() if isinstance(value, dict) else ()
    fits = type(value) is type(getattr(Settings(), name)) and all(isinstance(word, str) for word in inner)
    return "" if fits else str(_KEYS[name].get("cure", "Use true or false."))


def _settings(stored: LooseJson) -> Settings:
    return Settings(
        **{name: stored.values[name] for name in _KEYS if not _cure(name, stored.values.get(name))}
    )


def load_settings(of: str | None = None) -> Settings:
    """Every setting that can be read: none is worth keeping a child from the game. `of` is a profile's id."""
    return _settings(_read(of))


def settings_faults() -> list[str]:
    """Each names the file, the line and the cure."""
    stored = _read()
    faults = [f"{stored.fault} The settings that can be read are used. Mend it, or change any setting."]
    faults = faults if stored.fault else []
    missing = [name for name in _KEYS if name not in stored.values]
    for name, value in list(stored.values.items())[:100]:
        if name in _KEYS:
            why = (cure := _cure(name, value)) and f'"{name}" is not understood. {cure}'
        else:
            # Any other name may be a newer version's.
            meant = get_close_matches(name.lower()[:60], missing, n=1, cutoff=0.7)
            why = f'there is no setting "{safe_line(name, 40)}". Did you mean "{meant[0]}"?' if meant else ""
        if why:
            faults.append(safe_line(f"{_path()}, line {stored.line_of(name)}: {why}", 600))
    return faults


def save_settings(settings: Settings, before: Settings | None = None) -> str | None:
    """Never raises. Returns something to tell the player.

    Only what differs from `before` is changed, so what another window or a newer version stored stays.
    """
    stored = _read()
    old = asdict(before or _settings(stored))
    changes = {name: value for name, value in asdict(settings).items() if value != old[name]}
    unread = stored.fault or any(_cure(name, stored.values.get(name, old[name])) for name in changes)
    text = json_text(VERSION, asdict(settings) | stored.values | changes)
    kept = "Your settings are saved. The file with the mistake in it"
    return store("Your settings", _path(), text, was_read=not unread, old=kept)
