"""The kinds of landscape. Each gives a terrain and a level for every hex of the left half."""

from collections.abc import Callable
from typing import NamedTuple

from game.hexes.coords import FACINGS, Hex
from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.mapfiles.generator.land import Land

Cells = dict[Hex, tuple[Terrain, int]]
Features = dict[Hex, Feature]
OPEN, WATER, MUD, SAND = Terrain.OPEN, Terrain.WATER, Terrain.MUD, Terrain.SAND
GORGE, WALL = Terrain.GORGE, Terrain.WALL


def rivers(land: Land) -> Cells:
    river, width, hills = land.course("river", 17), land.field("width", 4), land.field("hills", 4)

    def ground(at: Hex) -> tuple[Terrain, int]:
        bank = 0.55 + 0.42 * width[at]
        if river[at] < bank:
            return WATER, 0
        if river[at] < bank + 0.9:
            return SAND if width[at] > 0.75 else MUD if width[at] < 0.12 else OPEN, 0
        return WALL if hills[at] > 0.97 else OPEN, int(hills[at] > 0.72)

    return {at: ground(at) for at in land.half}


def canyons(land: Land) -> Cells:
    gorge, mesas, dust = land.course("gorge", 13), land.field("mesas", 4), land.field("dust", 3.5)
    rng = land.rng("bridges")
    bridges = {row + rng.below(min(4, land.rows + 1 - row)) for row in range(1, land.rows + 1, 6)}

    def ground(at: Hex) -> tuple[Terrain, int]:
        if gorge[at] < 0.62:
            return OPEN if at.row in bridges else GORGE, 0
        if mesas[at] > 0.62 and gorge[at] > 1.5:
            return WALL if mesas[at] > 0.95 else OPEN, 1 + (mesas[at] > 0.85)
        return SAND if dust[at] > 0.8 else OPEN, 0

    return {at: ground(at) for at in land.half}


def hills(land: Land) -> Cells:
    def ground(height: float) -> tuple[Terrain, int]:
        level = sum(height > contour for contour in (0.5, 0.76, 0.91))
        return WATER if height < 0.09 else WALL if height > 0.975 else OPEN, level

    return {at: ground(height) for at, height in land.field("hills", 4.5).items()}


def swamp(land: Land) -> Cells:
    def ground(height: float) -> tuple[Terrain, int]:
        return WATER if height < 0.22 else MUD if height < 0.4 else OPEN, int(height > 0.9)

    return {at: ground(height) for at, height in land.field("pools", 3.2).items()}


def desert(land: Land) -> Cells:
    dunes, rocks = land.field("dunes", 4), land.field("rocks", 3)

    def ground(at: Hex) -> tuple[Terrain, int]:
        if dunes[at] > 0.66:
            return SAND, int(dunes[at] > 0.86)
        return WATER if dunes[at] < 0.06 else WALL if rocks[at] > 0.92 else OPEN, 0

    return {at: ground(at) for at in land.half}


def ruins(land: Land) -> Cells:
    """Round halls with three doors, and lengths of fallen wall, each on its own plot of land."""
    rng, puddles = land.rng("ruins"), land.field("puddles", 3)
    ground: Cells = {at: (WATER if puddles[at] < 0.06 else OPEN, 0) for at in land.half}
    first_row = 2 + rng.below(2)
    for across, column in enumerate(range(land.half[-1].column, -1, -6)):
        for down, row in enumerate(range(first_row, land.rows + 2, 6)):
            middle, way = Hex(column - rng.below(3), row + rng.below(2)), rng.pick(FACINGS)
            if (across + down) % 2 and rng.below(3):
                built = {middle.ahead(way, step): (WALL, 0) for step in range(-1, 2)}
            else:
                built = {at: (WALL, 0) if at.distance(middle) > 1 else (OPEN, 1) for at in middle.within(2)}
                doors = (middle.ahead(way, 2), middle.ahead(way, -2), middle.ahead(way.turned(2), 2))
                built |= {middle: (OPEN, 1)} | dict.fromkeys(doors, (OPEN, 0))
            ground |= {at: cell for at, cell in built.items() if at in ground}
    return ground


class Theme(NamedTuple):
    paint: Callable[[Land], Cells]
    # A map is named with one of these.
    places: tuple[str, ...]
    notes: str
    # Given the hexes that may have one.
    features: Callable[[Land, Cells], Features] | None = None


# A seed picks among these, so one more would change the map that every seed gives.
THEMES = {
    "rivers": Theme(rivers, ("River", "Crossing", "Ford"), "A river runs between you. Mind the water."),
    "canyons": Theme(canyons, ("Canyon", "Gulch", "Gap"), "Find a bridge, or take a run-up and leap."),
    "hills": Theme(hills, ("Hills", "Downs", "Heights"), "Climbing is slow. The valleys are quick."),
    "swamp": Theme(swamp, ("Swamp", "Marsh", "Fen"), "Keep to the dry paths between the pools."),
    "desert": Theme(desert, ("Dunes", "Desert", "Sands"), "Soft dunes and hard rocks."),
    "ruins": Theme(ruins, ("Ruins", "Towers", "Keep"), "Old walls to dodge round."),
}
