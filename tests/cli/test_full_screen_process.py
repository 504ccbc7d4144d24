"""The full screen in a real pseudo-terminal: how it ends, and what it leaves behind."""

import os
import select
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

pty = pytest.importorskip("pty")
LEAVES_THE_SCREEN, MOUSE_OFF = b"\x1b[?1049l", b"\x1b[?1003l"


@contextmanager
def started(*arguments, term="xterm-256color"):
    terminal, its_end = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), its_end)
    environment = os.environ | {"TERM": term, "COLUMNS": "80", "LINES": "24"}
    with subprocess.Popen([sys.executable, "-m", "game", *arguments], env=environment, **streams) as process:
        try:
            yield process, terminal
        finally:
            process.kill()
            os.close(terminal)
            os.close(its_end)


def read_until(terminal, wanted):
    seen = b""
    while wanted not in seen:
        assert select.select([terminal], [], [], 60)[0], seen[-2000:]
        seen += os.read(terminal, 1 << 16)
    return seen


def test_ctrl_c_gives_the_status_of_an_interrupt():
    with started() as (process, terminal):
        read_until(terminal, b"Settings")
        os.write(terminal, b"\x03")
        read_until(terminal, LEAVES_THE_SCREEN)
        assert process.wait(60) == 130


def test_sigterm_puts_the_terminal_back():
    with started() as (process, terminal):
        read_until(terminal, b"Settings")
        process.send_signal(signal.SIGTERM)
        assert MOUSE_OFF in read_until(terminal, LEAVES_THE_SCREEN)
        assert process.wait(60) == 143


def test_a_dumb_terminal_gets_no_editor():
    with started("map", "edit", term="dumb") as (process, terminal):
        assert b"\x1b" not in read_until(terminal, b"TERM=dumb")
        assert process.wait(60) == 2
