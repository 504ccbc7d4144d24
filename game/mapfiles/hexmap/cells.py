"""One cell of a typed map: a terrain, a feature, a level and a start, each optional."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from game.bad_input import safe_line
from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.mapfiles.landforms import TYPED_FEATURES, TYPED_GROUNDS, Landform, nearest_word
from game.mapfiles.loaded import HIGHEST_LEVEL

SIGNS = {terrain: terrain.ground.symbol for terrain in Terrain}
KEY = {str(name): sign for name, sign in (*SIGNS.items(), *((each, each.sign) for each in Feature))}
KEY_IN_WORDS = ", ".join(f"{name} ({sign})" for name, sign in KEY.items())
STARTS = "ABCDEFGHI"


def _any_of(names: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(names, key=len, reverse=True)))


_FEATURES = {feature.sign: feature for feature in Feature} | TYPED_FEATURES
_GROUNDS = {sign: Landform(kind) for kind, sign in SIGNS.items()} | TYPED_GROUNDS
_GROUND, _FEATURE = _any_of(_GROUNDS), _any_of(_FEATURES)
_GROUND_AND_FEATURE = rf"({_GROUND})(?:[-+]?({_FEATURE}))?|({_FEATURE})(?:[-+]?({_GROUND}))?"
# A spreadsheet may write the level 2 as 2.0.
_CELL = re.compile(rf"(?:{_GROUND_AND_FEATURE})?(?:([-+]?)0*([1-9][0-9]*|0)(?:\.0+)?)?([a-i])?")
_PIECE = re.compile(rf"{_any_of([*_GROUNDS, *_FEATURES])}|[-+]?[0-9]+|.")
_CELL_PARTS = 3


class Cell(NamedTuple):
    terrain: Terrain
    level: int
    start: str
    # The ground or the feature, if it was spelt out and is alone.
    word: str
    feature: Feature | None


@lru_cache(maxsize=4096)
def parse_cell(text: str) -> Cell | None:
    """The level may be beyond the limit: `fault` says so."""
    found = _CELL.fullmatch(text.lower())
    if not found:
        return None
    name, after, before, beneath, sign, digits, start = found.groups("")
    name, on_top = name or beneath, after or before
    feature = _FEATURES.get(on_top)
    ground = _GROUNDS[name or ("water" if feature is Feature.BRIDGE else "open")]
    # Nine digits are already too many, and Python refuses to convert thousands.
    level = int(sign + digits[:9]) if digits else ground.level
    alone = "" if name and on_top else name or on_top
    return Cell(ground.terrain, level, start.upper(), alone if len(alone) > 1 else "", feature)


def is_simple(text: str) -> bool:
    """Whether it is a cell with no feature's sign, and no feature joined to a ground.

    Titles and labels are told from hexes by these alone, so `Stonebridge` and `Smash!` are titles.
    """
    return bool((cell := parse_cell(text)) and (cell.word or not cell.feature))


def start_name(side: int) -> str:
    """Sides count from 0. An imported map may have more starts than there are letters."""
    return STARTS[side] if side < len(STARTS) else str(side + 1)


def is_spelt_out(text: str) -> bool:
    return bool((cell := parse_cell(text)) and cell.word)


def is_packed(text: str) -> bool:
    """Whether each character is a cell."""
    return all(map(parse_cell, set(text)))


def fault(text: str) -> str | None:
    """What is wrong with a cell, and the cure."""
    cell, shown = parse_cell(text), safe_line(text, 30)
    if cell:
        if abs(cell.level) <= HIGHEST_LEVEL:
            return None
        return f'"{shown}" is too high or too low. Use a level from -{HIGHEST_LEVEL} to {HIGHEST_LEVEL}.'
    return f'"{shown}" is not a kind of ground. {_cure(text[:30])}'


def _cure(text: str) -> str:
    pieces = _PIECE.findall(text.lower())
    # A misspelt word is not a cell in the wrong order.
    if not (text.isalpha() and (text.islower() or text.isupper() or (text.istitle() and len(text) > 2))):
        for order in permutations(pieces) if len(pieces) <= _CELL_PARTS else ():
            if cell := parse_cell(meant := "".join(order)):
                meant = meant[:-1] + cell.start if cell.start else meant
                return f'Did you mean "{meant}"? The ground comes first, then the level, then the start.'
    if not text.isalpha() and all(map(parse_cell, pieces)):
        return "If that is more than one hex, give each its own place: put a space between them."
    word = text.strip("+-0123456789")
    if len(word) == 1 and word.isalpha():
        guesses = [name for name in KEY if name.startswith(word.lower())]
        starts = "A start is a letter from A to I. "
    else:
        guesses, starts = [*filter(None, [nearest_word(word)])], ""
    guess = 'Did you mean "' + '" or "'.join(guesses) + '"? ' if guesses else ""
    return f"{guess}{starts}Use a word or its sign: {KEY_IN_WORDS}."
