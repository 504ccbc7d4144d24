"""The table of terrains. Rules, players, map readers and screens ask it what a hex does."""

from enum import StrEnum
from typing import NamedTuple, Self


class Ground(NamedTuple):
    """What a kind of ground does. Whatever is left out is as on open ground."""

    # Its character in typed maps, saves and plain pictures. The letters a to i are starts.
    symbol: str = "."
    # Whether a unit can stand on it.
    footing: bool = True
    # Whether it blocks attacks under the optional rule `cover`.
    blocks_sight: bool = False
    # Whether one hex of it can be leapt.
    leapable: bool = False
    # The least d6 face that walks in unslowed, or 0 for no roll, and the move points that a lower one loses.
    enter_needs: int = 0
    enter_loses: int = 0
    # The least d6 face that walks out, or 0 for no roll. A lower one is stuck for the turn.
    leave_needs: int = 0


_OPEN = Ground()


class Terrain(StrEnum):
    OPEN = "open", _OPEN
    WATER = "water", Ground("~", enter_needs=3, enter_loses=2)
    MUD = "mud", Ground("m", leave_needs=4)
    SAND = "sand", Ground("s", leave_needs=4)
    GORGE = "gorge", Ground("x", footing=False, leapable=True)
    WALL = "wall", Ground("#", footing=False, blocks_sight=True)

    ground: Ground

    def __new__(cls, name: str, ground: Ground = _OPEN) -> Self:
        terrain = str.__new__(cls, name)
        terrain._value_, terrain.ground = name, ground
        return terrain
