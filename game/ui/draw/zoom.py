"""The sizes of hex. A pixel is a quarter of a cell."""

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
    # The row of a unit's letter, how far from the middle the corners beside its head begin, and how many
    # cells of a corner its facing mark fills.
    chest_row: int
    shoulder: int
    facing_wide: int

    @property
    def shape(self) -> Spans:
        rows = (*self.upper_half, *reversed(self.upper_half))
        return tuple((y, first, last) for y, (first, last) in enumerate(rows))

    def origin(self, at: Hex) -> tuple[int, int]:
        """The top left pixel of the box round a hex."""
        return (at.column - 1) * 2 * self.across, (at.half_row - 2) * self.down

    def lowered(self, at: Hex) -> int:
        """1 if the hex begins half-way down a cell."""
        return self.origin(at)[1] % 2

    def top_left_cell(self, at: Hex) -> tuple[int, int]:
        """The first pixel of the cell that `origin` is in. What has letters on it stands on whole cells."""
        x, y = self.origin(at)
        return x, y - y % 2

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
    chest_row=1, shoulder=2, facing_wide=1,
)  # fmt: skip
# The least at which a unit is a whole figure.
COMPACT = Zoom(
    "compact", 6, 3, ((2, 10), (1, 11), (0, 12)), 3,
    texture=((1, 1), (5, 1), (3, 2)), level_row=2, label_row=1,
    chest_row=1, shoulder=2, facing_wide=1,
)  # fmt: skip
MEDIUM = Zoom(
    "medium", 8, 4, ((3, 14), (2, 15), (1, 16), (0, 17)), 4,
    texture=((3, 0), (5, 0), (2, 2), (4, 2), (6, 2)), level_row=2, label_row=1,
    chest_row=2, shoulder=2, facing_wide=2,
)  # fmt: skip
LARGE = Zoom(
    "large", 10, 5, ((3, 18), (2, 19), (2, 19), (1, 20), (0, 21)), 5,
    texture=((3, 1), (7, 1), (5, 1), (2, 2), (8, 2), (3, 3), (7, 3)), level_row=3, label_row=2,
    chest_row=2, shoulder=3, facing_wide=2,
)  # fmt: skip
ZOOMS = (SMALL, COMPACT, MEDIUM, LARGE)


def zooms_now() -> tuple[Zoom, ...]:
    """Outlines have no large size."""
    return ZOOMS[:-1] if look_now().outlined else ZOOMS


def zoom_named(name: str) -> Zoom | None:
    """Or the nearest that this terminal can draw."""
    found = next((zoom for zoom in ZOOMS if zoom.name == name), None)
    return found if found is None or found in zooms_now() else zooms_now()[-1]
