"""The part of each terrain's look that is the same in every skin."""

from typing import NamedTuple

from game.hexes.terrain import Terrain
from game.ui.draw.colours import Colour


class TerrainArt(NamedTuple):
    # What fills its hex on a terminal that can't show pixels. It must not look like a mark.
    texture: str
    ink: Colour
    # SVG for its hex on paper, so that no colour is needed. The hex is 40 wide, round 0,0.
    pattern: str = ""
    # Whether the skin's glyphs fill the hex like brickwork, and whether its level changes its colour.
    bricks: bool = False
    shaded: bool = True


TERRAIN_ART = {
    Terrain.OPEN: TerrainArt(" ", "#5fb06a"),
    Terrain.WATER: TerrainArt(
        "~", "#4aa8ff", "".join(f'<path d="M-12 {y}q3-4 6 0t6 0t6 0t6 0"/>' for y in (-3, 3, 9))
    ),
    Terrain.MUD: TerrainArt(
        "%",
        "#c09458",
        '<path d="M-10-3h3M4-4h4M-3 3h4M9 4h2M-10 8h3M2 10h3" stroke-width="3" stroke-linecap="round"/>',
    ),
    Terrain.SAND: TerrainArt(
        ":",
        "#e6cf6a",
        '<path d="M-12-4h25M-14 1h29M-12 6h25M-10 11h21" stroke-width="1.1" stroke-dasharray="0 4" '
        'stroke-linecap="round"/>',
    ),
    Terrain.GORGE: TerrainArt(
        "V", "#b070c8", '<path d="M-15-6H15L9 5L6 0L0 15L-5 2L-8 6z" fill="#000"/>', shaded=False
    ),
    Terrain.WALL: TerrainArt(
        "#",
        "#c3cadb",
        '<path d="M-13-7h26v18h-26zM-13-1h26M-13 5h26M-4-7v6M5-7v6M-8-1v6M0-1v6M8-1v6M-4 5v6M5 5v6"/>',
        bricks=True,
    ),
}
