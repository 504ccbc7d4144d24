"""cover: a wall, or a hex higher than both ends, on the line between two hexes blocks an attack."""

from game.hexes.board import Board, Terrain
from game.hexes.coords import Hex
from game.hexes.lines import between
from game.rules.bolly.cards import Attack
from game.rules.bolly.odds import Odds, Snag
from game.rules.bolly.state import State, Stride
from game.rules.bolly.switches.switch import Switch


def blockers(board: Board, start: Hex, end: Hex) -> tuple[Hex, ...]:
    """The first thing in the way: one hex, or the two either side of an edge. Empty if the way is clear."""
    top = max(board.level_at(start), board.level_at(end))
    for hexes in between(start, end):
        if all(board.terrain_at(at) is Terrain.WALL or board.level_at(at) > top for at in hexes):
            return hexes
    return ()


class Cover(Switch):
    name = "cover"

    def aim(self, state: State, attack: Attack, stride: Stride, target: Hex, odds: Odds) -> Odds | Snag:
        board = state.board
        if not (found := blockers(board, stride.at, target)):
            return odds
        walled = any(at in board and board.terrain_at(at) is Terrain.WALL for at in found)
        return Snag.WALL_IN_THE_WAY if walled else Snag.HILL_IN_THE_WAY
