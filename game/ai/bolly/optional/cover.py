"""cover: which hexes are hidden from which."""

from functools import lru_cache

from game.hexes.board import Board
from game.hexes.coords import FACINGS, Hex
from game.hexes.sight import blockers
from game.rules.bolly.optional.cover import Cover
from game.rules.bolly.state import State

# How far an enemy can go to one side in a move, and turn back to shoot.
SIDESTEP = 2


def hidden(state: State, one: Hex, other: Hex) -> bool:
    return Cover.name in state.setup.rules and _blocked(state.board, one, other)


@lru_cache(maxsize=16_384)
def _blocked(board: Board, one: Hex, other: Hex) -> bool:
    return bool(blockers(board, one, other))


def screened(state: State, at: Hex, enemy: Hex) -> float:
    """The part of the hexes that an enemy may soon shoot from, from which a hex is hidden."""
    return _screened(state.board, at, enemy) if Cover.name in state.setup.rules else 0.0


@lru_cache(maxsize=16_384)
def _screened(board: Board, at: Hex, enemy: Hex) -> float:
    posts = [enemy, *(post for way in FACINGS if board.has_footing(post := enemy.ahead(way, SIDESTEP)))]
    return sum(post != at and _blocked(board, at, post) for post in posts) / len(posts)
