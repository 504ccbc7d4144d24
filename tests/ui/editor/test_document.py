import shutil
from pathlib import Path

import pytest
from attrs import evolve

from game.bad_input import BadInput
from game.hexes.coords import Hex
from game.mapfiles.readers import read_map
from game.storage.drafts import waiting_drafts
from game.storage.folders import maps_folder
from game.storage.maps import find_map
from game.ui.editor.changes import resized
from game.ui.editor.document import Document, file_for

SAMPLES = Path(__file__).parents[2] / "mapfiles" / "samples"


def opened(path):
    return Document.of(path, read_map(path).board)


def dabbed(document):
    document.editor.touch([Hex(2, 1)])
    document.editor.lift()
    return document


@pytest.mark.parametrize(
    "name", ["../../up", "/top", "C:\\x", "..", "NUL", "a // b", "=1+1", "湖" * 60, '"[b]Pond"', "~"]
)
def test_any_name_is_kept_and_its_file_is_in_the_maps_folder(name):
    path = file_for(name)
    Document.new(name).save(path)
    assert (list(maps_folder().iterdir()), read_map(path).board.name) == ([path], name)
    assert path.stem != "nul"


def test_only_a_typed_map_of_ones_own_is_saved_in_place(tmp_path):
    (tmp_path / "own.csv").write_text("A,.,B\n")
    assert opened(tmp_path / "own.csv").origin.path == tmp_path / "own.csv"
    assert opened(find_map("ford")).origin is None
    for name in ("quay.board", "quay.txt"):
        assert opened(Path(shutil.copy(SAMPLES / "quay.board", tmp_path / name))).origin is None


def test_a_map_that_would_not_load_back_replaces_nothing(tmp_path):
    path = tmp_path / "own.hexmap"
    path.write_text("A . B\n")
    document = opened(path)
    document.editor.change(evolve(document.editor.board, levels=(0, 1000, 0)))
    with pytest.raises(BadInput):
        document.save(path)
    assert (path.read_text(), document.unsaved) == ("A . B\n", True)


def test_two_editors_keep_separate_drafts_until_each_is_saved_or_undone():
    one, other = dabbed(Document.new("One")), dabbed(Document.new("Other"))
    assert (one.keep(), other.keep()) == ("", "")
    assert {it.level.board for it in waiting_drafts()} == {one.editor.board, other.editor.board}
    one.save(file_for("One"))
    Document.recovered(next(waiting_drafts())).abandon()
    other.keep()
    assert [it.level.board.name for it in waiting_drafts()] == ["Other"]
    other.editor.undo()
    other.keep()
    assert not list(waiting_drafts())


def test_a_draft_remembers_its_file_and_notices_a_change_to_it(tmp_path):
    path = tmp_path / "own.hexmap"
    path.write_text("A . B\n")
    dabbed(opened(path)).keep()
    again = Document.recovered(next(waiting_drafts()))
    assert (again.origin.path, again.unsaved, again.changed_elsewhere) == (path, True, False)
    assert len(list(waiting_drafts())) == 1
    path.write_text("A m B\n")
    assert again.changed_elsewhere


def test_a_home_that_cannot_be_written_says_so(home):
    home.write_text("")
    document = dabbed(Document.new())
    assert "Save often" in document.keep()
    with pytest.raises(BadInput, match=r"my-map\.hexmap"):
        document.save(file_for("My Map"))


COMMENTED = """\
// For Gran,
//   with love
name: Pond  // not the lake
A  .  B  // the path
// deep here
~  ~  ~
// the end
"""


def test_comments_stay_in_place_through_a_draft_and_a_save(tmp_path):
    path = tmp_path / "pond.hexmap"
    path.write_text(COMMENTED)
    dabbed(opened(path)).keep()
    Document.recovered(next(waiting_drafts())).save(path)
    assert path.read_text() == COMMENTED.replace("A  .  B", "A  ~  B")


def test_comments_outlive_their_rows_and_unknown_lines_become_comments(tmp_path):
    path = tmp_path / "pond.csv"
    path.write_text('Pond,,\nsize: big,,\nA,,B,// top\n"// wet, ""very""",,\n~,~,~\n')
    document = opened(path)
    document.editor.change(resized(document.editor.board, 3, 1))
    document.save(path)
    assert path.read_text() == 'name: Pond\n// size: big\n// top\nA,.,B\n"// wet, ""very"""\n'
