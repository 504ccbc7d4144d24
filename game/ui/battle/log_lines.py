"""The end of the log, under whatever advice or description takes some of its rows."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from textual import events
from textual.content import Content
from textual.geometry import Size
from textual.message import Message

from game.hexes.coords import Hex, parse_hex
from game.ui.battle.tray import note_lines
from game.ui.battle.view import Note
from game.ui.draw.canvas import Action, wrap
from game.ui.draw.colours import DIM, LINE, TEXT, YELLOW
from game.ui.widgets.live import ClickableLines, styled
from game.ui.widgets.touch import Swipe, Swiped

_HEX_NAME = re.compile(r"\b[A-Z]{1,2}[1-9][0-9]{0,2}\b")
_SENTENCE_END = re.compile(r"(?<=[.!]) ")
# A log of so many rows has a rule over it.
_RULED_FROM = 3


def hexes_in(entry: str) -> list[Hex]:
    return [at for name in _HEX_NAME.findall(entry) if (at := parse_hex(name))]


def last_lines(entry: str, width: int, most: int) -> list[str]:
    """Its lines. If they are too many, its first sentences are left off."""
    lines, (*_, rest) = wrap(entry, width), _SENTENCE_END.split(entry, 1)
    return lines if len(lines) <= most or rest == entry else last_lines(rest, width, most)


@lru_cache(maxsize=128)
def _line(text: str, bright: bool) -> Content:
    words = styled(text, TEXT if bright else DIM)
    for name in _HEX_NAME.finditer(text):
        words = words.stylize(YELLOW, *name.span())
    return words


class LogLines(ClickableLines, Swiped):
    """The newest entry is brightest, or else the one that the mouse is on, which is `pointed`."""

    class Pointed(Message):
        pass

    def __init__(
        self,
        log: Callable[[], Sequence[str]],
        notes: Callable[[], Sequence[Note]],
        clicked: Action,
        id: str | None = None,
    ) -> None:
        super().__init__(self._words, clicked, id)
        self._entries, self._notes = log, notes
        self._entry_on_row: list[str] = []
        self._mouse_row: int | None = None
        # How many entries a swipe has gone back, and how long the log was then. A new entry ends that.
        self._back = self._length = 0

    @property
    def pointed(self) -> str:
        row = self._mouse_row
        return self._entry_on_row[row] if row is not None and 0 <= row < len(self._entry_on_row) else ""

    def in_view(self, count: int) -> list[str]:
        """The lines of the latest entries that the notes leave room for."""
        _, entries, lines = self._share_rows(self.size)
        return [line for number, line in lines if number >= len(entries) - count]

    def _share_rows(self, size: Size) -> tuple[list[Content], Sequence[str], list[tuple[int, str]]]:
        """What goes over the log, the entries that may show, and each line of them with its entry's index."""
        if not size.area:
            return [], [], []
        top = note_lines(self._notes(), size.width, size.height)
        if size.height - len(top) >= _RULED_FROM:
            top.append(styled("─ Log ".ljust(size.width, "─"), LINE))
        room = size.height - len(top)
        end = len(self._entries()) - self._entries_back()
        entries = self._entries()[max(0, end - room) : end]
        lines = [
            (at, line) for at, entry in enumerate(entries) for line in last_lines(entry, size.width, room)
        ]
        return top, entries, lines[-room:]

    def _words(self, size: Size) -> list[Content]:
        top, entries, lines = self._share_rows(size)
        rows = [*[None] * len(top), *(number for number, _ in lines)]
        self._entry_on_row = ["" if number is None else entries[number] for number in rows]
        bright = rows[self._mouse_row or 0] if self.pointed else len(entries) - 1
        return [*top, *(_line(line, number == bright) for number, line in lines)]

    def _entries_back(self) -> int:
        return self._back if self._length == len(self._entries()) else 0

    def swiped(self, swipe: Swipe) -> None:
        back, self._length = self._entries_back() + swipe.now.y - swipe.before.y, len(self._entries())
        self._back, self._mouse_row = max(0, min(back, self._length - 1)), None
        self.post_message(self.Pointed())

    def _point(self, row: int | None) -> None:
        if row != self._mouse_row:
            self._mouse_row = row
            self.post_message(self.Pointed())

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point(event.y)

    def on_leave(self) -> None:
        self._point(None)
