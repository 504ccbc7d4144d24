import subprocess
import sys

from game.storage.locks import is_open_elsewhere
from game.storage.saves.listing import saved_games
from game.storage.saves.reading import open_save, read_stored
from game.storage.saves.writing import Autosave
from tests.cli.running import lines

HOLD_IN_A_BROWSER = """
import sys
from pathlib import Path
from game.storage import sandbox
from game.storage.locks import FileClaim
sandbox.enable()
(claim := FileClaim()).take(Path(sys.argv[1]))
print("held", flush=True)
input()
"""


def window(save):
    opened = open_save(save)
    return Autosave(opened.match, opened.file, opened.stored.title)


def a_save(home, *options):
    lines("referee", "--seed", 3, *options, "--save", save := home / "games" / "game.json")
    return save


def test_the_second_window_goes_on_in_a_copy_and_the_first_is_not_disturbed(home):
    save = a_save(home)
    before, first, second = save.read_bytes(), window(save), window(save)
    assert first.hold() is None
    assert "Two screens" in second.hold()
    assert (save.read_bytes(), first.write(), first.path) == (before, None, save)
    assert read_stored(second.path).title.startswith("Copy of ")
    assert is_open_elsewhere(save) and is_open_elsewhere(second.path)
    assert sorted(saved_games()) == sorted((save, second.path))
    first.release()
    second.release()
    assert list((home / ".locks").iterdir()) == []


def test_a_finished_game_can_be_looked_at_in_two_windows(home):
    save = a_save(home, "--sides", "rush,rush")
    first, second = window(save), window(save)
    assert (first.hold(), second.hold(), saved_games()) == (None, None, [save])


def test_a_killed_tab_lets_go_and_its_lock_file_is_cleared(home):
    save, other = a_save(home), home / "games" / "other.json"
    command = [sys.executable, "-c", HOLD_IN_A_BROWSER, other]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as tab:
        assert tab.stdout.readline() == "held\n"
        assert is_open_elsewhere(other)
        tab.kill()
    (mine := window(save)).hold()
    mine.release()
    assert list((home / ".locks").iterdir()) == []
    assert not is_open_elsewhere(other)


def test_where_no_lock_can_be_made_the_game_goes_on(home):
    save = a_save(home)
    (home / ".locks").write_text("a file in the way")
    assert (window(save).hold(), is_open_elsewhere(save)) == (None, False)
