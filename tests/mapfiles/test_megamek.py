from functools import partial

import pytest

from game.bad_input import BadInput
from game.mapfiles.readers import read_map
from tests.mapfiles.test_readers import SAMPLES, read_as


@pytest.fixture
def read(tmp_path):
    return partial(read_as, tmp_path / "a.board")


def test_the_sample():
    loaded = read_map(SAMPLES / "quay.board")
    assert loaded.board.terrain == ("open", "open", "sand", "wall", "water", "mud")
    assert loaded.board.levels == (0, 1, 2, 0, -1, 1)
    assert (loaded.board.name, loaded.board.starts, loaded.warnings) == ("quay", (), ())


@pytest.mark.parametrize(
    ("features", "terrain", "level"),
    [
        ("bridge:1;fuel_tank:1;bridge_elev:4", "wall", 3),
        ("impassable", "wall", 3),
        ("bridge_elev:-2:9;space:1;bridge:1", "open", 1),
        ("bridge;bridge_elev", "open", 4),
        ("bridge_elev:2;water:5", "water", 3),
        ("magma:1", "open", 3),
        ("magma", "open", 3),
        ("magma:-2", "open", 3),
        ("magma:2:7;ice:1", "gorge", 3),
        ("magma:10", "gorge", 3),
        ("ultra_sublevel:0", "gorge", 3),
        ("hazardous_liquid:1;water:1", "gorge", 3),
        ("water:1;ice:1", "open", 3),
        ("road:1;WATER:0", "water", 3),
        ("mud:1;pavement:1", "open", 3),
        ("sand:1; mud : 1;", "mud", 3),
        ("black_ice:1;quicksand:1;waterfall:1", "open", 3),
    ],
)
def test_features(read, features, terrain, level):
    board = read(f'size 1 1\nhex 0101 3 "{features}" "water"').board
    assert (board.terrain, board.levels) == ((terrain,), (level,))


def test_values_may_be_bare_or_quoted_and_other_lines_are_skipped(read):
    text = ' SIZE "2"\t1\nhexes 9\nnote 0101 "the end"\nHex "0101" "+1" sand\nhex 0201 2\nEND\nhex 0301 x'
    loaded = read(text)
    assert (loaded.board.terrain, loaded.board.levels, loaded.warnings) == (("sand", "open"), (1, 2), ())


def test_hexes_go_in_file_order_with_one_warning(read):
    loaded = read("size 2 1\nhex 0201 1\nhex 0101 2")
    assert loaded.board.levels == (1, 2)
    assert ["line 2" in warning for warning in loaded.warnings] == [True]
    assert read("size 100 1\n" + "hex 7 0\n" * 100).warnings == ()


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "empty"),
        ("size 0 4", "line 1.*empty"),
        ("\nhex 0101 0\nsize 1 1", "line 2.*no size"),
        ("size two 2", 'line 1.*"two"'),
        ("size 2", "line 1.*whole number"),
        ("size 1001 1", "too big"),
        ("size 1 " + "9" * 5000, "too big"),
        ("size 1 1\nhex 0101 1.5", 'line 2.*"1.5"'),
        ("size 1 1\nhex 0101", "line 2.*level"),
        ('size 1 1\nhex 0101 0 "woods:Thick"', "line 2.*woods:Thick"),
        ('size 1 1\nhex 0101 999 "bridge;bridge_elev:1"', "line 2.*too far"),
        ("size 2 2\nhex 0101 0", "needs 4 .* has 1"),
        ("size 1 1\nhex 0101 0\nhex 0102 0\nhex 0103 0", "needs 1 .* has 3"),
    ],
    ids=lambda value: value[:30],
)
def test_refusals(read, text, says):
    with pytest.raises(BadInput, match=rf"a\.board.*{says}"):
        read(text)
