"""Saying a line and reading one. Only ASCII goes out, and on a terminal the letters of other alphabets."""

import difflib
import io
import os
import re
import shutil
import sys
from collections.abc import Iterable, Sequence
from typing import Generic, TextIO, TypeVar

from attrs import frozen

from game.bad_input import safe_line
from game.ui.draw.canvas import wrap
from game.ui.plain.spelling import folded, spelt
from game.ui.plain.waking_input import Lines, WakingInput
from game.ui.skin import Skin

__all__ = ["QUIT", "Console", "Leaving", "Option", "exactly", "folded", "roughly"]

Value = TypeVar("Value")
Value_co = TypeVar("Value_co", covariant=True)
QUIT = ("quit", "q", "exit")
_LONGEST_LINE = 5000
_ERASE_SCROLLBACK = "\x1b[3J"


class Leaving(Exception):
    """The player typed `quit`, or the input ended."""


@frozen
class Option(Generic[Value_co]):
    """It is chosen by its number, by one of its `words`, or by a word that no other label has."""

    label: str
    value: Value_co
    words: tuple[str, ...] = ()


def exactly(options: Sequence[Option[Value]], typed: str) -> Option[Value] | None:
    """By its number, its label or one of its words."""
    wanted = folded(typed)
    for number, option in enumerate(options, 1):
        if wanted and wanted in (str(number), *map(folded, (option.label, *option.words))):
            return option
    return None


def roughly(options: Sequence[Option[Value]], typed: str) -> Option[Value] | None:
    """The only one whose words, or else whose label, has all that was typed."""
    wanted = set(folded(typed).split())
    if any(word.isalpha() and len(word) > 1 for word in wanted):
        for texts in (
            [" ".join(option.words) for option in options],
            [option.label.split(". ")[0] for option in options],
        ):
            found = [
                option
                for option, text in zip(options, texts, strict=True)
                if wanted <= {*folded(text).split()}
            ]
            if len(found) == 1:
                return found[0]
    return None


class Console:
    def __init__(self, skin: Skin, source: TextIO | None = None, sink: TextIO | None = None) -> None:
        self.skin = skin
        self._source: Lines = source or sys.stdin or io.StringIO()
        self._sink = sink or sys.stdout or io.StringIO()
        if source is None and isinstance(self._source, io.TextIOWrapper) and self._source.errors != "replace":
            self._source.reconfigure(errors="replace")

    def waking(self) -> WakingInput:
        """From now on, waiting for a line can be interrupted."""
        if not isinstance(self._source, WakingInput):
            self._source = WakingInput(self._source)
        return self._source

    def _spelt(self, text: str) -> str:
        return spelt(safe_line(text, _LONGEST_LINE), self._sink.encoding if self._sink.isatty() else None)

    def say(self, sentence: str, **facts: object) -> None:
        """One of the game's own sentences in the skin's words, with users' text put in afterwards."""
        self.tell(self.skin.say(sentence, **facts))

    def tell(self, *lines: str) -> None:
        """Lines that are in the skin's words already. On a terminal, they are folded between words."""
        width = max(20, shutil.get_terminal_size().columns - 1) if self._sink.isatty() else _LONGEST_LINE
        for line in lines:
            self._sink.write("\n".join(wrap(self._spelt(line), width)) + "\n")
        self._sink.flush()

    def scroll_away(self) -> None:
        """Pushes all that has been said off the top of the window, and out of a terminal's scrollback."""
        self.draw([""] * shutil.get_terminal_size().lines)
        if self._sink.isatty() and os.environ.get("TERM", "dumb") != "dumb":
            self._sink.write(_ERASE_SCROLLBACK)

    def draw(self, lines: Iterable[str]) -> None:
        """A picture, whose spaces matter."""
        self._sink.writelines(re.sub("[^ -~]", "?", line).rstrip() + "\n" for line in lines)

    def ask(self, question: str = "") -> str:
        """The next line. Raises `Leaving` on `quit`, or when there are no more."""
        self._sink.write(f"{self._spelt(question)} > ".lstrip())
        self._sink.flush()
        line = self._source.readline()
        typed = safe_line(line)
        # Only a terminal shows what was typed.
        if not (line and self._source.isatty() and self._sink.isatty()):
            self.tell(typed)
        if not line or folded(typed) in QUIT:
            raise Leaving
        return typed

    def offer(self, options: Sequence[Option[Value]]) -> None:
        self.tell(*(f"{number}. {option.label}" for number, option in enumerate(options, 1)))

    def refuse(self, typed: str, options: Sequence[Option[Value]], others: Iterable[str] = ()) -> None:
        known = [*(word.lower() for option in options for word in option.words), *others]
        near = difflib.get_close_matches(folded(typed), known, n=1, cutoff=0.7)
        self.say(
            '"{typed}" is not a choice now. {guess}Type a number from 1 to {last}, or "help".',
            typed=safe_line(typed, 40),
            guess=f'Did you mean "{near[0]}"? ' if near else "",
            last=len(options),
        )

    def choose(self, question: str, options: Sequence[Option[Value]]) -> Value:
        """`question` and the labels are in the skin's words already."""
        typed = ""
        while not (chosen := exactly(options, typed) or roughly(options, typed)):
            if folded(typed) in ("", "help", "again"):
                self.tell("", question)
                self.offer(options)
                if typed:
                    self.say('Type a number or a word from the list, then press Enter. "quit" leaves.')
            else:
                self.refuse(typed, options)
            typed = self.ask()
        return chosen.value

    def agrees(self, question: str) -> bool:
        while (typed := folded(self.ask(f"{question} Yes or no?"))) not in ("yes", "y", "ok", "no", "n"):
            self.say('Type "yes" or "no".')
        return not typed.startswith("n")
