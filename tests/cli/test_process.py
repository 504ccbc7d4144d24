"""What only a real process can show."""

import json
import os
import signal
import subprocess
import sys

import pytest

HEXMECHA = [sys.executable, "-m", "game"]


@pytest.fixture
def referee():
    pipe = subprocess.PIPE
    with subprocess.Popen([*HEXMECHA, "referee"], stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0) as process:
        assert json.loads(process.stdout.readline())["step"] == "move"
        yield process


def test_each_line_arrives_before_its_answer_is_needed(referee):
    referee.stdin.write(b"left\n")
    assert json.loads(referee.stdout.readline())["events"][0]["type"] == "turned"
    assert (*referee.communicate(timeout=30), referee.returncode) == (b"", b"", 0)


def test_a_closed_pipe_ends_it_quietly(referee):
    referee.stdout.close()
    referee.stdin.write(b"left\n")
    assert referee.wait(30) == 1
    assert b"Error" not in referee.stderr.read()


@pytest.mark.skipif(
    os.name == "nt" or signal.getsignal(signal.SIGINT) == signal.SIG_IGN, reason="Ctrl-C can't be sent here"
)
def test_ctrl_c_ends_it_quietly(referee):
    referee.send_signal(signal.SIGINT)
    assert referee.wait(30) == 130
    assert not referee.stderr.read().strip()


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_any_name_can_be_printed_on_any_terminal(tmp_path, encoding):
    (tmp_path / "map.txt").write_text("name: 川 Ford\nA ~ B", encoding="utf-8")
    done = subprocess.run(
        [*HEXMECHA, "map", "show", tmp_path / "map.txt"],
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": encoding},
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b" Ford (3x1)" in done.stdout


def test_starting_imports_nothing_heavy():
    code = "import sys, game.cli; print({'textual', 'numpy', 'tcod', 'game.rules'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
