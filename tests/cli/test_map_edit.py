import pytest
from click.testing import CliRunner

from game.bad_input import BadInput
from game.cli import map_edit
from game.ui.skin import load_skin
from tests.cli.running import run


@pytest.fixture
def opened(monkeypatch):
    """The document that the command hands to the editor."""
    documents = []
    monkeypatch.setattr(map_edit, "ready_the_screen", lambda: None)
    monkeypatch.setattr("game.ui.app.run", lambda opening, skin: opening(None))
    monkeypatch.setattr("game.ui.editor.opening.open_editor", lambda _, it, __: documents.append(it))

    def run(*words):
        CliRunner().invoke(map_edit.edit, words, catch_exceptions=False)
        return documents[-1]

    return run


def test_a_name_that_no_map_has_starts_a_new_one(opened):
    names = [opened(*words).editor.board.name for words in ([], ["Frog Pond"], ["pond.hexmap"], ["castle"])]
    assert names == ["My Map", "Frog Pond", "pond", "Crumbly Castle"]


def test_a_faulty_file_is_refused_and_not_taken_for_a_new_name(opened, tmp_path):
    (tmp_path / "bad.hexmap").write_text(". . .\n. watr .\n")
    with pytest.raises(BadInput, match="line 2"):
        opened(str(tmp_path / "bad.hexmap"))


@pytest.mark.parametrize("words", ["--skin ponies map edit", "map edit --skin ponies"])
def test_the_editor_wears_the_chosen_skin(monkeypatch, words):
    worn = []
    monkeypatch.setattr(map_edit, "ready_the_screen", lambda: None)
    monkeypatch.setattr("game.ui.app.run", lambda _, skin: worn.append(skin))
    assert run(*words.split()).exit_code == 0
    assert [skin.names for skin in worn] == [load_skin("ponies").names]
