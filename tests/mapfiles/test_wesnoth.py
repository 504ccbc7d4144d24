from functools import partial

import pytest

from game.bad_input import BadInput
from game.mapfiles.readers import read_map
from tests.mapfiles.test_readers import SAMPLES, read_as

NO_RING = "border_size=0\n"


@pytest.fixture
def read(tmp_path):
    return partial(read_as, tmp_path / "a.map")


def test_the_sample():
    loaded = read_map(SAMPLES / "glen.map")
    assert loaded.board.terrain == ("open", "open", "open", "mud", "water", "wall")
    assert loaded.board.levels == (0, 0, 1, 0, 0, 2)
    assert (loaded.board.starts, loaded.warnings) == (((3, 1), (1, 1)), ())


@pytest.mark.parametrize(
    ("code", "terrain", "level"),
    [
        ("_off^_usr", "wall", 0),
        ("Gg^_fme", "wall", 0),
        ("Xu^Bw|", "wall", 0),
        ("Qxu^Bs\\", "open", 0),
        ("Zz^Bs/", "open", 0),
        ("Ql", "gorge", 0),
        ("Hh^Qov", "gorge", 1),
        ("Hh^Qhh", "open", 1),
        ("Hd", "sand", 1),
        ("Dd^Vda", "sand", 0),
        ("Md", "open", 2),
        ("Mv", "wall", 2),
        ("Hh^Eqf", "wall", 1),
        ("Re^Pr/", "wall", 0),
        ("Ww^Pw\\", "wall", 0),
        ("Re^Pw|o", "open", 0),
    ],
)
def test_codes(read, code, terrain, level):
    loaded = read(NO_RING + code)
    assert (loaded.board.terrain, loaded.board.levels, loaded.warnings) == ((terrain,), (level,), ())


def test_made_up_terrain_is_open_with_one_warning(read):
    loaded = read(NO_RING + "Gg, Gg, Gg\nZq, ww, Zq")
    assert set(loaded.board.terrain) == {"open"}
    assert ["line 3: unknown terrain (Zq and ww)" in warning for warning in loaded.warnings] == [True]


def test_starts_go_by_number_and_bad_ones_are_dropped(read):
    ring = "Gg, Gg, Gg, Gg, Gg, Gg, Gg\n"
    loaded = read(f"{ring}1 Gg, 10 Kh, 9 11 Kh, 09 Kh, 3 Xu, 4a Kh, Gg\n{ring}")
    assert loaded.board.starts == ((2, 1), (1, 1))
    causes = ("has a start already", "off the map", "on a wall", "same hex")
    assert all(cause in warning for cause, warning in zip(causes, loaded.warnings, strict=True))


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "empty"),
        ("Gg\n" * 5, "empty"),
        ("Gg, Gg\n" * 5, "empty"),
        ("usage=map\nborder_size=2\nGg", 'line 2.*"2"'),
        (NO_RING + "Gg, Gg\n\nGg", "line 4.*1 cells.*has 2"),
        (NO_RING + "Gg, , Gg", "line 2, column 2.*empty"),
        (NO_RING + "Gg, Grass", 'line 2, column 2.*"Grass"'),
        (NO_RING + "Gggg^Ffffp", "line 2.*Ffffp"),
        (NO_RING + "Gg\nusage=map", "line 3.*usage=map"),
        (NO_RING + "Gg\n" * 1001, "too big"),
        ("Gg," * 1002 + "Gg", "too big"),
    ],
    ids=lambda value: value[:30],
)
def test_refusals(read, text, says):
    with pytest.raises(BadInput, match=rf"a\.map.*{says}"):
        read(text)


def test_the_ring_does_not_count_towards_the_limit(read):
    assert read("Gg, Gg, Gg\n" * 1002).board.rows == 1000
