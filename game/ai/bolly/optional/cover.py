"""cover: which hexes are hidden from which."""

from functools import lru_cache

from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.sight import blockers
from game.rules.bolly.optional.cover import Cover
from game.rules.bolly.state import State


def hidden(state: State, one: Hex, other: Hex) -> bool:
    return Cover.name in state.setup.rules and _blocked(state.board, one, other)


@lru_cache(maxsize=16_384)
def _blocked(board: Board, one: Hex, other: Hex) -> bool:
    return bool(blockers(board, one, other))
