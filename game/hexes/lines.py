"""The hexes that a straight line crosses, by exact geometry, so that it is the same from either end."""

from fractions import Fraction
from functools import lru_cache

from game.hexes.coords import Hex

Offset = tuple[int, int]


def between(start: Hex, end: Hex) -> list[tuple[Hex, ...]]:
    """From the middle of one hex to the middle of another, in order, without the two ends.

    Each entry is a hex that the line goes through, or the two hexes whose shared edge it runs along.
    Touching a corner doesn't count.
    """
    return [tuple(start.shifted(*shift) for shift in group) for group in _crossed(*start.offset_to(end))]


def _widths(dq: int, dr: int) -> tuple[int, int, int]:
    """A point is in a hex when each of these three, from the hex's middle, is within 1."""
    return dq - dr, dq + 2 * dr, 2 * dq + dr


@lru_cache(maxsize=1024)
def _crossed(dq: int, dr: int) -> tuple[tuple[Offset, ...], ...]:
    groups: dict[tuple[Fraction, Fraction], list[Offset]] = {}
    for q in range(min(0, dq) - 1, max(0, dq) + 2):
        for r in range(min(0, dr) - 1, max(0, dr) + 2):
            enters, leaves = Fraction(0), Fraction(1)
            for along, middle in zip(_widths(dq, dr), _widths(q, r), strict=True):
                if along:
                    first, last = sorted((Fraction(middle - 1, along), Fraction(middle + 1, along)))
                    enters, leaves = max(enters, first), min(leaves, last)
                elif abs(middle) > 1:
                    leaves = Fraction(0)
            if enters < leaves and (q, r) not in ((0, 0), (dq, dr)):
                groups.setdefault((enters, leaves), []).append((q, r))
    return tuple(tuple(groups[stretch]) for stretch in sorted(groups))
