import pytest

from game.storage.writing import file_stem


@pytest.mark.parametrize(
    ("name", "stem"), [("Red Fox", "red-fox"), ("../x", "x"), ("!!", "design"), ("CON", "con-design")]
)
def test_any_name_makes_a_safe_file_name(name, stem):
    assert file_stem(name, "design") == stem
