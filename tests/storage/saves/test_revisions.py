"""A battle keeps the rulings that it began under."""

import shutil

import pytest

from game.bad_input import BadInput
from game.engine.setup import REVISION
from game.storage.saves.reading import open_save
from game.storage.saves.writing import Autosave
from tests.storage.saves.test_reading import SAMPLES, edited


@pytest.mark.parametrize(
    ("sample", "revision", "quiet"), [("save-1-march.json", 1, 4), ("save-1-revision-2.json", 2, 0)]
)
def test_a_march_round_a_wall_replays_as_it_was_counted(tmp_path, sample, revision, quiet):
    autosave = Autosave(open_save(SAMPLES / sample).match, tmp_path / "game.json")
    assert autosave.write() is None
    match = open_save(autosave.path).match
    assert (match.midway, match.round, match.setup.revision, match.state.quiet) == (None, 6, revision, quiet)


def test_an_unknown_revision_is_named(tmp_path):
    path = shutil.copyfile(SAMPLES / "save-1-revision-2.json", tmp_path / "game.json")
    with pytest.raises(BadInput, match=r"setup\.revision"):
        open_save(edited(path, lambda data: data["setup"].update(revision=REVISION + 1)))
