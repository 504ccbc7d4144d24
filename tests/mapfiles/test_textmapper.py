import pytest

from game.bad_input import BadInput
from game.mapfiles.readers import format_of
from tests.mapfiles.test_hexmap import load, spelt


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0101 ocean\n0102 desert\n0201 swamp\n0202 hills\n", "~ m / s 1"),
        (
            '# mine\n0101 green trees "Wall Lake" 20\n0201 rock mountain\n0101-0201 river\ninclude a.txt',
            ". 2",
        ),
        ("0205 lake\n0306 grass\n0306 castle\n", "# ~ # / # # #"),
        ("-0100 sand\n0000 bog\n", "s m"),
        ("101.100 sand\n102.100 bog\n", "s m"),
        ('green attributes fill="green"\n' * 40 + "0101 sand\n0102 sand\n", "s / s"),
    ],
)
def test_hexes_go_where_their_numbers_say(tmp_path, text, expected):
    loaded = load(tmp_path, text, "realm.txt")
    assert (spelt(loaded.board), loaded.warnings) == (expected, ())


def test_unknown_words_and_bad_numbers_are_warned_of(tmp_path):
    loaded = load(tmp_path, "0101 sea\n0201 shrine\n031 sea\n010101 sand\n")
    assert spelt(loaded.board) == "~ ."
    assert ['line 3: "031"' in loaded.warnings[0], 'line 2: "shrine"' in loaded.warnings[1]] == [True, True]


def test_too_big_a_map_is_refused(tmp_path):
    with pytest.raises(BadInput, match="too big"):
        load(tmp_path, "01.01 sea\n9999.01 sea\n")


def test_years_above_a_typed_map_are_not_hexes(tmp_path):
    load(tmp_path, "1066 Battle of Hastings\n2020 remake\nA . B\n. ~ .\n")
    assert format_of(tmp_path / "my map.hexmap") == "hexmap"
