"""How close the nearest enemies are, for the stalemate rule."""

from itertools import combinations

from game.engine.teams import camps
from game.hexes.paths import NO_WAY, walking_distances
from game.hexes.walking import has_direct_walk
from game.rules.bolly.state import State, Unit

# The revision of the rulings from which walks count.
WALKS_COUNT = 2


def _enemy_pairs(state: State) -> list[tuple[Unit, Unit]]:
    return [(a, b) for a, b in combinations(state.active(), 2) if state.setup.enemies(a.side, b.side)]


def nearest_enemies(state: State) -> int | None:
    """The least distance between two enemies, or None if no enemies are left."""
    return min((a.at.distance(b.at) for a, b in _enemy_pairs(state)), default=None)


def shortest_walk(state: State) -> int | None:
    """The fewest steps between two enemies, ignoring units. None with no walk, or if walks don't count."""
    pairs = _enemy_pairs(state)
    if not pairs or state.setup.revision < WALKS_COUNT:
        return None
    # A damaged save's start is only checked once it has been built.
    if not all(state.board.has_footing(unit.at) for unit in state.active()):
        return None
    one, other = min(pairs, key=lambda pair: pair[0].at.distance(pair[1].at))
    # No walk beats the straight line, so this spares most rounds a search of the whole map.
    if has_direct_walk(state.board, one.at, other.at):
        return one.at.distance(other.at)
    fewest = NO_WAY
    # A walk is as long one way as the other, so the last camp needs no search of its own.
    for camp in camps(state.setup.sides)[:-1]:
        if ours := [unit.at for unit in state.active() if unit.side in camp]:
            walk = walking_distances(state.board, ours)
            fewest = min(fewest, *(walk[unit.at] for unit in state.active() if unit.side not in camp))
    return None if fewest == NO_WAY else fewest
