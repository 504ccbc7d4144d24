"""The map, cut into sheets that fit both A4 and Letter."""

import math
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.features import Feature
from game.hexes.starts import starts_for
from game.hexes.terrain import Terrain
from game.ui.draw.colours import WHITE, mix
from game.ui.draw.terrain_art import TERRAIN_ART
from game.ui.printing.feature_art import FEATURE_ART
from game.ui.printing.shapes import ACROSS, HIGH, RADIUS, hexagon, safe, svg
from game.ui.skin import Skin

# Millimetres: the room on a sheet, and a hex from side to side.
WIDE, TALL = 190, 232
SMALLEST_HEX, BIGGEST_HEX = 17, 27


class Cut(NamedTuple):
    """The columns and rows on one sheet, and millimetres to the drawing's unit."""

    columns: int
    rows: int
    scale: float


def cut_for(board: Board) -> Cut:
    """As few sheets as can be, and then hexes as big as can be."""

    def share(count: int, room: float) -> int:
        return math.ceil(count / math.ceil(count / math.floor(room)))

    least = SMALLEST_HEX / HIGH
    columns = share(board.columns, (WIDE / least - RADIUS / 2 - 1) / ACROSS)
    rows = share(board.rows, (TALL / least - 1) / HIGH - 0.5)
    fits = WIDE / (columns * ACROSS + RADIUS / 2 + 1), TALL / ((rows + 0.5) * HIGH + 1)
    return Cut(columns, rows, min(*fits, BIGGEST_HEX / HIGH))


def grounds(skin: Skin, features: Iterable[Feature]) -> str:
    """Each kind of hex, drawn once for the whole page."""
    kinds = "".join(
        f'<g id="{kind}" stroke="#000" stroke-width=".5" fill="none"><polygon points="{hexagon()}" fill="'
        f'{WHITE if kind is Terrain.OPEN else mix(skin.terrain[kind].colour, WHITE, 0.68)}"/>'
        f"{art.pattern}</g>"
        for kind, art in TERRAIN_ART.items()
    )
    kinds += "".join(
        f'<g id="{kind}" stroke="#000" stroke-width=".5" fill="none">{FEATURE_ART[kind]}</g>'
        for kind in features
    )
    hill = f'<polygon id="hill" points="{hexagon(0.91)}" fill="none" stroke="#555" stroke-width="1.4"/>'
    return f'<svg class="unseen"><defs>{kinds}{hill}</defs></svg>'


def _ground(kind: Terrain, feature: Feature | None, level: int, start: int = 0) -> str:
    drawn = "".join(f'<use href="#{layer}"/>' for layer in (kind, feature) if layer)
    if level:
        drawn += (
            f'<use href="#hill"/><text class="level" y="13">{"▲" if level > 0 else "▼"}{abs(level)}</text>'
        )
    if start:
        drawn += f'<circle r="6.5" fill="#fff" stroke="#000"/><text class="start" y="3.2">{start}</text>'
    return drawn


def key(kind: Terrain, level: int = 0, feature: Feature | None = None) -> str:
    """One small hex, for a legend."""
    return svg((-21, -18, 42, 36), 0.24, _ground(kind, feature, level))


def _middle(at: Hex) -> str:
    return f"{(at.column - 1) * ACROSS + RADIUS:g} {(at.half_row - 1) * HIGH / 2:.2f}"


def map_sheets(board: Board, cut: Cut) -> Iterator[str]:
    """Row by row. Neighbouring sheets meet edge to edge."""
    starts = {at: side for side, at in enumerate(board.starts or starts_for(board, 2), 1)}
    lefts, tops = range(0, board.columns, cut.columns), range(0, board.rows, cut.rows)
    for (down, top), (along, left) in product(enumerate(tops, 1), enumerate(lefts, 1)):
        right, bottom = min(left + cut.columns, board.columns), min(top + cut.rows, board.rows)
        # The hexes of the sheets before it poke in.
        spots = (Hex(column, row) for row in range(top, bottom + 1) for column in range(left, right + 1))
        hexes = "".join(
            f'<g transform="translate({_middle(at)})">'
            f"{_ground(board.terrain_at(at), board.feature_at(at), board.level_at(at), starts.get(at, 0))}"
            f'<text class="name" y="-10.5">{at}</text></g>'
            for at in spots
            if at in board
        )
        x, y = left * ACROSS if left else -0.5, top * HIGH if top else -0.5
        wide = right * ACROSS + (RADIUS / 2 + 0.5) * (right == board.columns) - x
        tall = bottom * HIGH + (HIGH / 2 + 0.5) * (bottom == board.rows) - y
        note = "Side 1 starts on the ringed 1, and so on."
        if len(lefts) * len(tops) > 1:
            place = f"Row {down} of {len(tops)}, sheet {along} of {len(lefts)} from the left."
            note = f"{place} Cut off the margins and tape the sheets edge to edge. {note}"
        title = safe(board.name or "Map") + (
            f" <small>by {safe(board.author)}</small>" if board.author else ""
        )
        yield f"<h1>{title}</h1><p>{note}</p>{svg((x, y, wide, tall), cut.scale, hexes)}"
