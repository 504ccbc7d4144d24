import json
import shutil
from pathlib import Path

import pytest

from game.storage.settings import Settings, load_settings, save_settings


def test_version_1_opens(home):
    home.mkdir()
    shutil.copy(Path(__file__).parent / "samples" / "settings-1.json", home / "settings.json")
    assert load_settings().played


@pytest.mark.parametrize("text", ["", "{", "[]", '{"played": "yes"}', "[" * 100_000], ids=range(5))
def test_damaged_settings_give_the_defaults(home, text):
    home.mkdir()
    (home / "settings.json").write_text(text)
    assert load_settings() == Settings()


def test_what_a_newer_version_stored_is_kept(home):
    home.mkdir()
    (home / "settings.json").write_text('{"version": 7, "hat": "red"}')
    save_settings(Settings(played=True))
    assert json.loads((home / "settings.json").read_text()).items() >= {("version", 7), ("hat", "red")}
    assert load_settings().played


def test_version_1_with_every_setting_opens(home):
    home.mkdir()
    shutil.copy(Path(__file__).parent / "samples" / "settings-1-keys.json", home / "settings.json")
    keys = {"up": "i", "i": "up"}
    assert load_settings() == Settings(True, True, "fast", "medium", "ponies", "16", "ascii", keys)


def test_a_bad_value_spoils_no_other_setting(home):
    home.mkdir()
    (home / "settings.json").write_text('{"speed": "warp", "keys": {"up": []}, "look": 16, "zoom": "large"}')
    assert load_settings() == Settings(zoom="large")


def test_a_file_that_is_busy_for_a_moment_is_still_replaced(monkeypatch):
    replace, refusals = Path.replace, [PermissionError()] * 2

    def busy(path, target):
        if refusals:
            raise refusals.pop()
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", busy)
    save_settings(Settings(played=True))
    assert load_settings().played
