"""The colours that no skin changes, as `#rrggbb`."""

from functools import lru_cache

from rich.style import Style

Colour = str

NIGHT = "#0d101c"
PANEL = "#1b2138"
RAISED = "#2b3560"
LINE = "#46507a"
DIM = "#98a1c4"
TEXT = "#eef1ff"
WHITE = "#ffffff"
YELLOW = "#ffe627"
GOOD = "#6fee9c"
BAD = "#ff7080"
CYAN = "#5ff2ff"
# The line round what an attack could reach, and the hexes that a battle's aim is about.
RANGE = "#ff8fe0"
FLAG = "#5ff2ff"
GROUT = "#15241f"
# As the style sheets know them. Textual's themes have a `$panel` and a `$text` of their own.
NAMED = {
    "night": NIGHT, "card": PANEL, "raised": RAISED, "line": LINE, "dim": DIM, "ink": TEXT,
    "yellow": YELLOW, "good": GOOD, "bad": BAD, "cyan": CYAN,
}  # fmt: skip


@lru_cache(maxsize=4096)
def mix(base: Colour, other: Colour, amount: float) -> Colour:
    pairs = zip(bytes.fromhex(base[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()


def brightness(colour: Colour) -> float:
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255


@lru_cache(maxsize=8192)
def style(ink: Colour, paper: Colour, bold: bool = False) -> Style:
    return Style(color=ink, bgcolor=paper, bold=bold)
