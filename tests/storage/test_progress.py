import json
import shutil
from pathlib import Path

import pytest

from game.storage.progress import mend_progress, recall, remember


def test_the_sample_opens_and_is_added_to(home):
    home.mkdir()
    shutil.copy(Path(__file__).parent / "samples" / "progress-1.json", home / "progress.json")
    assert remember("passed", "bolly/range") is None
    assert recall("passed") == {"bolly/aim", "bolly/walk", "bolly/range"}
    assert recall("tips") == {"bolly/cannon", "bolly/water"}


def test_what_a_newer_version_stored_is_kept(home):
    home.mkdir()
    (home / "progress.json").write_text('{"version": 7, "stars": 3, "passed": [1, "a"]}')
    remember("passed", "b")
    stored = json.loads((home / "progress.json").read_text())
    assert stored == {"version": 7, "stars": 3, "passed": ["a", "b"]}


@pytest.mark.parametrize("text", ['{"passed": ["bolly/wa', "[]", '{"passed": "all"}'])
def test_a_damaged_file_is_put_aside(home, text):
    home.mkdir()
    (home / "progress.json").write_text(text)
    assert recall("passed") == set()
    news = remember("passed", "a")
    [kept] = home.glob("progress-*")
    assert (kept.read_text(), str(kept) in news) == (text, True)


def test_it_says_when_it_cannot_store(home):
    home.write_text("a file where the folder should be")
    assert "can't be saved" in remember("passed", "a")


def test_a_typo_loses_no_lesson(home):
    home.mkdir()
    (home / "progress.json").write_text('{"passed": ["bolly/aim"\n "bolly/tips",\n"tips": ["bolly/mud"]}')
    assert "line 2" in mend_progress()
    assert (recall("passed"), recall("tips")) == ({"bolly/aim", "bolly/tips"}, {"bolly/mud"})
    assert mend_progress() is None
