"""Any text in the characters that the old Windows console can draw, cell for cell.

It has no font fallback, and its fonts hold little more than WGL4: half blocks, but no quarter blocks.
"""

import unicodedata
from functools import lru_cache

from game.ui.draw.ascii import in_ascii

# Python has no list of WGL4, but these code pages lie within it. Its cp437 leaves out the pictures.
_CODE_PAGES = ("cp437", "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1257")
_DRAWABLE = frozenset("←↑→↓▲▼◄►♥○●□").union(
    *(bytes(range(256)).decode(page, "ignore") for page in _CODE_PAGES)
)
# A quarter grows to its half of the cell, whether it is ink or paper. A corner is an arrow's head.
_ALIKE = {"▀": "▘▝▛▜▚▞", "▄": "▖▗▙▟", "┌": "↖", "┐": "↗", "┘": "↘", "└": "↙", "√": "✓✔", "♥": "♡"}
_STAND_INS = {char: basic for basic, chars in _ALIKE.items() for char in chars}


@lru_cache(maxsize=1024)
def _stand_in(char: str) -> str:
    return char if char in _DRAWABLE else _STAND_INS.get(char) or in_ascii(char)


def in_basic(text: str) -> str:
    return text if text.isascii() else "".join(map(_stand_in, unicodedata.normalize("NFC", text)))
