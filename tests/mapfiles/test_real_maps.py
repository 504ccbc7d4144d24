"""Other people's maps, which are kept outside the project."""

import json
import os
import shutil
from collections import Counter
from pathlib import Path

import pytest

from game.bad_input import BadInput
from game.hexes.coords import Hex
from game.mapfiles.readers import format_of, read_map
from game.mapfiles.writer import text_of

FOLDER = os.environ.get("HEXMECHA_SAMPLE_MAPS")
CASES = [
    pytest.param(index.parent / name, expected, id=name)
    for index in ([Path(FOLDER, part, "expected.json") for part in ("public", "reports")] if FOLDER else [])
    for name, expected in json.loads(index.read_text(encoding="utf-8")).items()
]
pytestmark = pytest.mark.skipif(not FOLDER, reason="HEXMECHA_SAMPLE_MAPS is not set")


@pytest.mark.parametrize(("path", "expected"), CASES)
def test_it_gives_the_expected_result(path, expected, tmp_path):
    if "error" in expected:
        with pytest.raises(BadInput) as refusal:
            read_map(path)
        assert [word for word in expected["error"] if word.lower() not in str(refusal.value).lower()] == []
        return
    board = read_map(path).board
    assert (board.columns, board.rows) == (expected["columns"], expected["rows"])
    assert Counter(board.terrain) == Counter(expected["counts"])
    assert [list(at) for at in board.starts] == expected["starts"]
    for probe in expected["probes"]:
        at = Hex(probe["col"], probe["row"])
        assert (board.terrain_at(at), board.level_at(at)) == (probe["terrain"], probe["level"])
    for copy in (tmp_path / "copy.hexmap", tmp_path / "copy.csv"):
        copy.write_text(text_of(board, copy.suffix), encoding="utf-8")
        assert read_map(copy).board == board


@pytest.mark.parametrize(("path", "expected"), CASES)
def test_its_format_is_known_under_any_ending(path, expected, tmp_path):
    for name in ("a", "a.csv", "a.board", "a.map", "a.json"):
        assert format_of(Path(shutil.copyfile(path, tmp_path / name))) == format_of(path)
