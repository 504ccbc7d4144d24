"""A generated map, reshaped for its land and its aim, with the places where everyone starts."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from attrs import evolve

from game.campaign.bolly.lands import LANDS
from game.engine.aim import AimKind
from game.engine.rng import Rng
from game.hexes.areas import areas
from game.hexes.board import HIGHEST_STEP, Board
from game.hexes.coords import Hex
from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.mapfiles.generator import generate

# Small, so that the fight is on from the first round.
COLUMNS, ROWS = 9, 7
HOUSES = 5
MIDDLE = Hex(5, 4)
# On bare ground, the first boss has only what its weak spot needs.
FIRST_BOSS_PATCHES = {Terrain.WALL: 5}


class Layout(NamedTuple):
    """The crew starts near `ours`. `spot` is for a friend to guard, or a mecha for `thief` to steal."""

    board: Board
    ours: Hex
    flags: tuple[Hex, ...] = ()
    spot: Hex | None = None
    thief: Hex | None = None


@lru_cache(maxsize=64)
def ground_for(aim: AimKind, theme: str, seed: int, bare: bool) -> Layout:
    """Every hex with footing can be walked to, but for the rock that a friend is stranded on."""
    tries = (_Plot(theme, Rng(seed, "shape", number), bare).laid_out(aim) for number in count())
    return next(
        ground for ground in tries if len(areas(ground.board.underfoot)) == 1 + (aim is AimKind.GUARD)
    )


def is_clear(board: Board, at: Hex) -> bool:
    return board.terrain_at(at) is Terrain.OPEN and not board.feature_at(at)


class _Plot:
    """A board being changed. What is painted stays as it is from then on."""

    def __init__(self, theme: str, rng: Rng, bare: bool) -> None:
        self._land, self._rng, self._painted = LANDS.get(theme), rng, set[Hex]()
        board = generate(COLUMNS, ROWS, rng.below(1_000_000), theme)
        board = evolve(Board.flat(COLUMNS, ROWS), name=board.name) if bare else board
        self._bare = bare
        gone = {at: None for at, feature in board.features if feature in (Feature.HOUSE, Feature.CRATE)}
        self._board = evolve(board.with_features(gone), starts=(), notes="")

    def _paint(
        self,
        hexes: Iterable[Hex],
        terrain: Terrain = Terrain.OPEN,
        level: int = 0,
        feature: Feature | None = None,
    ) -> None:
        board, levels = self._board, list(self._board.levels)
        hexes = [at for at in hexes if at in board and at not in self._painted]
        for at in hexes:
            levels[board.index(at)] = level
        board = board.with_terrain(dict.fromkeys(hexes, terrain)).with_features(dict.fromkeys(hexes, feature))
        self._board = evolve(board, levels=tuple(levels))
        self._painted.update(hexes)

    def _pick(self, fits: Callable[[Hex], bool] = lambda at: True) -> list[Hex]:
        """The hexes that are not painted yet, in a random order, the clear ones first."""
        free = self._rng.shuffled([at for at in self._board.hexes() if at not in self._painted and fits(at)])
        return sorted(free, key=lambda at: not is_clear(self._board, at))

    def laid_out(self, aim: AimKind) -> Layout:
        layout = self._for_aim(aim)
        # Nothing hems the crew in.
        self._paint((layout.ours, *layout.ours.neighbours()))
        if self._land:
            self._build_village(layout.ours, 4 if aim in (AimKind.CROSS, AimKind.BOSS) else 6)
            if not self._bare:
                crate = self._pick(lambda at: 2 < at.distance(layout.ours) < 5)[:1]
                self._paint(crate, feature=Feature.CRATE)
            patches = FIRST_BOSS_PATCHES.items() if aim is AimKind.BOSS else ()
            for terrain, hexes in patches if self._bare else self._land.patches.items():
                self._paint(self._pick(lambda at: at.distance(MIDDLE) <= 3)[:hexes], terrain)
        return layout._replace(board=self._board)

    def _build_village(self, middle: Hex, last_column: int) -> None:
        """No two houses touch, so that one blow seldom wrecks two."""
        built: list[Hex] = []
        for at in self._pick(lambda at: at.column <= last_column and at.distance(middle) <= 3):
            if len(built) < HOUSES and all(at.distance(other) > 1 for other in built):
                built.append(at)
        self._paint(built, feature=Feature.HOUSE)

    def _for_aim(self, aim: AimKind) -> Layout:
        rng, board = self._rng, self._board
        row = 3 + rng.below(3)
        if aim is AimKind.HOLD:
            top = Hex(6, row), Hex(7, row), Hex(7, row + 1)
            self._paint(top, level=1)
            return Layout(board, Hex(4, 4), top)
        if aim is AimKind.CROSS:
            bridges = [Hex(6, 1 + rng.below(3)), Hex(6, 5 + rng.below(3))]
            self._paint(
                at
                for bridge in bridges
                for at in (bridge, *bridge.neighbours())
                if at.column != 6 or at == bridge
            )
            self._paint((Hex(6, down) for down in range(1, ROWS + 1)), Terrain.GORGE)
            return Layout(board, Hex(2, 4), self._way_out(row))
        if aim is AimKind.GUARD:
            rock = Hex(4 + rng.below(2), rng.pick((2, 6)))
            self._paint([rock], level=HIGHEST_STEP + 1)
            self._paint(rock.neighbours())
            return Layout(board, Hex(2, 4), spot=rock)
        if aim is AimKind.STEAL:
            edge = rng.pick((1, ROWS))
            self._paint(path := [Hex(column, edge) for column in (1, 2, 3)])
            return Layout(board, Hex(3, 4), self._way_out(row), path[-1], path[0])
        return Layout(board, MIDDLE if aim is AimKind.AMBUSH else Hex(3, 4))

    def _way_out(self, row: int) -> tuple[Hex, ...]:
        self._paint(flags := tuple(Hex(COLUMNS, row + by) for by in (-1, 0, 1)))
        return flags
