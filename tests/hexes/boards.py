"""Boards for tests: described in words, or made up by Hypothesis."""

from hypothesis import strategies as st

from game.engine.rng import Rng
from game.hexes.board import Board
from game.hexes.coords import parse_hex
from game.hexes.features import Feature
from game.hexes.terrain import Terrain


@st.composite
def boards(draw):
    """Up to 8x8, with at least one open hex."""
    columns, rows, rng = draw(st.integers(1, 8)), draw(st.integers(1, 8)), Rng(draw(st.integers(0, 9999)))
    terrain = [
        Terrain.OPEN,
        *(rng.pick([Terrain.OPEN] * 3 + list(Terrain)) for _ in range(columns * rows - 1)),
    ]
    levels = tuple(rng.pick((0, 0, 0, 0, 1, 1, 2, -1)) for _ in terrain)
    return Board(columns, rows, tuple(rng.shuffled(terrain)), levels)


def board_with(ground="", columns=11, rows=11, starts=""):
    """`ground` is like `F7 water, E6 mud 1, E5 -1, D4 house`; the rest is flat and open."""
    flat = Board.flat(columns, rows)
    terrain, levels = list(flat.terrain), list(flat.levels)
    features = {}
    for name, *words in (part.split() for part in ground.split(",") if part):
        index = flat.index(parse_hex(name))
        for word in words:
            if word in list(Feature):
                features[parse_hex(name)] = Feature(word)
            elif word.isalpha():
                terrain[index] = Terrain(word)
            else:
                levels[index] = int(word)
    board = Board(columns, rows, tuple(terrain), tuple(levels), tuple(map(parse_hex, starts.split())))
    return board.with_features(features)
