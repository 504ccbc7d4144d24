"""A program in a pseudo-terminal, to be timed. This needs Linux; the game does not."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Self

PATIENCE = 30.0
# A frame is over when nothing more has come for this long.
QUIET = 0.04


class Running:
    def __init__(self, command: Sequence[str], home: Path) -> None:
        self._terminal, its_end = pty.openpty()
        fcntl.ioctl(its_end, termios.TIOCSWINSZ, struct.pack("HHHH", 40, 120, 0, 0))
        terminal = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        environment = {**os.environ, **terminal, "HEXMECHA_HOME": str(home)}
        # An installed copy has its bytecode, as Textual's has.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        self._began = time.perf_counter()
        self._process = subprocess.Popen(
            command, stdin=its_end, stdout=its_end, stderr=its_end, env=environment, start_new_session=True
        )
        os.close(its_end)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()
        os.close(self._terminal)

    def _read(self, seconds: float) -> bytes:
        ready = select.select([self._terminal], [], [], seconds)[0]
        return os.read(self._terminal, 1 << 16) if ready else b""

    def until(self, text: str) -> float:
        """Seconds from its start until it shows this."""
        seen = b""
        while text.encode() not in seen:
            more = self._read(PATIENCE)
            if not more:
                raise TimeoutError(f"It never showed {text!r}.")
            seen += more
        return time.perf_counter() - self._began

    def settle(self, quiet: float) -> None:
        while self._read(quiet):
            pass

    def press(self, key: str) -> float:
        """Seconds until the last byte of its answer."""
        os.write(self._terminal, key.encode())
        began = time.perf_counter()
        if not self._read(2.0):
            raise TimeoutError(f"It did not answer {key!r}.")
        last = time.perf_counter()
        while self._read(QUIET):
            last = time.perf_counter()
        return last - began

    def _proc(self, name: str) -> str:
        return Path("/proc", str(self._process.pid), name).read_text(encoding="utf-8")

    def cpu_seconds(self) -> float:
        user, system = self._proc("stat").rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        return int(self._proc("status").partition("VmHWM:")[2].split()[0]) / 1024
