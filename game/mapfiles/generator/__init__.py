"""Making up a map: a theme paints one half, the other is its twin, and then it is made playable."""

from attrs import evolve

from game.hexes.areas import areas
from game.hexes.board import HIGHEST_STEP, Board
from game.hexes.coords import Hex
from game.hexes.paths import Costs, walking_distances
from game.hexes.terrain import Terrain
from game.mapfiles.generator.land import Land
from game.mapfiles.generator.themes import THEMES, Cells, Features, Theme
from game.mapfiles.generator.wild_themes import WILD_THEMES

ALL_THEMES = THEMES | WILD_THEMES
USUAL_SIZE = (15, 11)
SHORTEST_SIDE = 3
# Columns from the middle to a start, so that the fight begins in the second round or so.
_FROM_MIDDLE = 4
# A way is cut through a wall or over a gorge rather than go this many hexes round.
_LONG_WAY_ROUND = 5
_NAMES = ("Rusty", "Windy", "Lost", "Broken", "Quiet", "Thunder", "Copper", "Misty", "Crooked", "Old", "Iron")


def generate(columns: int, rows: int, seed: int, theme: str | None = None) -> Board:
    """Every hex with footing can be walked to from every other, whether or not features act.

    With no theme, the seed picks one that has no features.
    """
    land = Land(columns, rows, seed)
    theme = theme or land.rng("theme").pick(list(THEMES))
    kind = ALL_THEMES[theme]
    ground = kind.paint(land)
    start = _start(land, ground)
    for at in filter(ground.__contains__, (start, *start.neighbours())):
        ground[at] = Terrain.OPEN, ground[at][1]
    ground |= {land.twin(at): cell for at, cell in ground.items()}
    _wear_down_cliffs(ground)
    flat = Board.flat(columns, rows, (start, land.twin(start)))
    board = evolve(
        flat,
        terrain=tuple(ground[at][0] for at in flat.hexes()),
        levels=tuple(ground[at][1] for at in flat.hexes()),
        name=f"{land.rng('name').pick(_NAMES)} {land.rng('place').pick(kind.places)}",
        notes=f"{kind.notes} Theme {theme}, seed {seed}.",
    )
    board = _cut_ways(land, board, [board.starts[1]], _LONG_WAY_ROUND)
    # Here a long way round is better than a hole in every wall.
    return _with_features(land, _cut_ways(land, board, [area[0] for area in areas(board)], 50), kind)


def _with_features(land: Land, board: Board, theme: Theme) -> Board:
    """Each has its twin. None is on or beside a start, or closes a way."""
    if not theme.features:
        return board
    kept_clear = {at for start in board.starts for at in start.within(1)} | set(board.starts)
    ground = {at: (board.terrain_at(at), board.level_at(at)) for at in land.half if at not in kept_clear}
    free = set(filter(board.has_footing, board.hexes()))
    features: Features = {}
    for at, feature in theme.features(land, ground).items():
        pair = {at, land.twin(at)}
        if feature.blocks:
            if land.twin(at) in at.neighbours() or not _can_be_walked_round(at, free):
                continue
            free -= pair
        features |= dict.fromkeys(pair, feature)
    return board.with_features(features)


def _can_be_walked_round(at: Hex, free: set[Hex]) -> bool:
    """Whether its free neighbours are all in one unbroken arc."""
    ring = [near in free for near in at.neighbours()]
    return sum(is_free and not ring[side - 1] for side, is_free in enumerate(ring)) <= 1


def _start(land: Land, ground: Cells) -> Hex:
    """The clearest spot near the usual one."""
    column, row = max(1, land.columns // 2 + 1 - _FROM_MIDDLE), (land.rows + 1) // 2

    def clutter(at: Hex) -> int:
        around = (ground.get(near) for near in (at, *at.neighbours()))
        return abs(at.row - row) + sum(cell != (Terrain.OPEN, ground[at][1]) for cell in around)

    return min((Hex(column, line) for line in range(row - 2, row + 3) if 1 <= line <= land.rows), key=clutter)


def _wear_down_cliffs(ground: Cells) -> None:
    steep = [at for at, (_, level) in ground.items() if level > HIGHEST_STEP]
    for _ in range(max(level for _, level in ground.values())):
        for at in steep:
            lowest = min(ground[near][1] for near in at.neighbours() if near in ground)
            ground[at] = ground[at][0], min(ground[at][1], lowest + HIGHEST_STEP)


def _cut_ways(land: Land, board: Board, ends: list[Hex], price: int) -> Board:
    """Opens the cheapest way from each end to the first start, and its twin. A blocked hex has this price."""
    # On a copy, any terrain with footing can stand in for the blocked hexes and carry their price.
    blocked = tuple(Terrain.OPEN if kind.ground.footing else Terrain.MUD for kind in board.terrain)
    ways = walking_distances(
        evolve(board, terrain=blocked), board.starts[:1], Costs(terrain=((Terrain.MUD, price),))
    )
    terrain, walked = list(board.terrain), {board.starts[0]}
    for at in ends:
        while at not in walked:
            walked.add(at)
            if not board.has_footing(at):
                terrain[board.index(at)] = terrain[board.index(land.twin(at))] = Terrain.OPEN
            at = at.ahead(ways.ways_from(at)[0])
    return evolve(board, terrain=tuple(terrain))
