"""The words for ground. Every reader that goes by words takes them from here."""

import difflib
from collections.abc import Iterable
from typing import NamedTuple

from game.bad_input import either
from game.hexes.terrain import Terrain


class Landform(NamedTuple):
    """What a word or a tile stands for: a hill is open ground at level 1."""

    terrain: Terrain
    level: int = 0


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
# A terrain that has no row goes by its own name.
_TABLE = _NAMED + tuple(
    (Landform(terrain), terrain.value, "")
    for terrain in Terrain
    if all(row[0].terrain != terrain for row in _NAMED)
)
# In a typed map these stand on open ground. A map from another program means a wall and a gorge by them.
_SCENERY = ("house", "lava")


def _forms(word: str) -> tuple[str, ...]:
    return (word, f"{word}s", f"{word}es") if word.endswith(("s", "sh", "ch", "o")) else (word, f"{word}s")


WORDS = tuple(word for _, sure, loose in _TABLE for word in f"{sure} {loose}".split())
_SURE_ROWS, _LOOSE_ROWS = (
    {form: row for row, words in enumerate(column) for word in words.split() for form in _forms(word)}
    for column in ([sure for _, sure, _ in _TABLE], [loose for _, _, loose in _TABLE])
)
TYPED_GROUNDS = {word: _TABLE[row][0] for word, row in (_LOOSE_ROWS | _SURE_ROWS).items()} | {
    form: Landform(Terrain.OPEN) for word in _SCENERY for form in _forms(word)
}


def sure_ground(words: Iterable[str]) -> Landform | None:
    """From lower-case words that may be about anything."""
    return _highest(words, _SURE_ROWS)


def stated_ground(words: set[str]) -> Landform | None:
    """From lower-case words that were written to name a ground."""
    return sure_ground(words) or _highest(words, _LOOSE_ROWS)


def _highest(words: Iterable[str], rows: dict[str, int]) -> Landform | None:
    row = min((rows[word] for word in words if word in rows), default=None)
    return None if row is None else _TABLE[row][0]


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
