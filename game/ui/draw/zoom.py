"""The three sizes of hex. A pixel is a quarter of a cell."""

from attrs import frozen

from game.hexes.board import Board
from game.hexes.coords import Hex
from game.ui.draw.look import look_now

# Rows of pixels: y, first x, last x.
Spans = tuple[tuple[int, int, int], ...]


@frozen(eq=False)
class Zoom:
    name: str
    # Hexes repeat every so many cells.
    across: int
    down: int
    # The first and last pixel of each row in the upper half of a hex.
    upper_half: tuple[tuple[int, int], ...]
    # The cell in the middle of a hex.
    middle: int
    # Cells (column, row) for the terrain's glyph, and the rows for the level and for a label.
    texture: tuple[tuple[int, int], ...]
    level_row: int
    label_row: int
    # The beak of a unit that faces N, and NE. The others are mirror images.
    beak_n: Spans
    beak_ne: Spans

    @property
    def shape(self) -> Spans:
        rows = (*self.upper_half, *reversed(self.upper_half))
        return tuple((y, first, last) for y, (first, last) in enumerate(rows))

    def origin(self, at: Hex) -> tuple[int, int]:
        """The top left pixel of the box round a hex."""
        return (at.column - 1) * 2 * self.across, (at.half_row - 2) * self.down

    def centre(self, at: Hex) -> tuple[int, int]:
        x, y = self.origin(at)
        return x + 2 * self.middle, y + self.down

    def cells(self, board: Board) -> tuple[int, int]:
        return board.columns * self.across + 1, board.rows * self.down + (self.down + 1) // 2

    def hex_at(self, x: int, y: int) -> Hex:
        """The hex under a cell, on the board or not."""
        column = x // self.across + 1
        near = [Hex(c, y // self.down + r) for c in (column - 1, column) for r in (0, 1)]

        def apart(at: Hex) -> float:
            left, top = self.origin(at)
            wide = (left + self.across + 1 - (2 * x + 1)) / (2 * self.across)
            high = (top + self.down - (2 * y + 1)) / (2 * self.down)
            return 0.75 * wide * wide + high * high

        return min(near, key=apart)


SMALL = Zoom(
    "small", 5, 2, ((2, 10), (1, 11)), 3,
    texture=((2, 0), (3, 0)), level_row=0, label_row=1,
    beak_n=((0, 6, 7), (1, 4, 9)),
    beak_ne=((0, 6, 11), (1, 9, 11)),
)  # fmt: skip
MEDIUM = Zoom(
    "medium", 8, 4, ((3, 14), (2, 15), (1, 16), (0, 17)), 4,
    texture=((3, 0), (5, 0), (2, 2), (4, 2), (6, 2)), level_row=2, label_row=1,
    beak_n=((-1, 8, 9), (0, 6, 11), (1, 4, 13)),
    beak_ne=((0, 10, 17), (1, 12, 17), (2, 14, 17), (3, 16, 17)),
)  # fmt: skip
LARGE = Zoom(
    "large", 10, 5, ((3, 18), (2, 19), (2, 19), (1, 20), (0, 21)), 5,
    texture=((3, 1), (7, 1), (5, 1), (2, 2), (8, 2), (3, 3), (7, 3)), level_row=3, label_row=2,
    beak_n=((-1, 10, 11), (0, 8, 13), (1, 6, 15)),
    beak_ne=((0, 14, 21), (1, 16, 21), (2, 18, 21), (3, 20, 21)),
)  # fmt: skip
ZOOMS = (SMALL, MEDIUM, LARGE)


def zooms_now() -> tuple[Zoom, ...]:
    """Large hexes begin half-way down a cell, which an outline can't."""
    return ZOOMS[:2] if look_now().outlined else ZOOMS


def zoom_named(name: str) -> Zoom | None:
    """Or the nearest that this terminal can draw."""
    found = next((zoom for zoom in ZOOMS if zoom.name == name), None)
    return found if found is None or found in zooms_now() else zooms_now()[-1]
