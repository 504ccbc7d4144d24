import random

import pytest
from attrs import evolve

from game.hexes.paths import NO_WAY, walking_distances
from game.mapfiles.checks import remarks
from game.mapfiles.readers import read_map
from tests.mapfiles.test_writer import any_board


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("A . B", ""),
        (". . #", ""),
        ("A 1 2B", ""),
        ("A # B", "from start A to start B."),
        ("A 2 B x C", "from start A to start B or C."),
        ("A # . .", "away from start A"),
        (". # . 5", "walk anywhere"),
        ("# . x", "no room for two"),
    ],
)
def test_remarks(text, words, tmp_path):
    (tmp_path / "m.hexmap").write_text(text)
    said = remarks(read_map(tmp_path / "m.hexmap").board)
    assert [words in remark for remark in said] == ([True] if words else [])


def test_it_agrees_with_the_pathfinder():
    chance = random.Random(2)
    for _ in range(300):
        board = any_board(chance).underfoot
        if len(board.starts) > 1:
            board = evolve(board, starts=board.starts[:2])
            apart = walking_distances(board, board.starts[:1])[board.starts[1]] == NO_WAY
            assert bool(remarks(board)) == apart
