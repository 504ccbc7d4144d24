"""Refusing what a user gave us, and showing their text safely."""

import difflib
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

# Controls, lone surrogates, line separators, and the marks that reorder text around them.
_UNSAFE_KINDS = {"Cc", "Cs", "Zl", "Zp"}
_REORDERING = set("\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class BadInput(Exception):
    """Something a user can mend. The message names the file, the place and the cure."""

    def __str__(self) -> str:
        return safe_line(super().__str__(), most=2000)


@contextmanager
def errors_in(place: object, cure: str = "") -> Iterator[None]:
    """Puts the file or the key before any refusal, and the cure after it."""
    try:
        yield
    except BadInput as fault:
        raise BadInput(f"{place}: {str(fault).rstrip('.')}. {cure}") from None


def safe_line(text: str, most: int = 200) -> str:
    """Users' text as one line that can't control a terminal."""
    kept = "".join(
        " " if char.isspace() else char
        for char in text[: most * 4]
        if char.isspace() or not (char in _REORDERING or unicodedata.category(char) in _UNSAFE_KINDS)
    ).strip()
    return kept if len(kept) <= most else kept[: most - 3] + "..."


def either(words: Iterable[str], joiner: str = "or") -> str:
    """`a, b or c`."""
    *first, last = words
    return f"{', '.join(first)} {joiner} {last}" if first else last


def suggest(word: str, known: Iterable[str]) -> str:
    """The cure for an unknown word: the nearest known one, then all of them."""
    words = list(known)
    nearest = difflib.get_close_matches(word.lower()[:60], words, n=1, cutoff=0.5)
    guess = f'Did you mean "{nearest[0]}"? ' if nearest else ""
    return f"{guess}Use {either(words)}."
