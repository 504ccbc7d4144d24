"""What a theme paints with: where each hex lies, and smooth random fields that are the same for both sides.

Only sums, products and quotients are used, so a seed gives the same map on any machine.
"""

from bisect import bisect
from collections.abc import Callable
from functools import cache
from math import floor

from game.engine.rng import Rng
from game.hexes.coords import Hex

# The width of a column, where a hex is 1 high.
COLUMN = 0.866
Field = Callable[[float, float], float]


def _ease(part: float) -> float:
    return part * part * (3 - 2 * part)


class Land:
    """Every hex has a twin on the other side's half.

    An odd number of columns can be mirrored left to right, and an even number given a half turn. Either
    keeps neighbours beside each other.
    """

    def __init__(self, columns: int, rows: int, seed: int) -> None:
        self.columns, self.rows, self.seed = columns, rows, seed
        self.mirrored = columns % 2 == 1
        self.half = [Hex(c, r) for c in range(1, (columns + 1) // 2 + 1) for r in range(1, rows + 1)]

    def twin(self, at: Hex) -> Hex:
        return Hex(self.columns + 1 - at.column, at.row if self.mirrored else self.rows + 1 - at.row)

    def place(self, at: Hex) -> tuple[float, float]:
        """Across and down from the middle of the map."""
        return (at.column - (self.columns + 1) / 2) * COLUMN, (at.half_row - self.rows - 1.5) / 2

    def rng(self, *purpose: str | int) -> Rng:
        return Rng(self.seed, "map", *purpose)

    def _waves(self, name: str, size: float) -> Field:
        """Between -1 and 1, with bumps about `size` hexes across."""

        @cache
        def corner(x: int, y: int) -> float:
            return 2 * self.rng(name, x, y).fraction() - 1

        def height(x: float, y: float) -> float:
            # Tilted, so that the bumps don't line up with the edges of the map.
            x, y = (0.8 * x + 0.6 * y) / size + 0.37, (0.8 * y - 0.6 * x) / size + 0.61
            left, top = floor(x), floor(y)
            across, down = _ease(x - left), _ease(y - top)
            upper = corner(left, top) * (1 - across) + corner(left + 1, top) * across
            lower = corner(left, top + 1) * (1 - across) + corner(left + 1, top + 1) * across
            return upper * (1 - down) + lower * down

        return height

    def field(self, name: str, size: float) -> dict[Hex, float]:
        """For each hex of the left half, the share of hexes that lie lower: so 0.2 is the lowest fifth."""
        waves, flip = self._waves(name, size), 1 if self.mirrored else -1
        heights = {}
        for at in self.half:
            x, y = self.place(at)
            # Near the middle the two halves are blended, so that there is no seam.
            other = max(0.0, 0.5 + x / (2 * size))
            heights[at] = waves(x, y) * (1 - other) + (waves(-x, flip * y) * other if other else 0)
        order = sorted(heights.values())
        return {at: (bisect(order, height) - 0.5) / len(order) for at, height in heights.items()}

    def course(self, name: str, spacing: float) -> dict[Hex, float]:
        """How far across each hex is from a line that winds down the middle. Wide maps get more of them."""
        bends, apart = self._waves(name, 3.5), {}
        for at in self.half:
            x, y = self.place(at)
            number = round(x / spacing)
            x, along = x - number * spacing, 9.0 * number
            if number:
                apart[at] = abs(x - 3 * bends(along, y))
            elif self.mirrored:
                # It parts round islands, and joins again.
                apart[at] = abs(abs(x) - max(0.0, 0.5 + 2.6 * bends(along, y)))
            else:
                apart[at] = abs(x - 1.6 * (bends(along, y) - bends(along, -y)))
        return apart
