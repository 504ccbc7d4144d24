"""The lands. Each is one of the map generator's themes, with its own critters and boss."""

from collections.abc import Mapping
from typing import NamedTuple

from game.hexes.terrain import Terrain
from game.mapfiles.generator.themes import GORGE, MUD, WALL, WATER


class Land(NamedTuple):
    name: str
    # Small fry, and the rest.
    common: tuple[str, ...]
    tough: tuple[str, ...]
    boss: str
    # Hexes of each terrain that are added to the theme's own, for pushes, parts and the boss's trick.
    patches: Mapping[Terrain, int]


LANDS = {
    "village": Land(
        "The Green Woods",
        ("nipper", "nipper", "gluer"),
        ("ram", "mole", "spinner"),
        "thunderhorn",
        {WALL: 3, MUD: 1, GORGE: 1},
    ),
    "icefield": Land("The Ice Field", ("nipper",), ("zapper", "magnet", "ram"), "beam-queen", {WATER: 6}),
    "volcano": Land(
        "The Volcano",
        ("nipper", "nipper", "gluer"),
        ("lobber", "mole", "popper"),
        "magma-toad",
        {WATER: 6},
    ),
    "scrapyard": Land(
        "The Scrapyard",
        ("nipper", "nipper", "mender"),
        ("shieldback", "magnet", "popper"),
        "iron-crab",
        {WATER: 6, GORGE: 1},
    ),
}


def land_name(theme: str) -> str:
    return LANDS[theme].name if theme in LANDS else theme.capitalize()
