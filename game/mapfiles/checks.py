"""What would spoil a game on a map that loads."""

from game.bad_input import either
from game.hexes.board import HIGHEST_STEP, NO_FOOTING, Board
from game.hexes.coords import Hex
from game.mapfiles.hexmap.cells import start_name

_MOST_NAMED = 5


def remarks(board: Board) -> list[str]:
    """Short warnings for a child. A map that plays well has none."""
    room = len(board.terrain) - sum(map(board.terrain.count, NO_FOOTING))
    if room < 2:
        return ["There is no room for two mecha. Add some open ground."]
    starts = {at: start_name(side) for side, at in enumerate(board.starts)}
    said = []
    if blocked := [name for at, name in starts.items() if not board.has_footing(at)]:
        said.append(f"Nobody can stand at {_named(blocked)}. Move it to open ground.")
    standing = [at for at in starts if board.has_footing(at)]
    ground = _Ground(board)
    if len(standing) > 1:
        if apart := ground.cut_off(standing[0], standing[1:]):
            said.append(
                f"Mecha can't walk from start {starts[standing[0]]} to "
                f"{_named([starts[at] for at in apart])}. Make a path between them."
            )
    elif standing:
        if not ground.can_leave(standing[0]):
            said.append(f"Mecha can't walk away from start {starts[standing[0]]}. Make a path out.")
    elif not any(board.has_footing(at) and ground.can_leave(at) for at in board.hexes()):
        said.append("Mecha can't walk anywhere. Join up some open ground.")
    return said


def _named(names: list[str]) -> str:
    if len(names) > _MOST_NAMED + 1:
        names = [*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED:,} others"]
    return f"start {either(names, 'or')}"


class _Ground:
    """Not `walking_distances`: that loads tcod, and keeps every board that the editor would show it."""

    def __init__(self, board: Board) -> None:
        self._board = board
        # A margin all round saves asking where the edge is. It keeps the width even, and so the stagger.
        self._width = board.columns + 2 + board.columns % 2
        self._levels: list[int | None] = [None] * (self._width * (board.rows + 2))
        for row in range(board.rows):
            cells = slice(row * board.columns, (row + 1) * board.columns)
            first = self._place(Hex(1, row + 1))
            self._levels[first : first + board.columns] = [
                None if kind in NO_FOOTING else level
                for kind, level in zip(board.terrain[cells], board.levels[cells], strict=True)
            ]
        self._steps = [
            [self._place(beside) - self._place(at) for beside in at.neighbours()]
            for at in (Hex(2, 1), Hex(1, 1))
        ]

    def _place(self, at: Hex) -> int:
        return at.row * self._width + at.column

    def can_leave(self, at: Hex) -> bool:
        here, level = self._place(at), self._board.level_at(at)
        around = (self._levels[here + step] for step in self._steps[here % 2])
        return any(other is not None and abs(other - level) <= HIGHEST_STEP for other in around)

    def cut_off(self, start: Hex, goals: list[Hex]) -> list[Hex]:
        """The goals with no walk from `start`. The search stops once it has met them all."""
        unseen, wanted = self._levels.copy(), {self._place(at): at for at in goals}
        queue = [(self._place(start), self._board.level_at(start))]
        for here, level in queue:
            if wanted.pop(here, None) and not wanted:
                break
            for step in self._steps[here % 2]:
                other = unseen[here + step]
                if other is not None and abs(other - level) <= HIGHEST_STEP:
                    unseen[here + step] = None
                    queue.append((here + step, other))
        return list(wanted.values())
