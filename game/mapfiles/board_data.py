"""A board as plain data, for scripts."""

from typing import Any

from game.hexes.board import Board


def board_as_data(board: Board) -> dict[str, Any]:
    """The grids are row by row."""
    rows = [slice(first, first + board.columns) for first in range(0, len(board.terrain), board.columns)]
    features = list(map(board.feature_at, board.hexes()))
    return {
        "name": board.name,
        "columns": board.columns,
        "rows": board.rows,
        "starts": board.starts,
        "terrain": [board.terrain[row] for row in rows],
        "levels": [board.levels[row] for row in rows],
        "features": [features[row] for row in rows],
    }
