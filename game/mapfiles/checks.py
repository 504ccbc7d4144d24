"""What would spoil a game on a map that loads."""

from game.bad_input import either
from game.hexes.areas import can_leave, cut_off
from game.hexes.board import NO_FOOTING, Board
from game.mapfiles.hexmap.cells import start_name

_MOST_NAMED = 5


def remarks(board: Board) -> list[str]:
    """Short warnings for a child. A map that plays well has none. Its features are taken to act."""
    board = board.underfoot
    room = len(board.terrain) - sum(map(board.terrain.count, NO_FOOTING))
    if room < 2:
        return ["There is no room for two mecha. Add some open ground."]
    starts = {at: start_name(side) for side, at in enumerate(board.starts)}
    said: list[str] = []
    blocked: dict[str, list[str]] = {}
    for at, name in starts.items():
        if not board.has_footing(at):
            feature = board.feature_at(at)
            blocked.setdefault(f": a {feature} is there" if feature and feature.blocks else "", []).append(
                name
            )
    said += [
        f"Nobody can stand at {_named(names)}{why}. Move it to open ground." for why, names in blocked.items()
    ]
    standing = [at for at in starts if board.has_footing(at)]
    if len(standing) > 1:
        if apart := cut_off(board, standing[0], standing[1:]):
            said.append(
                f"Mecha can't walk from start {starts[standing[0]]} to "
                f"{_named([starts[at] for at in apart])}. Make a path between them."
            )
    elif standing:
        if not can_leave(board, standing[0]):
            said.append(f"Mecha can't walk away from start {starts[standing[0]]}. Make a path out.")
    elif not any(can_leave(board, at) for at in board.hexes()):
        said.append("Mecha can't walk anywhere. Join up some open ground.")
    return said


def _named(names: list[str]) -> str:
    if len(names) > _MOST_NAMED + 1:
        names = [*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED:,} others"]
    return f"start {either(names, 'or')}"
