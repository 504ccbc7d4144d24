"""Reading a file that somebody typed, however it was saved."""

import codecs
import os
import re
import stat
import unicodedata
from pathlib import Path

from game.bad_input import BadInput

MOST_BYTES = 16 * 1024 * 1024
DEEPEST = 64
# Text copied from a web page or a chat often comes between two of these lines.
CODE_FENCE = re.compile(r"^```[a-z]* *$", re.M)

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")
# What is left by joining files, by pasting from the web, and by DOS at the end of a file.
_UNSEEN = ("\ufeff", "\u200b", "\x1a")


def as_stored(path: Path) -> Path:
    """An accent is part of its letter or comes after it. A name typed one way may be stored the other."""
    if str(path).isascii():
        return path
    stored = Path()
    for part in path.parts:
        spellings = (part, unicodedata.normalize("NFC", part), unicodedata.normalize("NFD", part))
        if not (found := next(filter(os.path.lexists, map(stored.joinpath, spellings)), None)):
            return path
        stored = found
    return stored


def read_bytes(path: Path) -> bytes:
    try:
        # Looked at before it is opened, since opening a pipe waits for a writer.
        found = path.stat()
        if not stat.S_ISREG(found.st_mode):
            kind = "a folder" if stat.S_ISDIR(found.st_mode) else "a pipe or a device"
            raise BadInput(f"{path}: this is {kind}. Give the name of a file.")
        with path.open("rb") as file:
            # Python sets aside as much memory as it is asked to read.
            data = file.read(min(os.fstat(file.fileno()).st_size, MOST_BYTES) + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise BadInput(f"{path}: there is no such file. Check its name and its folder.") from None
    except OSError as fault:
        raise BadInput(
            f"{path}: the file can't be opened ({fault.strerror}). "
            "Check that you may read it, and that no other program has it open."
        ) from None
    if len(data) > MOST_BYTES:
        raise BadInput(f"{path}: the file is too big. The most is {MOST_BYTES // 2**20} MB.")
    return data


def read_text(path: Path) -> str:
    """The file's text, with every line ending in a plain newline."""
    text = _decode(read_bytes(path))
    if "\0" in text or text.startswith(("{\\rtf", "%PDF")):
        raise BadInput(
            f"{path}: this is not plain text. Save it as plain text, or as CSV from a spreadsheet."
        )
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    for mark in _UNSEEN:
        text = text.replace(mark, "")
    return text


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # With no mark, UTF-16 shows in the zero half of each ordinary letter.
    head = data[:4096]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if abs(even - odd) > len(head) / 8:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
