import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.storage.saves.reading import open_save
from game.storage.saves.writing import Autosave
from tests.rules.playout import random_answers, random_match
from tests.storage.saves.killer import ANSWERS


def play(autosave, answers):
    """Returns what the player was told."""
    news = []
    for _, answer in zip(range(answers), random_answers(autosave.match), strict=False):
        autosave.match.answer(answer)
        news.append(autosave.write())
    return [it for it in news if it]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks the games that it kills")
def test_a_kill_at_any_point_loses_at_most_the_answer_in_flight(tmp_path):
    command = [sys.executable, "-m", "tests.storage.saves.killer", tmp_path, "200"]
    done = subprocess.run(command, capture_output=True, text=True, check=True, cwd=Path(__file__).parents[3])
    games, lengths = [json.loads(line) for line in done.stdout.splitlines()], set()
    assert [killed for _, killed, _ in games] == [True] * 200
    for path, _, taken in games:
        if taken < 0 and not Path(path).exists():
            continue  # It died before asking its first question.
        opened = open_save(Path(path))
        assert not opened.broke
        assert list(opened.stored.answers) in (ANSWERS[: max(0, taken)], ANSWERS[: taken + 1])
        lengths.add(len(opened.stored.answers))
    assert len(lengths) >= len(ANSWERS)


def test_a_full_disk_leaves_the_last_good_save_and_is_said_once(monkeypatch):
    autosave = Autosave(random_match("bolly", 1, 2, 2))
    play(autosave, 5)

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        [news] = play(autosave, 5)
    assert "No space left" in news
    assert not autosave.safe
    assert len(open_save(autosave.path).match.turns) == 5
    assert list(autosave.path.parent.iterdir()) == [autosave.path]
    assert play(autosave, 1) == []
    assert len(open_save(autosave.path).match.turns) == 11


def test_a_folder_that_cannot_be_written_is_said_once(home):
    home.write_text("a file where the folder should be")
    [news] = play(Autosave(random_match("bolly", 1, 2, 1)), 10)
    assert "still play on" in news


def test_two_new_games_get_two_files():
    one, other = (Autosave(random_match("bolly", 1, 2, 1)) for _ in range(2))
    assert one.path != other.path


def test_one_save_open_twice_becomes_two_saves():
    first = Autosave(random_match("bolly", 1, 2, 2))
    play(first, 5)
    second = Autosave(open_save(first.path).match, first.path)
    assert play(first, 3) == []
    [news] = play(second, 7)
    assert second.path.name in news
    assert play(first, 1) == []
    assert [len(open_save(it.path).match.turns) for it in (first, second)] == [9, 12]
