import json
import shutil
from pathlib import Path

import pytest

from game.storage.progress import recall, remember


def test_the_sample_opens_and_is_added_to(home):
    home.mkdir()
    shutil.copy(Path(__file__).parent / "samples" / "progress-1.json", home / "progress.json")
    assert remember("passed", "bolly/range")
    assert recall("passed") == {"bolly/aim", "bolly/walk", "bolly/range"}
    assert recall("tips") == {"bolly/cannon", "bolly/water"}


def test_what_a_newer_version_stored_is_kept(home):
    home.mkdir()
    (home / "progress.json").write_text('{"version": 7, "stars": 3, "passed": [1, "a"]}')
    remember("passed", "b")
    stored = json.loads((home / "progress.json").read_text())
    assert stored == {"version": 7, "stars": 3, "passed": ["a", "b"]}


@pytest.mark.parametrize("text", ['{"passed": ["bolly/wa', "[]"])
def test_a_damaged_file_is_put_aside(home, text):
    home.mkdir()
    (home / "progress.json").write_text(text)
    assert recall("passed") == set()
    assert remember("passed", "a")
    assert (home / "progress.damaged").read_text() == text


def test_it_says_when_it_cannot_store(home):
    home.write_text("a file where the folder should be")
    assert not remember("passed", "a")
