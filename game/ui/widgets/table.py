"""A table to read."""

from collections.abc import Callable, Sequence

from rich.text import Text
from textual.widgets import DataTable

from game.ui.widgets.live import Live

Cells = Sequence[Sequence[str | Text]]


class TextTable(DataTable[Text], Live, can_focus=False):
    """No cell is read as markup. Columns from `numbers_from` on are lined up on the right."""

    def __init__(
        self, headings: Sequence[str], rows: Cells | Callable[[], Cells], numbers_from: int = 1
    ) -> None:
        super().__init__(cursor_type="none")
        self._headings, self._numbers_from = headings, numbers_from
        self._read = rows if callable(rows) else lambda: rows
        self._shown: Cells | None = None

    def _cells(self, row: Sequence[str | Text]) -> list[Text]:
        return [
            Text.assemble(cell, justify="right" if column >= self._numbers_from else "left")
            for column, cell in enumerate(row)
        ]

    def on_mount(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        if (rows := self._read()) != self._shown:
            self._shown = rows
            self.clear(columns=True).add_columns(*self._cells(self._headings))
            self.add_rows(map(self._cells, rows))
