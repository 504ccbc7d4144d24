import shutil
from pathlib import Path

import pytest

from game.storage.folders import maps_folder
from game.storage.maps import known_maps, load_map
from tests.cli.running import lines, run

TESTS = Path(__file__).parent.parent
GLEN = TESTS / "mapfiles" / "samples" / "glen.map"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("out", ["copy.hexmap", "new/copy.CSV"])
def test_convert_keeps_everything(out):
    Path("=cmd().map").write_text("border_size=0\n" + ",".join(f"{side} Hh" for side in range(12, 0, -1)))
    assert run("map", "convert", "=cmd().map", out).exit_code == 0
    assert load_map(out) == load_map("=cmd().map")
    assert Path(out).read_text().startswith("name: =cmd()\n")
    assert "and 3 more" in run("map", "show", out).stdout


@pytest.mark.parametrize(
    ("words", "says"),
    [
        ("a.csv a.csv --force", "being converted"),
        ("a.csv new/../a.csv --force", "being converted"),
        ("open a.csv", "--force"),
        ("open new/../a.csv", "--force"),
        ("open a.board", "must end in .hexmap"),
        ("open folder.csv --force", "a folder"),
        ("open a.csv/b.csv", "can't be written"),
    ],
)
def test_convert_harms_nothing(words, says):
    Path("a.csv").write_text("A,,B")
    Path("folder.csv").mkdir()
    result = run("map", "convert", *words.split())
    assert (result.exit_code, says in result.stderr, Path("a.csv").read_text()) == (2, True, "A,,B")


def test_force_replaces_a_file():
    Path("a.csv").write_text("A,,B")
    run("map", "convert", "ford", "a.csv", "--force")
    assert load_map("a.csv") == load_map("ford")


def test_the_maps_folder_offers_imported_maps_and_no_other_json(home):
    folder = home / "maps"
    folder.mkdir(parents=True)
    shutil.copy(GLEN, folder)
    shutil.copy(GLEN, folder / "bare")
    shutil.copy(GLEN, folder / "odd.dat")
    shutil.copy(TESTS / "storage" / "samples" / "save-1.json", folder)
    (folder / "tiles.json").write_text('{"type": "tileset", "tiles": []}')
    (folder / "isle.json").write_text('{"orientation": "hexagonal", "layers": []}')
    (folder / "README").write_text("These are my maps.")
    assert [entry.name for entry in known_maps() if not entry.built_in] == ["bare", "glen", "isle"]
    assert [load_map(name).board.columns for name in ("glen", "bare", "odd.dat")] == [3, 3, 3]


@pytest.mark.parametrize("player", ["normal", "rush", "random"])
def test_starts_that_cannot_meet_are_warned_of_and_the_game_ends(player):
    Path("split.hexmap").write_text("A . " + "# " * 14 + ". B")
    [data] = lines("map", "check", "split.hexmap", "--json")
    assert ["can't walk from start A to start B" in warning for warning in data["warnings"]] == [True]
    words = ("referee", "--map", "split.hexmap", "--sides", f"{player},{player}", "--seed", 1)
    assert "can't walk" in run(*words).stderr
    assert lines(*words)[-1]["why"] == "stalemate"


def test_a_scenario_plays_on_an_imported_map():
    shutil.copy(GLEN, "glen.map")
    Path("duel.toml").write_text('map = "glen.map"\nsides = ["rush", "rush"]')
    assert lines("referee", "duel.toml", "--seed", 1)[-1]["ask"] == "over"


def test_the_list_says_why_a_workbook_is_not_in_it():
    maps_folder().mkdir(parents=True, exist_ok=True)
    for name in ("garden.xlsx", "~$garden.xlsx", "pond.ods", "pond.csv"):
        (maps_folder() / name).write_text("A,,B")
    (warning,) = run("map", "list").stderr.splitlines()
    assert "garden.xlsx" in warning and "CSV" in warning
