"""A board as the text of a map file, which reads back as the same board."""

from collections import defaultdict
from collections.abc import Iterator

from game.bad_input import BadInput, either
from game.hexes.board import Board
from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.mapfiles.hexmap.cells import STARTS
from game.mapfiles.hexmap.comments import END, Comments
from game.mapfiles.hexmap.heading import KEYS, MORE_STARTS, is_exact_line, key_line
from game.mapfiles.hexmap.labels import could_be_labels

SEPARATORS = {".hexmap": " ", ".txt": " ", ".csv": ",", ".tsv": "\t"}
_STARTS_A_LINE = 200


def text_of(board: Board, suffix: str, comments: Comments = ()) -> str:
    """`suffix` is the file's ending, such as `.csv`. A board with no name reads back named after its file."""
    separator = SEPARATORS.get(suffix.lower())
    if separator is None:
        raise BadInput(f"A map's name must end in {either(SEPARATORS)}.")
    values = zip(KEYS, (board.name, board.author, board.notes), strict=True)
    lines: dict[str | int, list[str]] = {
        key: [key_line(key, value, separator == ",")] if value or key == "name" else []
        for key, value in values
    }
    lines[MORE_STARTS] = [
        f"{MORE_STARTS}: {' '.join(map(str, board.starts[first : first + _STARTS_A_LINE]))}"
        for first in range(len(STARTS), len(board.starts), _STARTS_A_LINE)
    ]
    lines.update((index, [row]) for index, row in enumerate(_rows(board, separator)))
    return "".join(f"{line}\n" for line in _with_comments(lines | {END: []}, comments, separator != " "))


def _rows(board: Board, separator: str) -> Iterator[str]:
    starts = {board.index(at): letter for at, letter in zip(board.starts, STARTS, strict=False)}
    features = {board.index(at): feature for at, feature in board.features}
    cells = [
        _cell(terrain, features.get(index), level, starts.get(index, ""), board.columns == 1)
        for index, (terrain, level) in enumerate(zip(board.terrain, board.levels, strict=True))
    ]
    width = max(2, *map(len, set(cells))) if separator == " " else 0
    # Spelt out, a slope or a line of starts is not taken for row numbers or column letters.
    for index in (0, board.columns):
        doubt = could_be_labels(cells[: board.columns], cells[:: board.columns])
        if doubt and cells[index] in ("1", STARTS[0]):
            cells[index] = Terrain.OPEN + cells[index]
    for first in range(0, len(cells), board.columns):
        yield separator.join(cell.ljust(width) for cell in cells[first : first + board.columns]).rstrip()


def _with_comments(lines: dict[str | int, list[str]], comments: Comments, in_a_sheet: bool) -> Iterator[str]:
    """A comment whose row has been cut off goes to the end."""
    by_place = defaultdict(list)
    for comment in comments:
        by_place[comment.place if comment.place in lines else END].append(comment)
    for place, own in lines.items():
        above = by_place[place]
        if own and above and above[-1].beside and not in_a_sheet and not is_exact_line(own[0]):
            own = [f"{own[0]}  {above.pop().text}"]
        for text, _, _ in above:
            # In one cell, no part of it can be run as a formula.
            quoted = in_a_sheet and any(sign in text for sign in ',;"')
            yield '"' + text.replace('"', '""') + '"' if quoted else text
        yield from own


def _cell(terrain: Terrain, feature: Feature | None, level: int, start: str, alone: bool) -> str:
    rest = f"{feature.sign if feature else ''}{level or ''}{start}"
    # Alone on its line, `m1` could be two hexes.
    if alone:
        return terrain.value + rest
    # A spreadsheet takes `.1` for a tenth, `-1A` for a formula, and `$1` for money.
    # A bridge alone would be read as lying over water.
    needs_dot = (level < 0 and start) or (feature and level) or feature is Feature.BRIDGE
    if terrain is Terrain.OPEN and rest and not needs_dot:
        return rest
    return terrain.ground.symbol + rest
