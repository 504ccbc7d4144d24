"""What the terminal can show. A program has one terminal, so all drawing shares one `Look`."""

from typing import NamedTuple


class Look(NamedTuple):
    """`colours` is `full`, `256`, `16` or `none`. `basic` narrows Unicode to the old Windows console's."""

    colours: str = "full"
    unicode: bool = True
    basic: bool = False

    @property
    def letters(self) -> str:
        """As the setting names it."""
        return "ascii" if not self.unicode else "basic" if self.basic else "unicode"

    @property
    def outlined(self) -> bool:
        """Whether hexes are drawn as lines. Pixels need both block characters and many colours."""
        return self.colours in ("16", "none") or not self.unicode


_now = Look()


def look_now() -> Look:
    return _now


def use_look(look: Look) -> None:
    global _now
    _now = look
