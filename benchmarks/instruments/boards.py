"""The maps that figures are taken on."""

from game.engine.rng import Rng
from game.hexes.board import Board
from game.hexes.terrain import Terrain
from game.storage.maps import DEFAULT_MAP, known_maps, load_map


def open_ground() -> Board:
    return load_map(DEFAULT_MAP).board


def shipped_boards(wild: bool = False) -> dict[str, Board]:
    """Those that need the wild rules are left out, unless asked for."""
    loaded = {entry.name: load_map(entry.name) for entry in known_maps() if entry.built_in}
    return {name: each.board for name, each in loaded.items() if wild or not each.wants_wild}


def wilderness(size: int, seed: int) -> Board:
    """Every terrain, scattered over a third of the map."""
    rng, kinds = Rng(seed, "wilderness"), [*Terrain, *[Terrain.OPEN] * 9]
    terrain = tuple(rng.pick(kinds) for _ in range(size * size))
    return Board(size, size, terrain, tuple(rng.pick((0, 0, 0, 1)) for _ in terrain))
