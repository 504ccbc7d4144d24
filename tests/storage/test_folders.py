import sys

import pytest

from game.storage import folders
from game.storage.startup import new_stranded_warnings
from tests.cli.running import run


@pytest.fixture
def places(tmp_path, monkeypatch):
    project, data = tmp_path / "project", tmp_path / "data"
    (project / "game").mkdir(parents=True)
    (project / "game" / "bundled.py").touch()
    monkeypatch.delenv("HEXMECHA_HOME")
    monkeypatch.setattr(folders, "_data_folder", lambda: data)
    monkeypatch.setattr(folders, "checkout", lambda: None)
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.chdir(project / "game")
    return project / "saves", data


def test_an_installed_game_tells_of_a_checkouts_saves(places, monkeypatch, tmp_path):
    saves, data = places
    assert folders.stranded_homes() == []
    (saves / "games").mkdir(parents=True)
    said = run("resume", "--plain").stderr
    assert f"There are saves in {saves}, but this copy of the game keeps its own in {data}." in said
    assert [len(new_stranded_warnings()) for _ in range(2)] == [1, 0]
    monkeypatch.chdir(tmp_path)
    assert folders.stranded_homes() == []
    monkeypatch.setattr(sys, "prefix", str(saves.parent / ".venv"))
    assert folders.stranded_homes() == [saves]


def test_a_checkout_tells_of_an_installed_games_saves_unless_a_folder_was_chosen(places, monkeypatch):
    saves, data = places
    monkeypatch.setattr(folders, "checkout", lambda: saves.parent)
    for folder in places:
        (folder / "runs").mkdir(parents=True)
    assert folders.stranded_homes() == [data]
    monkeypatch.setenv("HEXMECHA_HOME", str(saves))
    assert folders.stranded_homes() == []


def test_the_folder_that_is_printed_is_the_real_one(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HEXMECHA_HOME", "elsewhere/../home")
    assert str(home / "games") in run("resume").stderr
