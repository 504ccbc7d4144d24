import json
import shutil
from pathlib import Path

import pytest
from attrs import evolve

from game.storage.settings import Settings, load_settings, save_settings, settings_faults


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
    assert load_settings() == Settings(
        True, True, "fast", "medium", skin="ponies", look="16", letters="ascii", keys=keys
    )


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


MINE = Settings(
    played=True,
    welcomed=False,
    speed="slow",
    zoom="large",
    skin="ponies",
    look="256",
    letters="ascii",
    keys={"h": "ю", "ю": "h"},
)


@pytest.mark.parametrize(
    "right, wrong, line",
    [
        ('"slow",', '"slow"', 6),
        ('"slow"', "slow", 5),
        ('"slow"', '"slow', 5),
        ('"slow"', "“slow”", 5),
        ('"zoom":', "zoom:", 6),
        ('"zoom":', '"zoom"', 6),
        ('"zoom":', '"zoom" =', 6),
        ('"ponies"', "'ponies'", 9),
        ("true", "True", 3),
        ("}\n}", "},\n}", 1),
        ("}\n}", "}", 1),
    ],
)
def test_a_typo_loses_no_setting_and_is_told_with_its_place(home, right, wrong, line):
    save_settings(MINE)
    path = home / "settings.json"
    path.write_text(typed := path.read_text().replace(right, wrong), encoding="utf-8")
    assert load_settings() == MINE
    [fault] = settings_faults()
    assert f"{path}, line {line}" in fault
    news = save_settings(faster := evolve(MINE, speed="fast"), MINE)
    [kept] = home.glob("settings-*")
    assert (kept.read_text(encoding="utf-8"), str(kept) in news) == (typed, True)
    assert (load_settings(), settings_faults()) == (faster, [])


def test_a_wrong_word_is_told_and_stays_until_that_setting_is_changed(home):
    home.mkdir()
    (path := home / "settings.json").write_text('{\n"speed": "fsat",\n"zom": "large"}')
    speed, zoom = settings_faults()
    assert 'line 2: "speed" is not understood. Did you mean "fast"?' in speed
    assert 'line 3: there is no setting "zom". Did you mean "zoom"?' in zoom
    assert save_settings(Settings(played=True), Settings()) is None
    assert "fsat" in path.read_text()
    assert "kept as" in save_settings(Settings(speed="slow"), Settings())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_notepad_just_loads(home, encoding):
    home.mkdir()
    (home / "settings.json").write_text('{"speed": "slow"}\r\n', encoding=encoding)
    assert (load_settings().speed, settings_faults()) == ("slow", [])


def test_two_windows_keep_each_others_changes():
    save_settings(Settings(speed="slow"), Settings())
    save_settings(Settings(skin="ponies"), Settings())
    assert load_settings() == Settings(speed="slow", skin="ponies")


def test_a_failure_is_told_and_leaves_the_old_file_under_its_name(home, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    home.mkdir()
    (path := home / "settings.json").write_text("{")
    monkeypatch.setattr("os.fsync", full)
    assert "No space left" in save_settings(MINE)
    assert (list(home.iterdir()), path.read_text()) == ([path], "{")
