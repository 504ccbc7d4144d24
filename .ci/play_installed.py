"""Plays the installed command in a pseudo-terminal: the title screen, then a whole game on a shipped map."""

import os
import pty
import select
import signal
import subprocess
import sys
import termios
import time
from pathlib import Path


def play(arguments: list[str], until: str) -> None:
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(ours, (24, 80))
    command = [Path(sys.executable).with_name("hexmecha"), *arguments]
    terminal = {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24", "LC_ALL": "C.UTF-8"}
    game = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=os.environ | terminal)
    shown, deadline = b"", time.monotonic() + 60
    while game.poll() is None and time.monotonic() < deadline:
        if select.select([ours], [], [], 0.3)[0]:
            shown += os.read(ours, 65536)
        if until.encode() in shown:
            os.write(ours, b"\x03")
        elif b"skip ahead" in shown:
            os.write(ours, b" ")
    game.kill()
    if until.encode() not in shown or game.wait() != 128 + signal.SIGINT:
        sys.exit(f"{command} did not show {until!r} and quit:\n{shown[-3000:]!r}")
    print(f"The installed game shows {until!r}.")


play([], "Adventure")
play(["play", "--map", "ford", "--sides", "rush,normal", "--seed", "1"], "Rematch")
