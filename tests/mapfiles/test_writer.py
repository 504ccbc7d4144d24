import csv
import io
import random

import pytest
from attrs import evolve

from game.bad_input import BadInput, safe_line
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.mapfiles.hexmap.comments import END, Comment
from game.mapfiles.loaded import LoadedMap
from game.mapfiles.readers import read_comments, read_map
from game.mapfiles.writer import SEPARATORS, text_of

PIECES = [
    *"\"',;:=+-@%#/ .~“”«`é\u200b\ufeff",
    "//",
    "%2C",
    "http://a",
    "name:",
    "Ford",
    "=cmd()",
    "size 2 2",
]


def any_words(chance):
    return safe_line("".join(chance.choices(PIECES, k=chance.randrange(6))))


def any_board(chance):
    columns, rows = chance.choice([1, 1, 2, 3, 7]), chance.choice([1, 2, 5])
    kinds = chance.sample(list(Terrain), chance.randint(1, 6))
    heights = chance.choice([[0], [0, 1], [12], [-999, -1, 0, 2, 10, 999]])
    terrain, levels = (tuple(chance.choices(each, k=columns * rows)) for each in (kinds, heights))
    board = Board(columns, rows, terrain, levels, (), any_words(chance) or "A", any_words(chance))
    features = chance.choice([[None], [None, None, *Feature], [chance.choice(list(Feature))]])
    board = board.with_features({at: chance.choice(features) for at in board.hexes()})
    free = [at for at in board.hexes() if board.has_footing(at) or board.underfoot.has_footing(at)]
    starts = chance.sample(free, chance.randint(0, len(free)))
    return evolve(board, starts=tuple(starts), notes=any_words(chance))


@pytest.mark.parametrize("suffix", SEPARATORS)
def test_any_board_reads_back_the_same(suffix, tmp_path):
    chance, path = random.Random(suffix), tmp_path / f"map{suffix}"
    for _ in range(200):
        board = any_board(chance)
        path.write_text(text_of(board, suffix), encoding="utf-8")
        assert read_map(path) == LoadedMap(board, wants_wild=bool(board.features))


@pytest.mark.parametrize("suffix", [".csv", ".tsv"])
def test_no_cell_is_a_formula_whatever_the_spreadsheet_splits_at(suffix):
    chance = random.Random(1)
    for _ in range(400):
        text = text_of(any_board(chance), suffix)
        for delimiter in {SEPARATORS[suffix], ";", ","}:
            for row in csv.reader(io.StringIO(text), delimiter=delimiter):
                for cell in row:
                    first = cell.replace(",", "\t").split("\t")[0].strip()
                    assert not first.startswith(tuple("=+-@")) or first[1:].isdigit(), text


def test_an_ordinary_map_is_written_as_one_would_type_it():
    board = Board(2, 1, (Terrain.OPEN, Terrain.MUD), (0, 1), name="Sam's Pond", notes="Wet, and deep.")
    assert text_of(board, ".hexmap") == "name: Sam's Pond\nnotes: Wet, and deep.\n.  m1\n"
    assert text_of(board, ".CSV") == 'name: Sam\'s Pond\n"notes: Wet, and deep."\n.,m1\n'


@pytest.mark.parametrize("suffix", SEPARATORS)
def test_a_slope_or_a_line_of_starts_is_not_written_like_labels(suffix, tmp_path):
    path, flat = tmp_path / f"map{suffix}", Board.flat(3, 4, name="Steps")
    for levels in ((0,) * 12, (1, 0, 0, 2, 0, 0, 3, 0, 0, 4, 0, 0), (0, 0, 0, 1, 0, 0, 2, 0, 0, 3, 0, 0)):
        for starts in ((), (Hex(1, 1), Hex(2, 1), Hex(3, 1)), (Hex(2, 1), Hex(3, 1))):
            board = evolve(flat, levels=levels, starts=starts)
            path.write_text(text_of(board, suffix), encoding="utf-8")
            assert read_map(path) == LoadedMap(board, wants_wild=bool(board.features))


@pytest.mark.parametrize("suffix", SEPARATORS)
def test_any_comments_read_back_and_change_no_hex(suffix, tmp_path):
    chance, path = random.Random(suffix), tmp_path / f"map{suffix}"
    for _ in range(100):
        board = any_board(chance)
        said = [
            safe_line("//" + any_words(chance)).replace("\u200b", "").replace("\ufeff", "") for _ in range(4)
        ]
        places = ("name", "notes", 0, END)
        comments = [
            Comment(it.strip(), at, chance.random() < 0.5) for it, at in zip(said, places, strict=True)
        ]
        path.write_text(text_of(board, suffix, tuple(comments)), encoding="utf-8")
        assert read_map(path) == LoadedMap(board, wants_wild=bool(board.features))
        assert [it.text for it in read_comments(path)] == [it.text for it in comments]


def test_other_endings_are_refused():
    with pytest.raises(BadInput, match=r"\.hexmap"):
        text_of(Board.flat(2, 2), ".board")
