"""A map being painted: the tool in hand, strokes, undo and redo."""

from collections.abc import Iterable
from enum import Enum

from game.engine.setup import MOST_SIDES
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.terrain import Terrain
from game.mapfiles.hexmap.cells import start_name
from game.ui.editor.changes import painted, patch, raised, twin, twin_hex, with_start

# A step holds a whole board, so a huge map remembers fewer.
_HEXES_REMEMBERED = 10_000_000


class Tool(Enum):
    RAISE = "raise"
    LOWER = "lower"
    START = "start"
    SCROLL = "scroll"


Brush = Terrain | Tool


class EditorState:
    def __init__(self, board: Board) -> None:
        self.board = board
        # The first that shows on a new map.
        self.brush: Brush = next(kind for kind in Terrain if kind is not Terrain.OPEN)
        # Whose start `Tool.START` places.
        self.side = 1
        self.filling = self.mirroring = False
        # Why the last touch didn't do all that was asked.
        self.hint = ""
        self.done: list[Board] = []
        self.undone: list[Board] = []
        # The hexes that this stroke has touched, and whether it has changed any.
        self._touched: set[int] = set()
        self._begun = False

    def pick(self, brush: Brush, side: int = 0) -> None:
        """Picking starts again goes on to the next side."""
        self.lift()
        last = min(len(self.board.starts) + 1, MOST_SIDES)
        if brush is Tool.START:
            self.side = min(side, last) or (self.side % last + 1 if self.brush is brush else 1)
        self.brush, self.hint = brush, ""

    def touch(self, hexes: Iterable[Hex]) -> None:
        """Everything until `lift` is one step to undo, and changes each hex once."""
        board, brush, fresh = self.board, self.brush, set[int]()
        if not self._touched:
            self.hint = ""
        for at in hexes:
            if brush is Tool.START:
                return self._place_start(at)
            if board.index(at) not in self._touched and not (self.filling and (fresh or self._touched)):
                fresh |= patch(board, at) if self.filling else {board.index(at)}
        if brush is Tool.SCROLL or not fresh:
            return None
        if self.mirroring:
            fresh |= {twin(board, index) for index in fresh}
        fresh -= self._touched
        self._touched |= fresh
        if isinstance(brush, Tool):
            return self._stroke(raised(board, fresh, 1 if brush is Tool.RAISE else -1))
        self._stroke(painted(board, fresh, brush))
        if not brush.ground.footing and any(board.index(at) in fresh for at in board.starts):
            self.hint = f"A start can't be on a {brush}. Move the start first."
        return None

    def _place_start(self, at: Hex) -> None:
        if self._touched:
            return
        before = self.board
        self._touched.add(before.index(at))
        side = self.side = min(self.side, len(before.starts) + 1)
        board = with_start(before, side, at)
        # Sides face each other in pairs: 1 and 2, 3 and 4.
        partner, other = side + (1 if side % 2 else -1), twin_hex(board, at)
        if self.mirroring and board.starts[side - 1 : side] == (at,) and other not in board.starts:
            board = with_start(board, partner, other)
        self._stroke(board)
        if not board.has_footing(at):
            self.hint = f"Nobody can start on a {board.terrain_at(at)}."
        elif board.starts == before.starts:
            self.hint = f"That is start {start_name(board.starts.index(at))}. Try another hex."
        elif len(before.starts) < len(board.starts) == 1:
            # A battle needs two.
            self.side = 2

    def _stroke(self, board: Board) -> None:
        if board == self.board:
            return
        if not self._begun:
            self.done.append(self.board)
            del self.done[: -(_HEXES_REMEMBERED // len(board.terrain))]
        self.board, self._begun, self.undone = board, True, []

    def lift(self) -> None:
        self._touched, self._begun = set(), False

    def change(self, board: Board) -> None:
        """As one step."""
        self.lift()
        self._stroke(board)
        self.lift()
        self.hint = ""

    def undo(self) -> None:
        self._step(self.done, self.undone, "undo")

    def redo(self) -> None:
        self._step(self.undone, self.done, "redo")

    def _step(self, source: list[Board], other: list[Board], word: str) -> None:
        self.lift()
        if source:
            other.append(self.board)
            self.board, self.hint = source.pop(), ""
        else:
            self.hint = f"There is nothing to {word}."
