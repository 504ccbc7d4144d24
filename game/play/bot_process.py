"""Somebody's program, talked to a line at a time, which can't hold the game up or outlive it."""

import os
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress

from game.bad_input import safe_line

_LONGEST_LINE = 4096
# Seconds to finish by itself, once its input has ended.
_LAST_WORDS = 1


class Ended(Exception):
    """The program has closed its output."""


class BotProcess:
    """Raises `OSError` if it can't be started. No shell is used."""

    def __init__(self, command: Sequence[str]) -> None:
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        self._to_send: queue.Queue[bytes] = queue.Queue()
        # One that only prints is held up here, in place of filling the memory.
        self._heard: queue.Queue[bytes] = queue.Queue(1)
        self.last_error = ""
        self._threads = [
            threading.Thread(target=job, daemon=True) for job in (self._write, self._read, self._note_errors)
        ]
        for thread in self._threads:
            thread.start()

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            while line := self._to_send.get():
                pipe.write(line)
                pipe.flush()

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            while line := pipe.readline(_LONGEST_LINE):
                self._heard.put(line)
        self._heard.put(b"")

    def _note_errors(self) -> None:
        assert self._process.stderr
        with self._process.stderr as pipe:
            while line := pipe.readline(_LONGEST_LINE):
                self.last_error = safe_line(line.decode(errors="replace")) or self.last_error

    def send(self, line: str) -> None:
        self._to_send.put(f"{line}\n".encode())

    def receive(self, seconds: float) -> str:
        """Raises `Ended` or `TimeoutError`."""
        try:
            line = self._heard.get(timeout=seconds)
        except queue.Empty:
            raise TimeoutError from None
        if not line:
            raise Ended
        return line.decode("utf-8-sig", "replace")

    def stop(self) -> int:
        """With all that it started. Gives its exit status."""
        self._to_send.put(b"")
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_LAST_WORDS)
        finally:
            if sys.platform == "win32":
                subprocess.run(["taskkill", "/F", "/T", "/PID", str(self._process.pid)], capture_output=True)
            else:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._process.pid, signal.SIGKILL)
        status = self._process.wait()
        with suppress(queue.Empty):
            while self._threads[1].is_alive() and self._heard.get(timeout=_LAST_WORDS):
                pass
        self._threads[2].join(_LAST_WORDS)
        return status
