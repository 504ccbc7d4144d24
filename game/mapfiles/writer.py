"""A board as the text of a map file, which reads back as the same board."""

from game.bad_input import BadInput, either
from game.hexes.board import Board, Terrain
from game.mapfiles.hexmap.cells import SIGNS, STARTS
from game.mapfiles.hexmap.heading import KEYS, MORE_STARTS, key_line

SEPARATORS = {".hexmap": " ", ".txt": " ", ".csv": ",", ".tsv": "\t"}
_STARTS_A_LINE = 200


def text_of(board: Board, suffix: str) -> str:
    """`suffix` is the file's ending, such as `.csv`. A board with no name reads back named after its file."""
    separator = SEPARATORS.get(suffix.lower())
    if separator is None:
        raise BadInput(f"A map's name must end in {either(SEPARATORS)}.")
    values = zip(KEYS, (board.name, board.author, board.notes), strict=True)
    lines = [key_line(key, value, separator == ",") for key, value in values if value or key == "name"]
    for first in range(len(STARTS), len(board.starts), _STARTS_A_LINE):
        lines.append(f"{MORE_STARTS}: {' '.join(map(str, board.starts[first : first + _STARTS_A_LINE]))}")
    starts = {board.index(at): letter for at, letter in zip(board.starts, STARTS, strict=False)}
    cells = [
        _cell(terrain, level, starts.get(index, ""), board.columns == 1)
        for index, (terrain, level) in enumerate(zip(board.terrain, board.levels, strict=True))
    ]
    width = max(2, *map(len, set(cells))) if separator == " " else 0
    for first in range(0, len(cells), board.columns):
        row = cells[first : first + board.columns]
        lines.append(separator.join(cell.ljust(width) for cell in row).rstrip())
    return "\n".join(lines) + "\n"


def _cell(terrain: Terrain, level: int, start: str, alone: bool) -> str:
    rest = f"{level or ''}{start}"
    # Alone on its line, `m1` could be two hexes.
    if alone:
        return terrain.value + rest
    # A spreadsheet takes `.1` for a tenth, and `-1A` for a formula.
    if terrain is Terrain.OPEN and rest and not (level < 0 and start):
        return rest
    return SIGNS[terrain] + rest
