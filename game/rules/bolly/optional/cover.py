"""cover: a wall, or a hex higher than both ends, on the line between two hexes blocks an attack."""

from game.hexes.coords import Hex
from game.hexes.sight import blockers, has_wall
from game.rules.bolly.cards import Attack
from game.rules.bolly.odds import Odds, Refusal
from game.rules.bolly.optional.base import OptionalRule
from game.rules.bolly.state import State, Stride


class Cover(OptionalRule):
    name = "cover"

    def aim(self, state: State, attack: Attack, stride: Stride, target: Hex, odds: Odds) -> Odds | Refusal:
        board = state.board
        if not (found := blockers(board, stride.at, target)):
            return odds
        return Refusal.WALL_IN_THE_WAY if has_wall(board, found) else Refusal.HILL_IN_THE_WAY
