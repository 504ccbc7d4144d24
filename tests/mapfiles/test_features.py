import json
from pathlib import Path

import pytest

from game.bad_input import BadInput
from game.hexes.areas import areas
from game.hexes.coords import Hex
from game.hexes.features import Feature
from game.hexes.starts import starts_for
from game.hexes.terrain import Terrain
from game.mapfiles.checks import remarks
from game.mapfiles.landforms import TYPED_FEATURES, WORDS, stated_ground, sure_ground
from game.mapfiles.readers import read_map
from game.storage.maps import load_map
from tests.cli.running import run
from tests.mapfiles.test_hexmap import load, spelt

SAMPLE = Path(__file__).parent / "samples" / "version-3.hexmap"


def features(board):
    return " ".join(board.feature_at(at) or "-" for at in board.hexes())


def test_the_first_format_with_features_still_loads():
    loaded = read_map(SAMPLE)
    assert spelt(loaded.board) == ". . . . . . ~ / ~A xB m1 -1 . . x2C"
    assert features(loaded.board) == (
        "trees ice lava house barrel crate bridge ice bridge trees crate bridge trees bridge"
    )
    assert (loaded.warnings, loaded.wants_wild) == ((), True)


@pytest.mark.parametrize(
    ("cell", "ground", "feature"),
    [
        ("Forest", ".", "trees"),
        ("barrels", ".", "barrel"),
        ("trees2A", "2A", "trees"),
        ("lava-1", "-1", "lava"),
        ("bridge", "~", "bridge"),
        ("xbridge", "x", "bridge"),
        ("bridge+gorge", "x", "bridge"),
        ("hill-trees", "1", "trees"),
        ("*~", "~", "ice"),
        ("snow", ".", "-"),
    ],
)
def test_a_cell_can_have_a_feature(tmp_path, cell, ground, feature):
    loaded = load(tmp_path, f"{cell} . .\n. . .\n")
    assert (spelt(loaded.board).split()[0], features(loaded.board).split()[0]) == (ground, feature)
    assert (loaded.warnings, loaded.wants_wild) == ((), feature != "-")


@pytest.mark.parametrize(
    ("cell", "cure"), [("barel", '"barrel"'), ("1&", '"&1"'), ("&^", "own place"), ("mod", '"mud"')]
)
def test_a_slip_is_refused_with_its_cure(tmp_path, cell, cure):
    with pytest.raises(BadInput, match=cure):
        load(tmp_path, f". . .\n. {cell} .\n")


def test_every_word_for_a_feature_is_in_the_one_list():
    assert all(word.startswith(WORDS) for word in TYPED_FEATURES)
    assert all(TYPED_FEATURES[feature.value] is feature for feature in Feature)


@pytest.mark.parametrize("title", ["Stonebridge", "Smash!", "Ice!", "*~*~*", "Mice", "Lava & Ice", "*****"])
def test_a_title_is_not_taken_for_features(tmp_path, title):
    for grid in ("..~..\nAm~1B\n", ". . ~ . .\nA m ~ 1 B\n"):
        assert spelt(load(tmp_path, f"{title}\n{grid}").board) == ". . ~ . . / A m ~ 1 B"


@pytest.mark.parametrize(
    "text",
    ["&&.^^\nA...B\n", "&&&&&\nA.*.B\n", "*****\nA.*.B\n", "& & & & &\nA . . . B\n", "&,&,,,\nA,,,,B\n"],
)
def test_a_first_row_of_features_is_no_title(tmp_path, text):
    loaded = load(tmp_path, text)
    assert (loaded.board.rows, loaded.board.name, loaded.warnings) == (2, "my map", ())


def test_a_small_title_as_wide_as_the_rows_is_not_taken_for_features(tmp_path):
    assert spelt(load(tmp_path, "mud & sand\nm m #\n. # ~\n").board) == "m m # / . # ~"
    assert spelt(load(tmp_path, "mice\n~\n.\n").board) == "~ / ."


def test_a_title_that_could_be_a_row_of_features_is_warned_of(tmp_path):
    assert "taken as the map's name" in load(tmp_path, "&&&&&\nA...B\n").warnings[0]


