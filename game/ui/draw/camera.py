"""Which part of a board to show, at what zoom, and pointers to what is left out."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from game.hexes.board import Board
from game.hexes.coords import Hex
from game.ui.draw.colours import FLAG, Colour
from game.ui.draw.scene import Body, Scene
from game.ui.draw.zoom import Zoom, zooms_now
from game.ui.skin import Skin

Pair = tuple[int, int]
# A window shows enough of a board with this much of it each way, or with this many columns and rows.
# A board that has fewer is shown whole.
_ENOUGH_PART, _ENOUGH_HEXES = 0.9, (10, 8)


def best_zoom(board: Board, window: Pair, least: Zoom) -> Zoom:
    """The largest that shows enough. A little scrolling is better than a mostly empty window."""

    def shows_enough(zoom: Zoom) -> bool:
        needed = (
            whole if count < enough else min(_ENOUGH_PART * whole, enough * step)
            for whole, count, enough, step in zip(
                zoom.cells(board),
                (board.columns, board.rows),
                _ENOUGH_HEXES,
                (zoom.across, zoom.down),
                strict=True,
            )
        )
        return all(room >= need for room, need in zip(window, needed, strict=True))

    zooms = zooms_now()
    return next(filter(shows_enough, reversed(zooms[zooms.index(least) :])), least)


class _Corners(NamedTuple):
    """The places for the window's top left cell, from `low` to `high`, that show something."""

    low: Pair
    high: Pair

    def nearest(self, corner: Pair) -> Pair:
        x, y = (max(low, min(at, high)) for at, low, high in zip(corner, *self, strict=True))
        return x, y

    def closest_to(self, other: "_Corners") -> "_Corners":
        return _Corners(self.nearest(other.low), self.nearest(other.high))

    def shared(self, other: "_Corners") -> "_Corners | None":
        both = self.closest_to(other)
        return both if other.nearest(both.low) == both.low and other.nearest(both.high) == both.high else None


def _showing(zoom: Zoom, window: Pair, at: Hex, margin: int) -> _Corners:
    """With `margin` hexes round it, as far as there is room."""
    (left, top), (width, height) = zoom.top_left_cell(at), window
    x, y, wide, high = left // 2, top // 2, zoom.across + 1, zoom.down
    spare_x = min(margin * zoom.across, (width - wide) // 2)
    # A row to spare, for a tag or a pointer.
    spare_y = min(margin * zoom.down + 1, (height - high) // 2)
    return _Corners((x + wide + spare_x - width, y + high + spare_y - height), (x - spare_x, y - spare_y))


def framed(
    zoom: Zoom,
    window: Pair,
    corner: Pair,
    focus: Sequence[Hex],
    others: Iterable[Hex] = (),
    afresh: bool = False,
) -> Pair:
    """Where the window's corner goes to show `focus`, of which the last matters most.

    It stays if it can, unless framed `afresh`. If it moves, it takes in the `others` too,
    so that it won't soon have to move again.
    """
    if not focus:
        return corner
    corners = _showing(zoom, window, focus[-1], 0)
    for at in reversed(focus[:-1]):
        corners = corners.shared(_showing(zoom, window, at, 0)) or corners
    corners = corners.closest_to(_showing(zoom, window, focus[-1], 1))
    if corners.nearest(corner) == corner and not afresh:
        return corner
    for at in sorted(others, key=focus[-1].distance):
        corners = corners.shared(_showing(zoom, window, at, 0)) or corners
    corners = corners.shared(_showing(zoom, window, focus[-1], 2)) or corners
    return corners.nearest(corner)


class Pointer(NamedTuple):
    """Text at a cell on the window's edge, about a hex that is out of view."""

    at: Hex
    x: int
    y: int
    text: str
    paper: Colour


def pointers(skin: Skin, zoom: Zoom, window: Pair, corner: Pair, scene: Scene) -> list[Pointer]:
    (width, height), found = window, []

    def chest(at: Hex) -> Pair:
        left, top = zoom.top_left_cell(at)
        return left // 2 + zoom.middle - corner[0], top // 2 + zoom.chest_row - corner[1]

    # A pointer slides along the edge to keep off the units and the other pointers.
    taken = {
        (x - zoom.middle + column, y - zoom.chest_row + row)
        for x, y in (chest(piece.at) for piece in scene.pieces)
        if 0 <= x < width and 0 <= y < height
        for column, row in product(range(zoom.across + 1), range(zoom.down))
    }
    things = [
        (at, token.letter + "?" * (token.mood == "unseen"), skin.side(token.side).main)
        for token, at, *_ in scene.pieces
        if token.mood != "ghost" and token.body is not Body.RIDER
    ] + [(at, "flag", FLAG) for at in scene.flags]
    for at, name, paper in things:
        x, y = chest(at)
        if 0 <= x < width and 0 <= y < height:
            continue
        sideways = not 0 <= x < width
        text = (
            f"◄ see {name} "
            if x < 0
            else f" see {name} ►"
            if sideways
            else f" {'↑' if y < 0 else '↓'} see {name} "
        )
        x, y = max(0, min(x - len(text) // 2, width - len(text))), max(0, min(y, height - 1))
        along = (
            [(x, row) for row in range(height)]
            if sideways
            else [(n, y) for n in range(width - len(text) + 1)]
        )
        for column, row in sorted(along, key=lambda spot: abs(spot[0] - x) + abs(spot[1] - y)):
            if taken.isdisjoint(cells := {(column + n, row) for n in range(len(text))}):
                taken |= cells
                found.append(Pointer(at, column, row, text, paper))
                break
    return found
