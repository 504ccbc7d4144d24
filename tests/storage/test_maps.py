import unicodedata

import pytest

from game.bad_input import BadInput
from game.storage.folders import maps_folder
from game.storage.maps import find_map, known_maps, load_map


@pytest.fixture
def own(home):
    (home / "maps").mkdir(parents=True)
    for name in ("My Pond.hexmap", "open.csv", "moat.hexmap.txt", "~$lock.csv", "picture.png"):
        (home / "maps" / name).write_text("A ~ B")
    (home / "maps" / "broken.txt").write_text(". q")
    return home / "maps"


def test_open_comes_first_and_the_users_maps_last(own):
    entries = known_maps()
    assert entries[0].name == "open"
    assert entries == sorted(entries, key=lambda entry: not entry.built_in)
    assert [each.name for each in entries if not each.built_in] == [
        "broken",
        "moat.hexmap",
        "My Pond",
        "open.csv",
    ]


@pytest.mark.parametrize("name", ["my pond", "MY-POND", "My Pond.hexmap", "open.csv", "moat.hexmap"])
def test_the_users_maps_load_by_name(own, name):
    assert load_map(name).board.columns == 3


def test_a_built_in_name_wins_in_any_case(own, monkeypatch):
    monkeypatch.chdir(own)
    assert load_map("OPEN").board.columns == 11


def test_a_missing_file_is_not_swapped_for_a_built_in_map(tmp_path):
    with pytest.raises(BadInput, match="There is no map"):
        load_map("open.hexmap", tmp_path)


def test_a_path_starts_beside_the_scenario(own):
    for beside in (own.parent, own.parent / "duel.toml"):
        for path in ("maps/open.csv", "maps\\OPEN.csv", str(own / "open.csv")):
            assert load_map(path, beside).board.columns == 3


@pytest.mark.parametrize(
    ("name", "says"),
    [("opne", 'Did you mean "open"'), ("", "no map"), ("no/such.hexmap", "no such file"), (".", "a folder")],
)
def test_an_unknown_map_is_refused(name, says):
    with pytest.raises(BadInput, match=says):
        load_map(name)


@pytest.mark.parametrize(("stored", "typed"), [("NFD", "NFC"), ("NFC", "NFD")])
def test_an_accent_is_found_however_it_is_stored(stored, typed, tmp_path):
    name, folder = (unicodedata.normalize(stored, it) for it in ("Forêt.hexmap", "Zoë"))
    own, other = maps_folder() / name, tmp_path / folder / name
    for path in (own, other):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("A . B")
    for wanted, path in (("forêt", own), ("Zoë/Forêt.hexmap", other), ("Zoë/forêt", other)):
        assert find_map(unicodedata.normalize(typed, wanted), tmp_path).samefile(path)


def test_a_map_that_somebody_called_village_before_ours_came_keeps_its_name(own, tmp_path, monkeypatch):
    assert load_map("village").board.columns == load_map("glacier").board.columns == 11
    (own / "Village.txt").write_text("A . B")
    (tmp_path / "glacier.hexmap").write_text("A . . B")
    monkeypatch.chdir(tmp_path)
    assert (load_map("village").board.columns, load_map("glacier").board.columns) == (3, 4)
    assert [entry.built_in for entry in known_maps() if entry.name.lower() == "village"] == [False]
