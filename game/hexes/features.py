"""The table of features. Each lies on top of a terrain, and is only scenery unless a rule wakes it."""

from enum import StrEnum
from typing import Self

from game.hexes.terrain import Terrain

# The optional rule under which a map's features act.
WILD = "wild"


class Feature(StrEnum):
    """While it acts, feet take its hex for `underfoot`.

    `sign` is its character in typed maps. None is a letter, which would make hexes of misspelt words, or
    begins a spreadsheet's formula.
    """

    TREES = "trees", "&"
    ICE = "ice", "*"
    LAVA = "lava", "!"
    HOUSE = "house", "^", Terrain.WALL
    BARREL = "barrel", "%", Terrain.WALL
    CRATE = "crate", "$"
    BRIDGE = "bridge", "_", Terrain.OPEN

    sign: str
    underfoot: Terrain | None

    def __new__(cls, name: str, sign: str = "", underfoot: Terrain | None = None) -> Self:
        feature = str.__new__(cls, name)
        feature._value_, feature.sign, feature.underfoot = name, sign, underfoot
        return feature

    @property
    def blocks(self) -> bool:
        return self.underfoot is Terrain.WALL
