"""The d6 rolls that water, mud and sand ask of anything that walks."""

from typing import NamedTuple

from game.hexes.board import Board, Terrain
from game.hexes.coords import Hex

WATER_NEEDS = 3
WATER_LOSES = 2
STICKY = (Terrain.MUD, Terrain.SAND)
STICKY_NEEDS = 4


class Risk(NamedTuple):
    """A terrain roll on the way: on entering water, or to leave mud or sand."""

    at: Hex
    terrain: Terrain
    needs: int


def risks_between(board: Board, start: Hex, end: Hex) -> tuple[Risk, ...]:
    """Of one step or leap, in the order that they are rolled."""
    risks: tuple[Risk, ...] = ()
    if (leaving := board.terrain_at(start)) in STICKY:
        risks += (Risk(start, leaving, STICKY_NEEDS),)
    if board.terrain_at(end) is Terrain.WATER:
        risks += (Risk(end, Terrain.WATER, WATER_NEEDS),)
    return risks