def test_a_sign_in_the_corner_of_the_labels_is_no_hex(tmp_path):
    assert spelt(load(tmp_path, "*,A,B,C\n1,~,m,.\n2,.,.,s\n").board) == "~ m . / . . s"


@pytest.mark.parametrize(
    ("text", "words"),
    [("houseA . B", "start A: a house is there"), ("A ^ B", "can't walk"), ("A x_ B", ""), ("x_A . B", "")],
)
def test_the_checks_take_features_to_act(tmp_path, text, words):
    board = load(tmp_path, text).board
    assert len(board.starts) == 2
    assert [words in remark for remark in remarks(board)] == [True] * bool(words)


def test_nobody_starts_in_a_house_or_under_a_bridge_that_is_only_scenery(tmp_path):
    board = load(tmp_path, "^A . . x_B\n. . . .\n").board
    assert Hex(4, 1) not in starts_for(board, 2)
    assert Hex(1, 1) not in starts_for(board.underfoot, 2)


@pytest.mark.parametrize(
    ("name", "text", "ground", "found"),
    [
        (
            "a.map",
            "border_size=0\nGg^Fp, Hh^Fds, Ai, Ql, Ql^Bs|, Xu^Fp\n",
            ". 1 . x . #",
            "trees trees ice lava - -",
        ),
        (
            "a.board",
            'size 5 1\nhex 0101 0 "woods:1"\nhex 0201 0 "water:1;ice:1"\nhex 0301 0 "magma:2"\n'
            'hex 0401 0 "black_ice:1"\nhex 0501 0 "building:1;woods:1"\n',
            ". . x . #",
            "trees ice lava - -",
        ),
        ("a.txt", "0101 forest hill\n0201 ice\n0301 lava\n0401 house\n", "1 . x #", "trees ice lava -"),
    ],
)
def test_imported_features_leave_the_terrain_and_do_not_ask_for_wild(tmp_path, name, text, ground, found):
    loaded = load(tmp_path, text, name)
    assert (spelt(loaded.board), features(loaded.board), loaded.wants_wild) == (ground, found, False)
    assert run("map", "convert", tmp_path / name, tmp_path / "b.csv").exit_code == 0
    assert read_map(tmp_path / "b.csv").board == loaded.board


def test_a_tiled_map_has_the_features_of_its_tiles_and_its_legend(tmp_path):
    tiles = [{"id": 0, "type": "forest", "properties": {"level": 1}}, {"id": 1, "image": "LavaFlow.png"}]
    document = {"orientation": "hexagonal", "staggeraxis": "x", "width": 3, "height": 1}
    document |= {"tilesets": [{"firstgid": 1, "tiles": tiles}]}
    document |= {"layers": [{"type": "tilelayer", "width": 3, "height": 1, "data": [1, 2, 3]}]}
    (tmp_path / "a.legend").write_text("3 ice 2")
    board = load(tmp_path, json.dumps(document), "a.tmj").board
    assert (spelt(board), features(board)) == ("1 x 2", "trees lava ice")


def test_wood_that_something_is_made_of_is_no_forest():
    assert sure_ground({"wood", "bridge"}).feature is sure_ground({"wood", "wall"}).feature is None
    assert sure_ground({"wood", "grass"}).feature is stated_ground({"woods"}).feature is Feature.TREES


def test_check_and_show_tell_of_features():
    checked = json.loads(run("map", "check", SAMPLE, "--json").stdout)
    assert checked["features"][0] == list(Feature)
    assert set(checked["counts"]) == set(Terrain)
    assert json.loads(run("map", "check", "open", "--json").stdout)["features"] == [[None] * 11] * 9
    assert "Features: trees 3, ice 2" in run("map", "check", SAMPLE).stdout
    shown = run("map", "show", SAMPLE).stdout
    assert "m&1" in shown and all(f"{feature.sign} {feature}" in shown for feature in Feature)


def test_the_three_wild_maps_are_fair_and_joined_up_and_show_every_feature():
    boards = [load_map(name).board for name in ("village", "glacier", "foundry")]
    for board in boards:
        assert len(areas(board.underfoot)) == 1
        assert all(
            board.feature_at(Hex(board.columns + 1 - at.column, at.row)) is kind
            for at, kind in board.features
        )
    assert {kind for board in boards for _, kind in board.features} == set(Feature)
