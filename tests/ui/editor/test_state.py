import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from game.bad_input import BadInput
from game.hexes.board import Board
from game.hexes.coords import Hex, parse_hex
from game.hexes.terrain import Terrain
from game.storage.levels import Level
from game.ui.editor.changes import Symmetry, mirrored, patch, resized, twin_hex
from game.ui.editor.state import EditorState, Tool
from tests.hexes.boards import board_with, boards


def stroke(editor, brush, hexes, side=0):
    editor.pick(brush, side)
    for name in hexes.split():
        editor.touch([parse_hex(name)])
    editor.lift()


def starts(editor):
    return " ".join(map(str, editor.board.starts))


def test_a_stroke_is_one_step_and_raises_each_hex_once():
    editor = EditorState(Level(board_with()))
    stroke(editor, Tool.RAISE, "A1 A2 A1")
    stroke(editor, Terrain.MUD, "A2 B2")
    stroke(editor, Terrain.MUD, "B2")
    assert editor.board == board_with("A1 1, A2 mud 1, B2 mud")
    editor.undo()
    assert editor.board == board_with("A1 1, A2 1")
    editor.undo()
    editor.redo()
    stroke(editor, Tool.LOWER, "C3")
    editor.redo()
    assert (editor.board, editor.hint) == (board_with("A1 1, A2 1, C3 -1"), "There is nothing to redo.")


def test_levels_and_sizes_stop_at_the_limits():
    editor = EditorState(Level(board_with("A1 999")))
    stroke(editor, Tool.RAISE, "A1 A2")
    assert editor.board == board_with("A1 999, A2 1")
    with pytest.raises(BadInput, match="too big"):
        resized(editor.board, 501, 500)


def test_fill_stops_at_other_ground_and_other_levels():
    editor = EditorState(Level(board_with("B1 wall, B2 1", 3, 2)))
    editor.filling = True
    stroke(editor, Terrain.SAND, "A1 C1")
    assert editor.board == board_with("A1 sand, A2 sand, B1 wall, B2 1", 3, 2)


@given(boards())
def test_a_patch_is_all_the_like_ground_that_touches(board):
    def look(at):
        return board.terrain_at(at), board.level_at(at)

    found = [Hex(board.columns, 1)]
    for at in found:
        found += [it for it in at.neighbours() if it in board and it not in found and look(it) == look(at)]
    assert patch(board, found[0]) == set(map(board.index, found))


def test_starts_are_placed_in_order_swapped_removed_and_never_lose_their_footing():
    editor = EditorState(Level(board_with("C3 gorge")))
    stroke(editor, Tool.START, "A1", 5)
    stroke(editor, Tool.START, "C3", 2)
    assert (starts(editor), editor.hint) == ("A1", "Nobody can start on a gorge.")
    stroke(editor, Tool.START, "K1", 2)
    stroke(editor, Tool.START, "A1", 2)
    stroke(editor, Terrain.WALL, "A1 A2")
    assert editor.board == board_with("C3 gorge, A2 wall", starts="K1 A1")
    stroke(editor, Tool.START, "K1", 1)
    assert starts(editor) == "A1"


@given(boards(), st.sampled_from(Symmetry))
def test_a_mirrored_map_is_the_same_from_either_side(board, symmetry):
    first = next(filter(board.has_footing, board.hexes()))
    fair = mirrored(evolve(board, starts=(first,)), symmetry)
    assert Symmetry.of(fair) is symmetry
    for at in fair.hexes():
        other = twin_hex(fair, at)
        assert (fair.terrain_at(at), fair.level_at(at)) == (fair.terrain_at(other), fair.level_at(other))
        around = {twin_hex(fair, it) for it in at.neighbours() if it in fair}
        assert around == {it for it in other.neighbours() if it in fair}
        if at.column <= board.columns // 2:
            assert fair.terrain_at(at) == board.terrain_at(at)
    assert fair.starts[1::2] == tuple(twin_hex(fair, at) for at in fair.starts[::2])
    assert all(map(fair.has_footing, fair.starts))


def test_both_halves_are_painted_at_once():
    editor = EditorState(Level(Board.flat(4, 3)))
    editor.mirroring = True
    stroke(editor, Tool.RAISE, "B1 C3")
    stroke(editor, Tool.START, "A1")
    assert editor.board == board_with("B1 1, C3 1", 4, 3, "A1 D3")


def test_resizing_keeps_the_top_left():
    board = board_with("B2 mud 2, C1 water", 3, 3, "C3 A1")
    assert resized(board, 2, 5) == board_with("B2 mud 2", 2, 5, "A1")
