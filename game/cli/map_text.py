"""A map as a picture in plain text, as a short report, and as data."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from game.hexes.board import Board
from game.hexes.coords import Hex, letters
from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.mapfiles.board_data import board_as_data
from game.mapfiles.hexmap.cells import SIGNS, STARTS
from game.mapfiles.loaded import LoadedMap


def as_data(loaded: LoadedMap) -> dict[str, Any]:
    found = Counter(loaded.board.terrain)
    counts = {kind.value: found[kind] for kind in Terrain}
    return board_as_data(loaded.board) | {"counts": counts, "warnings": loaded.warnings}


def report(board: Board) -> str:
    counts = Counter(board.terrain)
    found = Counter(board.feature_map.values())
    features = ", ".join(f"{kind} {found[kind]}" for kind in Feature if found[kind])
    low, high = min(board.levels), max(board.levels)
    return "\n".join(
        [
            _title(board),
            "Hexes: " + ", ".join(f"{counts[kind]} {kind}" for kind in Terrain if counts[kind]),
            *([f"Features: {features}"] if features else []),
            f"Levels: {low} to {high}" if low < high else "Levels: flat",
            _starts(board),
        ]
    )


def picture(board: Board, width: int) -> str:
    """A map too wide for `width` is drawn in strips, one under another."""
    starts = dict(zip(board.starts, STARTS, strict=False))
    labels = {at: _label(board, at, starts.get(at, "")) for at in board.hexes()}
    inside = max(3, *map(len, labels.values()))
    margin = len(str(board.rows)) + 1
    fit = (width - margin - 2) // (inside + 1)
    # An even number, so that every strip begins with a high column.
    across = board.columns if fit >= board.columns else max(2, fit - fit % 2)
    lines = [_title(board), *filter(None, [board.notes]), ""]
    for first in range(1, board.columns + 1, across):
        columns = range(first, min(first + across, board.columns + 1))
        lines += [*_strip(board, columns, labels, inside, margin), ""]
    present = set(board.terrain)
    key = [f"{kind.ground.symbol} {kind}" for kind in Terrain if kind in present and kind is not Terrain.OPEN]
    features = set(board.feature_map.values())
    key += [f"{kind.sign} {kind}" for kind in Feature if kind in features]
    key = ["blank: open", *key, *(["a number: the level"] if any(board.levels) else [])]
    return "\n".join([*lines, *_key_lines(key, width), _starts(board)])


def _key_lines(entries: list[str], width: int) -> list[str]:
    lines = [f"Key: {entries[0]}"]
    for entry in entries[1:]:
        if len(lines[-1]) + 2 + len(entry) > width:
            lines.append("   ")
        lines[-1] += f"  {entry}"
    return lines


def _strip(board: Board, columns: range, labels: dict[Hex, str], inside: int, margin: int) -> Iterator[str]:
    canvas = [[" "] * (len(columns) * (inside + 1) + 1) for _ in range(2 * board.rows + 2)]
    for place, column in enumerate(columns):
        left = place * (inside + 1)
        for row in range(1, board.rows + 1):
            label, top = labels[Hex(column, row)], Hex(column, row).half_row - 2
            filled = label * inside if label in SIGNS.values() else label.center(inside)
            canvas[top][left + 1 : left + 1 + inside] = "_" * inside
            canvas[top + 1][left : left + inside + 2] = f"/{filled}\\"
            canvas[top + 2][left : left + inside + 2] = f"\\{'_' * inside}/"
    yield (" " * margin + "".join(" " + letters(column).center(inside) for column in columns)).rstrip()
    for number, line in enumerate(canvas):
        name = str(number // 2 + 1) if number % 2 and number < 2 * board.rows else ""
        if text := f"{name:>{margin - 1}} {''.join(line)}".rstrip():
            yield text


def _label(board: Board, at: Hex, start: str) -> str:
    terrain, feature = board.terrain_at(at), board.feature_at(at)
    ground = "" if terrain is Terrain.OPEN else terrain.ground.symbol
    return f"{ground}{feature.sign if feature else ''}{board.level_at(at) or ''}{start}"


def _title(board: Board) -> str:
    by = f", by {board.author}" if board.author else ""
    return f"{board.name}{by} ({board.columns}x{board.rows})"


def _starts(board: Board) -> str:
    starts = [
        f"{letter} (side {side}) at {at}"
        for side, (letter, at) in enumerate(zip(STARTS, board.starts, strict=False), 1)
    ]
    if more := len(board.starts) - len(starts):
        starts.append(f"and {more:,} more")
    return "Starts: " + (", ".join(starts) or "none, so the game picks them")
