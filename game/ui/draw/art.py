"""Pictures made of quarter-cell pixels, laid over one another and boiled down to terminal cells."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment

from game.ui.draw.canvas import Cell, segments
from game.ui.draw.colours import GROUT, Colour

# By which of top left (1), top right (2), bottom left (4) and bottom right (8) are inked.
_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


class Glyph(NamedTuple):
    """With no paper of its own, a glyph shows only on a cell that is all one colour."""

    char: str
    ink: Colour
    paper: Colour | None = None
    bold: bool = False


class Art:
    """Pixels, and glyphs on the cells of certain pixels. Compared by identity, so cache what makes one.

    Its pixels hide the glyphs below them, except that those `under_words` spare any with its own paper.
    """

    def __init__(
        self,
        pixels: Mapping[tuple[int, int], Colour],
        glyphs: Mapping[tuple[int, int], Glyph],
        under_words: bool = False,
    ) -> None:
        self.under_words = under_words
        self.pixels: dict[int, list[tuple[int, Colour]]] = {}
        self.glyphs: dict[int, list[tuple[int, Glyph]]] = {}
        for (x, y), colour in pixels.items():
            self.pixels.setdefault(y, []).append((x, colour))
        for (x, y), glyph in glyphs.items():
            self.glyphs.setdefault(y, []).append((x, glyph))
        xs, ys = zip(*pixels, *glyphs, strict=True)
        self.left, self.right, self.top, self.bottom = min(xs), max(xs), min(ys), max(ys)


def text_glyphs(
    column: int, row: int, text: str, ink: Colour, paper: Colour = GROUT, bold: bool = True
) -> dict[tuple[int, int], Glyph]:
    return {(2 * x, 2 * row): Glyph(char, ink, paper, bold) for x, char in enumerate(text, column)}


@lru_cache(maxsize=1024)
def text_art(column: int, row: int, text: str, ink: Colour, paper: Colour) -> Art:
    return Art({}, text_glyphs(column, row, text, ink, paper))


# A picture, and the pixel at which its origin lies.
Stamp = tuple[Art, int, int]


@lru_cache(maxsize=8192)
def band(width: int, stamps: tuple[Stamp, ...]) -> list[Segment]:
    return segments(cells_of(width, stamps))


def cells_of(width: int, stamps: tuple[Stamp, ...]) -> list[Cell]:
    """One row of `width` cells, showing pixel rows 0 and 1 of the stamps, the last on top."""
    pixels = [[GROUT] * 4 for _ in range(width)]
    glyphs: dict[int, Glyph] = {}
    for art, left, top in stamps:
        for half in (0, 1):
            for x, colour in art.pixels.get(half - top, ()):
                cell, quarter = divmod(x + left, 2)
                if 0 <= cell < width:
                    pixels[cell][2 * half + quarter] = colour
                    if cell not in glyphs or (art.under_words and glyphs[cell].paper):
                        continue
                    if pixels[cell].count(colour) > 1 + (glyphs[cell].paper is None):
                        del glyphs[cell]
        for half in (0, 1):
            glyphs.update(((x + left) // 2, glyph) for x, glyph in art.glyphs.get(half - top, ()))
    return [_cell(tuple(four), glyphs.get(number)) for number, four in enumerate(pixels)]


@lru_cache(maxsize=8192)
def _cell(four: tuple[Colour, ...], glyph: Glyph | None) -> Cell:
    # A cell has room for two colours. Grout gives way first.
    counts = Counter(four)
    paper, *others = sorted(counts, key=lambda colour: (len(counts) > 2 and colour == GROUT, -counts[colour]))
    if glyph and (glyph.paper or not others):
        return glyph.char, glyph.ink, glyph.paper or paper, glyph.bold
    if not others:
        return " ", paper, paper, False
    inked = sum(1 << number for number, colour in enumerate(four) if colour == others[0])
    return _QUADRANTS[inked], others[0], paper, False
