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
