"""The kinds of landscape that have features. Each paints its ground, then says what it would like on top."""

from game.hexes.coords import Hex
from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.mapfiles.generator.land import Land
from game.mapfiles.generator.themes import GORGE, MUD, OPEN, SAND, WALL, WATER, Cells, Features, Theme


def _scatter(land: Land, feature: Feature, hexes_each: int, places: list[Hex]) -> Features:
    """One for every `hexes_each` hexes of the map, and at least one, with no two side by side."""
    wanted = max(1, len(land.half) // hexes_each)
    chosen: Features = {}
    for at in land.rng(feature.value).shuffled(places):
        if len(chosen) < wanted and not any(near in chosen for near in at.neighbours()):
            chosen[at] = feature
    return chosen


def _clear(ground: Cells, taken: Features) -> list[Hex]:
    return [at for at, (terrain, _) in ground.items() if terrain is OPEN and at not in taken]


def village(land: Land) -> Cells:
    stream, knolls = land.course("stream", 17), land.field("knolls", 4)
    return {at: (WATER, 0) if stream[at] < 0.5 else (OPEN, int(knolls[at] > 0.88)) for at in land.half}


def village_features(land: Land, ground: Cells) -> Features:
    """Woods, houses in the clearings, and bridges over the stream."""
    woods, first_bridge = land.field("woods", 2.6), land.rng("bridges").below(4)
    features = {at: Feature.TREES for at in _clear(ground, {}) if woods[at] > 0.75}
    features |= {at: Feature.BRIDGE for at in ground if ground[at][0] is WATER and at.row % 4 == first_bridge}
    features |= _scatter(land, Feature.HOUSE, 15, _clear(ground, features))
    return features | _scatter(land, Feature.CRATE, 70, _clear(ground, features))


def icefield(land: Land) -> Cells:
    frost, cracks = land.field("frost", 3.2), land.field("cracks", 1.6)

    def ground(at: Hex) -> tuple[Terrain, int]:
        if frost[at] > 0.55 and cracks[at] > 0.82:
            return GORGE, 0
        return WALL if cracks[at] < 0.04 else OPEN, int(frost[at] < 0.1)

    return {at: ground(at) for at in land.half}


def icefield_features(land: Land, ground: Cells) -> Features:
    """Sheets of ice round the cracks, and a few firs."""
    frost = land.field("frost", 3.2)
    features = {at: Feature.ICE for at in _clear(ground, {}) if frost[at] > 0.55}
    features |= _scatter(land, Feature.TREES, 22, _clear(ground, features))
    return features | _scatter(land, Feature.CRATE, 70, _clear(ground, features))


def volcano(land: Land) -> Cells:
    def ground(height: float) -> tuple[Terrain, int]:
        if height > 0.96:
            return GORGE, 1
        return WALL if height < 0.04 else SAND if height < 0.1 else OPEN, int(height > 0.76)

    return {at: ground(height) for at, height in land.field("cones", 4).items()}


def volcano_features(land: Land, ground: Cells) -> Features:
    """Lava round the craters, and in thin flows between them."""
    cones, flows = land.field("cones", 4), land.field("flows", 4.5)
    features = {at: Feature.LAVA for at in _clear(ground, {}) if cones[at] > 0.88 or 0.43 < flows[at] < 0.57}
    features |= _scatter(land, Feature.BARREL, 45, _clear(ground, features))
    return features | _scatter(land, Feature.CRATE, 70, _clear(ground, features))


def scrapyard(land: Land) -> Cells:
    heaps, oil = land.field("heaps", 2), land.field("oil", 2.6)

    def ground(at: Hex) -> tuple[Terrain, int]:
        if heaps[at] > 0.8:
            return (WALL, 0) if heaps[at] > 0.9 else (OPEN, 1)
        return GORGE if heaps[at] < 0.04 else MUD if oil[at] > 0.9 else OPEN, 0

    return {at: ground(at) for at in land.half}


def scrapyard_features(land: Land, ground: Cells) -> Features:
    """Barrels, some with a second beside them to go off in a chain, and crates."""
    features = _scatter(land, Feature.BARREL, 15, _clear(ground, {}))
    clear, rng = set(_clear(ground, features)), land.rng("chains")
    for at in list(features)[::3]:
        if beside := [near for near in at.neighbours() if near in clear]:
            features[rng.pick(beside)] = Feature.BARREL
    return features | _scatter(land, Feature.CRATE, 35, _clear(ground, features))


WILD_THEMES = {
    "village": Theme(
        village, ("Village", "Woods", "Hollow"), "Hide in the trees, and mind the houses.", village_features
    ),
    "icefield": Theme(
        icefield, ("Ice", "Glacier", "Tundra"), "Ice slides you on. Mind the cracks!", icefield_features
    ),
    "volcano": Theme(
        volcano, ("Volcano", "Crater", "Cinders"), "Cross the lava, but don't stop on it.", volcano_features
    ),
    "scrapyard": Theme(
        scrapyard, ("Scrapyard", "Yard", "Dump"), "One barrel sets off the next.", scrapyard_features
    ),
}
