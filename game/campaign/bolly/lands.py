"""The lands. Each is one of the map generator's themes, with its own critters and boss."""

from collections.abc import Mapping
from typing import NamedTuple

from game.hexes.terrain import Terrain


class Land(NamedTuple):
    name: str
    # Small fry, and the rest.
    common: tuple[str, ...]
    tough: tuple[str, ...]
    boss: str
    # Hexes of each terrain that are added to the theme's own, for pushes, parts and the boss's trick.
    patches: Mapping[Terrain, int]
    lava: bool = False


LANDS = {
    "village": Land(
        "The Green Woods",
        ("nipper", "nipper", "gluer"),
        ("ram", "mole", "spinner"),
        "thunderhorn",
        {Terrain.WALL: 4, Terrain.MUD: 4, Terrain.GORGE: 1},
    ),
    "icefield": Land(
        "The Ice Field",
        ("nipper", "nipper", "popper"),
        ("zapper", "magnet", "ram"),
        "beam-queen",
        {Terrain.WATER: 5, Terrain.WALL: 1},
    ),
    "volcano": Land(
        "The Volcano",
        ("nipper", "popper", "gluer"),
        ("lobber", "mole", "zapper"),
        "magma-toad",
        {Terrain.WATER: 6, Terrain.SAND: 2},
        lava=True,
    ),
    "scrapyard": Land(
        "The Scrapyard",
        ("nipper", "nipper", "popper", "mender"),
        ("shieldback", "magnet", "spinner"),
        "iron-crab",
        {Terrain.WATER: 4, Terrain.MUD: 2, Terrain.GORGE: 1},
    ),
}


def land_name(theme: str) -> str:
    return LANDS[theme].name if theme in LANDS else theme.capitalize()
