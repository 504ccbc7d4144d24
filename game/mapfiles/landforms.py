"""The words for ground. Every reader that goes by words takes them from here."""

import difflib
from collections.abc import Collection
from typing import NamedTuple

from game.bad_input import either
from game.hexes.features import Feature
from game.hexes.terrain import Terrain


class Landform(NamedTuple):
    """What a word or a tile stands for: a hill is open ground at level 1."""

    terrain: Terrain
    level: int = 0
    feature: Feature | None = None


# A ground, its sure words, and its loose ones. Of several words, the one in the highest row wins.
# A loose word counts only where it was written as a ground: a picture called `rock.png` may be a pebble.
_NAMED = (
    (Landform(Terrain.OPEN), "bridge road", "path street track trail"),
    (
        Landform(Terrain.WALL),
        "wall building house tower castle impassable",
        "rock rocky stone boulder cliff brick fence hedge",
    ),
    (Landform(Terrain.GORGE), "gorge chasm canyon pit lava", "hole ravine crater ditch trench"),
    (Landform(Terrain.WATER), "water ocean sea lake river", "pond pool stream puddle moat lagoon waterfall"),
    (Landform(Terrain.MUD), "mud swamp marsh bog", "muddy slime"),
    (Landform(Terrain.SAND), "sand desert dune beach", "sandy quicksand"),
    (Landform(Terrain.OPEN, 2), "mountain volcano", "peak"),
    (Landform(Terrain.OPEN, 1), "hill", ""),
    (
        Landform(Terrain.OPEN),
        "open grass plain land dirt forest snow ice",
        "grassy grassland field meadow ground floor earth soil empty island flower bush tree wood jungle "
        "snowy icy barrel crate",
    ),
)
_ROADS = 0
# A terrain that has no row goes by its own name.
_TABLE = _NAMED + tuple(
    (Landform(terrain), terrain.value, "")
    for terrain in Terrain
    if all(row[0].terrain != terrain for row in _NAMED)
)
# The words above that name a feature. In a typed map they say nothing of the ground beneath.
_FEATURE_WORDS = {
    Feature.LAVA: "lava",
    Feature.ICE: "ice icy",
    Feature.TREES: "tree forest wood jungle bush",
    Feature.HOUSE: "house",
    Feature.BARREL: "barrel",
    Feature.CRATE: "crate",
    Feature.BRIDGE: "bridge",
}
# Another program's houses are walls and its bridges are open ground, so only these are brought in.
_IMPORTED = (Feature.LAVA, Feature.ICE, Feature.TREES)


def _forms(word: str) -> tuple[str, ...]:
    return (word, f"{word}s", f"{word}es") if word.endswith(("s", "sh", "ch", "o")) else (word, f"{word}s")


WORDS = tuple(word for _, sure, loose in _TABLE for word in f"{sure} {loose}".split())
_SURE_ROWS, _LOOSE_ROWS = (
    {form: row for row, words in enumerate(column) for word in words.split() for form in _forms(word)}
    for column in ([sure for _, sure, _ in _TABLE], [loose for _, _, loose in _TABLE])
)
TYPED_FEATURES = {
    form: feature
    for feature, words in _FEATURE_WORDS.items()
    for word in words.split()
    for form in _forms(word)
}
TYPED_GROUNDS = {
    word: _TABLE[row][0] for word, row in (_LOOSE_ROWS | _SURE_ROWS).items() if word not in TYPED_FEATURES
}


def sure_ground(words: Collection[str]) -> Landform | None:
    """From lower-case words that may be about anything."""
    return _highest(words, _SURE_ROWS)


def stated_ground(words: set[str]) -> Landform | None:
    """From lower-case words that were written to name a ground."""
    return sure_ground(words) or _highest(words, _LOOSE_ROWS)


def _highest(words: Collection[str], rows: dict[str, int]) -> Landform | None:
    row = min((rows[word] for word in words if word in rows), default=None)
    if row is None:
        return None
    ground = _TABLE[row][0]
    # An icy road or a wooden wall is only a road or a wall.
    if row == _ROADS or ground.terrain is Terrain.WALL:
        return ground
    named = set(map(TYPED_FEATURES.get, words))
    return ground._replace(feature=next((each for each in _IMPORTED if each in named), None))


def nearest_word(typed: str, cutoff: float = 0.6) -> str | None:
    """The word that was probably meant. The terrains' own names come first."""
    for words, least in ((list(map(str, Terrain)), max(cutoff, 0.75)), (list(WORDS), cutoff)):
        if close := difflib.get_close_matches(typed.lower()[:60], words, n=1, cutoff=least):
            return close[0]
    return None


def word_advice(typed: str) -> str:
    """The cure for a word that is no ground."""
    guess = f'Did you mean "{nearest}"? ' if (nearest := nearest_word(typed)) else ""
    return f"{guess}Try a word like {either(Terrain)}."
