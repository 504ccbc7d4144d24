"""A map as the game holds it: a terrain and a level for each hex."""

from collections.abc import Container, Iterator, Mapping
from functools import cached_property

from attrs import evolve, field, frozen

from game.hexes.coords import Hex
from game.hexes.features import WILD, Feature
from game.hexes.terrain import Ground, Terrain

BEYOND_THE_EDGE = Terrain.WALL
NO_FOOTING = tuple(terrain for terrain in Terrain if not terrain.ground.footing)
HIGHEST_STEP = 1


@frozen(cache_hash=True)
class Board:
    """`terrain` and `levels` run row by row. `starts` holds only those that the map states."""

    columns: int
    rows: int
    terrain: tuple[Terrain, ...] = field(repr=False)
    levels: tuple[int, ...] = field(repr=False)
    starts: tuple[Hex, ...] = ()
    name: str = ""
    author: str = ""
    notes: str = ""
    # In the order of their hexes.
    features: tuple[tuple[Hex, Feature], ...] = field(default=(), repr=False)

    @classmethod
    def flat(cls, columns: int, rows: int, starts: tuple[Hex, ...] = (), name: str = "") -> "Board":
        return cls(columns, rows, (Terrain.OPEN,) * (columns * rows), (0,) * (columns * rows), starts, name)

    def __contains__(self, at: Hex) -> bool:
        return 0 < at.column <= self.columns and 0 < at.row <= self.rows

    def hexes(self) -> Iterator[Hex]:
        return (Hex(column, row) for row in range(1, self.rows + 1) for column in range(1, self.columns + 1))

    def index(self, at: Hex) -> int:
        return (at.row - 1) * self.columns + at.column - 1

    def hex_at(self, index: int) -> Hex:
        row, column = divmod(index, self.columns)
        return Hex(column + 1, row + 1)

    @property
    def middle(self) -> Hex:
        return Hex((self.columns + 1) // 2, (self.rows + 1) // 2)

    def terrain_at(self, at: Hex) -> Terrain:
        return self.terrain[self.index(at)] if at in self else BEYOND_THE_EDGE

    @cached_property
    def feature_map(self) -> Mapping[Hex, Feature]:
        return dict(self.features)

    def feature_at(self, at: Hex) -> Feature | None:
        return self.feature_map.get(at) if self.features else None

    def with_features(self, changes: Mapping[Hex, Feature | None]) -> "Board":
        features = {**self.feature_map, **changes}
        return evolve(self, features=tuple(sorted((at, kind) for at, kind in features.items() if kind)))

    def with_terrain(self, changes: Mapping[Hex, Terrain]) -> "Board":
        terrain = list(self.terrain)
        for at, kind in changes.items():
            terrain[self.index(at)] = kind
        return evolve(self, terrain=tuple(terrain))

    @cached_property
    def underfoot(self) -> "Board":
        """As feet find it while its features act: a house is a wall, and a bridge is open ground."""
        changes = {at: kind.underfoot for at, kind in self.features if kind.underfoot}
        return self.with_terrain(changes) if changes else self

    def underfoot_with(self, rules: Container[str]) -> "Board":
        """As feet find it under these optional rules."""
        return self.underfoot if WILD in rules else self

    @cached_property
    def houses(self) -> int:
        return sum(kind is Feature.HOUSE for _, kind in self.features)

    def ground_at(self, at: Hex) -> Ground:
        """What the hex does to whoever stands on it, crosses it or aims past it."""
        return (self.terrain[self.index(at)] if at in self else BEYOND_THE_EDGE).ground

    def level_at(self, at: Hex) -> int:
        return self.levels[self.index(at)] if at in self else 0

    def has_footing(self, at: Hex) -> bool:
        return at in self and self.terrain[self.index(at)].ground.footing

    def climb(self, start: Hex, end: Hex) -> int | None:
        """The levels gained or lost going from one hex to the other, or None if feet can't manage it."""
        if not self.has_footing(end):
            return None
        levels = abs(self.levels[self.index(end)] - self.levels[self.index(start)])
        return levels if levels <= HIGHEST_STEP else None
