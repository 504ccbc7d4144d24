"""Reading lines while also listening for news from another screen."""

import threading
from collections.abc import Callable
from typing import Protocol


class Lines(Protocol):
    def readline(self) -> str: ...

    def isatty(self) -> bool: ...


class WakingInput:
    """Any thread may `wake` it. While a line is being read, that calls `on_wake` in the reader's thread."""

    def __init__(self, source: Lines) -> None:
        self._source, self._signal, self._reading = source, threading.Event(), False
        self.on_wake: Callable[[], object] = lambda: None
        # Typed, and not yet taken. Empty at the end of the input.
        self.line: str | None = None

    def isatty(self) -> bool:
        return self._source.isatty()

    def wake(self) -> None:
        self._signal.set()

    def wait(self) -> None:
        """Until it is woken, or a new line has been typed."""
        if self.line is None and not self._reading:
            self._reading = True
            threading.Thread(target=self._read, daemon=True).start()
        self._signal.wait()
        self._signal.clear()

    def _read(self) -> None:
        line = ""
        try:
            line = self._source.readline()
        finally:
            self.line, self._reading = line, False
            self.wake()

    def readline(self) -> str:
        while self.line is None:
            self.wait()
            self.on_wake()
        line, self.line = self.line, None
        return line
