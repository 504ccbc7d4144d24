"""Reading a TOML file that somebody typed."""

import re
import tomllib
from pathlib import Path
from typing import Any

from game.bad_input import BadInput
from game.mapfiles.textfile import CODE_FENCE, DEEPEST, read_text

# The parser is slow, so a file that is far longer than any real one is refused unread.
_MOST_LINES = 100_000
_MOST_MARKS = 100_000
_MOST_LETTERS = 500_000

_MARKS = re.compile(r"""(?P<comment>#.*)|"(?:\\.|[^"\\\n]){0,5000}"?|'[^'\n]{0,5000}'?|[\[\]{}.,=]""")
_CURLY_QUOTES = re.compile(r"""#.*|"[^"\n]*"|'[^'\n]*'|[“„]([^“”"\n]{0,500})["“”]|‘([^‘’\n]{0,500})’""")
# TOML reads the `\f` of "maps\ford.hexmap" as a form feed.
_WINDOWS_PATH = re.compile(r'"([^"\n]{0,500}\\[^"\n\\]{1,200}\.[A-Za-z]{2,6})"')
_FOLDER_MARK = re.compile(r"\\\\|\\(?!u[0-9a-fA-F]{4})")


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    _check_bulk(text, path)
    try:
        return _parse(text)
    except tomllib.TOMLDecodeError as fault:
        found = re.fullmatch(r"(.*) \(at (line \d+)?.*\)", str(fault), re.S)
        what, line = (found[1], found[2] or "last line") if found else (str(fault), "somewhere")
        cure = 'Write each line like map = "open" or at = [2, 5], with words in "quotes".'
        if re.search("overwrite|twice|duplicate", what, re.I):
            cure = "Give each key once, and start each unit with a [[units]] line."
        raise BadInput(f"{path}, {line}: this can't be read ({what[:100].lower()}). {cure}") from None
    except ValueError:
        raise BadInput(f"{path}: a number has far too many digits. Use a small one.") from None
    except RecursionError:
        raise _too_deep(str(path)) from None


def _parse(text: str) -> dict[str, Any]:
    if "\\" in text:
        text = _WINDOWS_PATH.sub(lambda found: _FOLDER_MARK.sub("/", found[0]), text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # Word processors curl quotes and harden spaces, and pasting brings fences.
        straight = _CURLY_QUOTES.sub(_straightened, CODE_FENCE.sub("", text)).replace("\xa0", " ")
        if straight == text:
            raise
        return tomllib.loads(straight)


def _straightened(found: re.Match[str]) -> str:
    return f'"{found[found.lastindex]}"' if found.lastindex else found[0]


def _check_bulk(text: str, path: Path) -> None:
    too_long = BadInput(f"{path}: the file is far too long. List at most 6 sides of 12 mecha.")
    if text.count("\n") > _MOST_LINES:
        raise too_long
    brackets, dots, comments = 0, 0, 0
    for count, found in enumerate(_MARKS.finditer(text)):
        mark = text[found.start()]
        brackets += (mark in "[{") - (mark in "]}")
        # Each dot of `a.b.c` is a table inside a table.
        dots = dots + 1 if mark == "." else dots if mark in "\"'" else 0
        if brackets + dots > DEEPEST:
            line = text.count("\n", 0, found.start()) + 1
            raise _too_deep(f"{path}, line {line}")
        if found.lastgroup:
            comments += found.end() - found.start()
        if count > _MOST_MARKS or found.end() - comments > _MOST_LETTERS:
            raise too_long
    if len(text) - comments > _MOST_LETTERS:
        raise too_long


def _too_deep(place: str) -> BadInput:
    return BadInput(f"{place}: lists or tables are nested too deep. The most is {DEEPEST} levels.")


def has_comments(path: Path) -> bool:
    """`read_toml` passes over them, so rewriting the file would lose them."""
    return any(found.lastgroup for found in _MARKS.finditer(read_text(path)))
