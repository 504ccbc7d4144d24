"""Laying the layers on one another to make the board."""

import numpy as np

from game.bad_input import BadInput
from game.hexes.board import Board
from game.hexes.terrain import Terrain
from game.mapfiles.landforms import Landform
from game.mapfiles.loaded import HIGHEST_LEVEL, board_of
from game.mapfiles.tiled.fields import GID_BITS
from game.mapfiles.tiled.frame import Frame
from game.mapfiles.tiled.layers import Patch

MOST_LISTED = 100
# Above every gid: it stands for any tile that has no name.
_NAMELESS = GID_BITS + 1


def paint(
    frame: Frame, patches: list[Patch], names: dict[int, Landform], name: str
) -> tuple[Board, list[int]]:
    """Also gives the nameless gids, or enough of them to show that there are more than can be listed."""
    grounds = names | {0: Landform(Terrain.WALL), _NAMELESS: Landform(Terrain.OPEN)}
    known = np.array(sorted(grounds), np.uint32)
    topmost = np.zeros((frame.rows, frame.columns), np.uint32)
    nameless: set[int] = set()
    for x, y, gids in map(frame.placed, patches):
        under = topmost[y : y + gids.shape[0], x : x + gids.shape[1]]
        unknown = known[known.searchsorted(gids)] != gids
        under[unknown & (under == 0)] = _NAMELESS
        np.copyto(under, gids, where=~unknown & (gids != 0))
        if len(nameless) <= MOST_LISTED:
            nameless.update(gids[unknown].tolist())
    shown = topmost.ravel().tolist()
    for gid in sorted(set(shown)):
        if abs(grounds[gid].level) > HIGHEST_LEVEL:
            raise BadInput(
                f"the level of tile {gid}, {grounds[gid].level}, is too far from 0. "
                f"Use -{HIGHEST_LEVEL} to {HIGHEST_LEVEL}."
            )
    return board_of([grounds[gid] for gid in shown], frame.columns, name), sorted(nameless)
