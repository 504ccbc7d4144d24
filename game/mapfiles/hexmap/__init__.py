"""The game's own map format: typed by hand, or painted in a spreadsheet."""

from itertools import islice
from pathlib import Path

from attrs import evolve

from game.bad_input import BadInput, either, safe_line
from game.hexes.coords import Hex
from game.hexes.features import Feature
from game.mapfiles.hexmap.cells import STARTS, Cell, fault, parse_cell
from game.mapfiles.hexmap.comments import Comments, comments_in
from game.mapfiles.hexmap.heading import Heading, split_heading
from game.mapfiles.hexmap.labels import without_labels
from game.mapfiles.hexmap.lines import Row, lines_of, rows_of
from game.mapfiles.loaded import LoadedMap, board_of, so_were, with_starts
from game.mapfiles.textfile import read_text

_MORE_FAULTS = 5


def read(path: Path) -> LoadedMap:
    heading, rows = _split(read_text(path), path)
    if not rows:
        raise BadInput(
            f"{path}: there is no map in this file yet: it is empty. "
            "Type some hexes with spaces between them, like: A grass water grass B"
        )
    columns = max(len(row.cells) for row in rows)
    _refuse_faults(rows, path)
    cells = [cell for row in rows for cell in _cells(row, columns)]
    warnings = heading.warnings
    if not any(rows[0].cells) and any(number < rows[0].line for number in heading.keys):
        warnings.append(
            f"{path}, line {rows[0].line}: the empty row under the title was read as open ground. "
            "If it is only a gap, delete it. If you want the ground, put a dot in it."
        )
    if short := [row for row in rows if len(row.cells) < columns]:
        longest = next(row for row in rows if len(row.cells) == columns)
        warnings.append(
            f"{path}, line {short[0].line}: this row is short, with {len(short[0].cells)} of the {columns} "
            f"hexes that line {longest.line} has. It was filled with open ground.{so_were(len(short), 'row')}"
        )
    board = evolve(
        board_of(cells, columns, heading.values.get("name") or path.stem),
        starts=_starts(cells, rows, path, warnings),
        author=safe_line(heading.values.get("author", "")),
        notes=safe_line(heading.values.get("notes", ""), 2000),
    )
    loaded = with_starts(board, [*board.starts, *heading.more_starts], path, warnings)
    return evolve(loaded, wants_wild=bool(board.features))


def read_comments(path: Path) -> Comments:
    """Apart from `read`, since only a map that will be written again needs them."""
    text = read_text(path)
    return comments_in(text, *_split(text, path), path.suffix.lower() in (".csv", ".tsv"))


def _split(text: str, path: Path) -> tuple[Heading, list[Row]]:
    heading = split_heading(lines_of(text, path), path)
    return heading, without_labels(rows_of(heading.grid, path), path, heading.warnings)


def _refuse_faults(rows: list[Row], path: Path) -> None:
    """The first fault in full, and where the next few are, so that one visit to the file mends them all."""
    faulty = (
        (f"line {row.line}, column {column}", text)
        for row in rows
        if any(map(fault, set(row.cells)))
        for column, text in enumerate(row.cells, 1)
        if fault(text)
    )
    if first := next(faulty, None):
        others = [f'"{safe_line(text, 20)}" ({place})' for place, text in islice(faulty, _MORE_FAULTS)]
        others += ["more"] * any(faulty)
        also = f" Also mend {either(others, 'and')}." if others else ""
        raise BadInput(f"{path}, {first[0]}: {fault(first[1])}{also}")


def _cells(row: Row, columns: int) -> list[Cell]:
    return [cell for cell in map(parse_cell, [*row.cells, *[""] * (columns - len(row.cells))]) if cell]


def _starts(cells: list[Cell], rows: list[Row], path: Path, warnings: list[str]) -> tuple[Hex, ...]:
    starts: dict[str, Hex] = {}
    blocked, repeated = [], []
    for index, cell in enumerate(cells):
        if cell.start:
            row, column = divmod(index, len(cells) // len(rows))
            if not cell.terrain.ground.footing and cell.feature is not Feature.BRIDGE:
                blocked.append((rows[row].line, column + 1, cell))
            elif cell.start in starts:
                repeated.append((rows[row].line, column + 1, cell))
            else:
                starts[cell.start] = Hex(column + 1, row + 1)
    for dropped, why in (
        (blocked, "is on a {} hex, where nobody can stand"),
        (repeated, "is on the map already, and a side has only one"),
    ):
        if dropped:
            line, column, cell = dropped[0]
            warnings.append(
                f"{path}, line {line}, column {column}: start {cell.start} {why.format(cell.terrain)}. "
                f"This one was left out.{so_were(len(dropped), 'start')}"
            )
    used = sorted(starts)
    written = {*used, *(cell.start for _, _, cell in blocked)}
    if missing := [letter for letter in STARTS if used and letter < used[-1] and letter not in written]:
        warnings.append(
            f"{path}: there is no start {either(missing)}, so the sides take "
            f"{either(used, 'and')} in that order. Call your starts A, B, C and so on, and skip none."
        )
    return tuple(starts[letter] for letter in used)
