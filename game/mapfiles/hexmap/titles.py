"""Telling a title above the grid from a first row, even one with a slip in it."""

import difflib
import re

from game.hexes.terrain import Terrain
from game.mapfiles.hexmap.cells import STARTS, is_packed, is_simple, is_spelt_out, parse_cell
from game.mapfiles.hexmap.labels import are_letters
from game.mapfiles.hexmap.lines import is_one_column, part
from game.mapfiles.landforms import nearest_word

_GROUND_CHARACTERS = {*"0123456789", *(terrain.ground.symbol for terrain in Terrain)}

_LONGEST_TITLE = 500
_WORD = re.compile("[A-Za-z]{3}")


class Below:
    """The look of the first few lines under a would-be title."""

    def __init__(self, texts: list[str]) -> None:
        rows = [part(text, "\t" in text) for text in texts]
        alone = [row[0] for row in rows if len(row) == 1]
        self.widths = {len(row) for row in rows} | {len(word) for word in alone if is_packed(word)}
        self.widths |= {len(text.split()) for text in texts if "," not in text}
        self.letters = set("".join(texts).upper())
        words = {cell for row in rows for cell in row if is_spelt_out(cell)}
        self.wordy, self.everyday = bool(words), any(map(_is_everyday, words))
        self.capitals = bool(words) and all(word[0].isupper() for word in words)
        self.packed = bool(rows) and len(alone) == len(rows) and not self.wordy
        self.one_column = len(alone) == len(rows) and is_one_column(alone)
        self.featured = any(_cells_with_features(row, self.one_column) for row in rows)


def is_title(bare: str, texts_below: list[str], named: bool) -> bool:
    """A map that is `named` already is given less benefit of the doubt."""
    cells = part(bare, "\t" in bare.strip())
    words = [cell for cell in cells if cell]
    if len("".join(words)) > _LONGEST_TITLE or are_letters(words):
        return False
    below = Below(texts_below)
    if _is_row_with_features(cells, below):
        return False
    if any(map(_is_everyday, words)) and _is_row_of_words(cells, bare, below):
        return False
    if len(words) == 1:
        return _is_title_word(words[0], bare, below, named)
    good = [word for word in words if is_simple(word) and not _is_everyday(word)]
    if "." in good or not any(sum(map(str.isalpha, word)) > 1 for word in words):
        return False
    # `Open Water` is a title over a grid of signs, and a row over a grid of words.
    signs = [word for word in good if below.wordy or not is_spelt_out(word)]
    row_like = named or good == words or (good and _in_own_cells(bare)) or 2 * len(signs) >= len(words)
    if row_like and len(cells) in below.widths:
        return False
    return 3 * len(signs) < 2 * len(words) and not (named and good == words)


def could_be_a_row(bare: str, texts_below: list[str]) -> bool:
    """Whether a title has the width of a row, and its signs, or its small letters and some of its words."""
    cells, below = part(bare, "\t" in bare.strip()), Below(texts_below)
    if not _WORD.search(bare) and len(_cells_with_features(cells, below.one_column)) in below.widths:
        return True
    fits = sum(map(bool, cells)) > 1 and len(cells) in below.widths
    return fits and below.everyday and bare.islower() and any(map(is_spelt_out, cells))


def _is_simply_packed(word: str) -> bool:
    return all(map(is_simple, set(word)))


def _cells_with_features(cells: list[str], one_column: bool) -> list[str]:
    """A line's cells, if all are hexes and some are not simple. Otherwise none."""
    if len(cells) == 1 and not one_column and is_packed(cells[0]):
        cells = list(cells[0])
    return cells if all(map(parse_cell, cells)) and not all(map(is_simple, cells)) else []


def _is_row_with_features(cells: list[str], below: Below) -> bool:
    """Over rows that have no such signs, `*~*~*` is only a decoration."""
    if not (row := _cells_with_features(cells, below.one_column)):
        return False
    fits = len(row) in below.widths and (len(row) > 1 or below.one_column)
    if "." in row or not any(map(_WORD.search, cells)):
        return below.featured or (fits and "." in row)
    words = [cell for cell in row if cell[:1].islower() and _WORD.match(cell)]
    joined = not all(map(is_simple, words)) and not (len(row) == 1 and row[0].isalpha())
    return fits and bool(words) and (below.featured or joined)


def _is_everyday(word: str) -> bool:
    """`Lake` and `Forest` are as likely in a title as in a row, unlike the terrains' own names."""
    return bool((cell := parse_cell(word)) and cell.word not in ("", *Terrain))


def _in_own_cells(bare: str) -> bool:
    return any(mark in bare.strip(",\t ") for mark in ",\t")


def _is_row_of_words(cells: list[str], bare: str, below: Below) -> bool:
    words = [cell for cell in cells if cell]
    unknown = [word for word in words if not is_simple(word)]
    spelt = [word.lower() for word in words if is_spelt_out(word)]
    repeats = len(set(spelt)) < len(spelt)
    capitals = not any(word[0].islower() for word in words)
    if below.packed or 2 * len(unknown) > len(words):
        return False
    if len(words) == 1:
        fits = len(cells) in below.widths and below.everyday
        return fits and (not capitals or (below.one_column and below.capitals))
    if len(cells) in below.widths and _in_own_cells(bare):
        return True
    if capitals and not below.capitals:
        return False
    misspelt = all(nearest_word(word, 0.75) for word in unknown)
    if len(cells) in below.widths:
        return misspelt or repeats
    # A row of the wrong length needs more to show for itself.
    return len(words) > 2 and misspelt and (below.everyday or (repeats and bare.islower()))


def _is_title_word(word: str, bare: str, below: Below, named: bool) -> bool:
    in_a_sheet = "," in bare or "\t" in bare.lstrip() or (bare.startswith("\t") and not bare.endswith(word))
    if len(word) == 1:
        return False
    if is_simple(word) and not _is_everyday(word):
        return word.istitle() and is_spelt_out(word) and not (in_a_sheet or named or below.one_column)
    if word.islower() and difflib.get_close_matches(word, list(map(str, Terrain)), cutoff=0.75):
        return False
    if in_a_sheet:
        return not named and not bare.startswith((",", "\t")) and sum(map(str.isalpha, word)) > 1
    mostly_ground = 2 * sum(char in _GROUND_CHARACTERS for char in word.lower()) > len(word)
    if not word.isalpha():
        return not mostly_ground and not _is_simply_packed(word)
    if not _is_simply_packed(word):
        return len(word) not in below.widths or not (mostly_ground or named)
    # `Mesa` and `Siege` could be rows, but for their length or the starts that they would repeat.
    starts = [char for char in word.upper() if char in STARTS]
    repeats = len(set(starts)) < len(starts) or not below.letters.isdisjoint(starts)
    return bool(starts) and not named and (len(word) not in below.widths or repeats)
