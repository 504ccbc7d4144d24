"""Any text in ASCII, cell for cell."""

import unicodedata
from functools import lru_cache

from rich.cells import cell_len

_ALIKE = {
    "^": "↑▲⌂", "v": "↓▼", "<": "←◄«‹", ">": "→►»›", "/": "↗↙╱", "\\": "↖↘╲", "-": "─‐‑‒–—−", "|": "│",
    "+": "┌┐└┘┬┴├┤┼±✓✔", "_": "▁", "#": "■█♥♡", "*": "•●★✦✿❀", ".": "·…", "x": "×", "o": "°○☆□", "~": "≈∼",
    ":": "∴", "'": "‘’", '"': "“”▀", ",": "▄", "&": "¥",
}  # fmt: skip
_STAND_INS = {char: letter for letter, chars in _ALIKE.items() for char in chars}


@lru_cache(maxsize=1024)
def _stand_in(char: str) -> str:
    bare = _STAND_INS.get(char) or unicodedata.normalize("NFKD", char)[0]
    return (bare if bare.isascii() else "?") * cell_len(char)


def in_ascii(text: str) -> str:
    """A letter loses its accent. What has no likeness becomes `?`."""
    return text if text.isascii() else "".join(map(_stand_in, text))
