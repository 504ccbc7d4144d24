"""The list of a design's parts, each with a value to change or a table to unfold."""

from collections.abc import Callable, Mapping
from itertools import takewhile
from typing import ClassVar

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.geometry import Region

from game.ui.bindings import Bindings, bind
from game.ui.draw.canvas import clip
from game.ui.draw.colours import DIM, NIGHT, PANEL, TEXT, YELLOW
from game.ui.widgets.lists import RowList
from game.ui.widgets.live import marked, styled
from game.ui.workshop.parts import Line
from game.ui.workshop.state import Place


def _value_box(line: Line, lit: bool, width: int) -> Content:
    ink, faint, paper = (NIGHT, NIGHT, YELLOW) if lit else (TEXT, DIM, PANEL)
    if line.opened is not None:
        gist = clip(f" {'▲' if line.opened else '▼'} {line.value}", width)
        return styled(set_cell_size(gist, width), faint, paper)
    value = clip(line.value, width - 4)
    value = set_cell_size(" " * (width // 2 - 2 - cell_len(value) // 2) + value, width - 4)
    less, more = (styled(arrow if line.change else "  ", faint, paper) for arrow in (" ◄", "► "))
    box = less + styled(value, ink, paper, lit) + more
    return marked(box[: width // 2], "less") + marked(box[width // 2 :], "more")


class PartList(RowList[Line]):
    BINDINGS: ClassVar[Bindings] = [
        bind("left", "change(-1)", "change"),
        bind("right", "change(1)", "change"),
        bind("x", "take_off", "take off"),
        bind("delete", "take_off"),
        bind("tab", "next_part", "next part", spare=True),
    ]

    def __init__(self, lines: Callable[[], list[Line]], say: Callable[[str], str]) -> None:
        super().__init__(lines)
        self._say = say

    @property
    def line(self) -> Line:
        """Before the list is mounted, its first."""
        return self.row or self._read()[0]

    def words(self, row: Line, lit: bool, width: int) -> Content:
        # The user's own names are in the design, and no skin changes them.
        label = row.label if isinstance(row.place[-1], int) else self._say(row.label)
        label = clip(f"{'  ' * row.depth}{'►' if lit else ' '} {label}", width // 2 - 1)
        words = styled(set_cell_size(label, width // 2), YELLOW if lit else TEXT, bold=lit or not row.depth)
        return words + _value_box(row, lit, width - width // 2)

    def redraw(self) -> None:
        count, top = len(self.rows), self.scroll_y
        super().redraw()
        if len(self.rows) != count:
            self.scroll_to(y=top, animate=False, immediate=True)
            self.call_after_refresh(self._scroll_to_part)

    def _scroll_to_part(self) -> None:
        """The lit line, with as much of what has unfolded under it as fits."""
        below = self.rows[(self.highlighted or 0) + 1 :]
        lines = 1 + len(list(takewhile(lambda row: row.depth > self.line.depth, below)))
        high = self.height_of(self.line)
        part = Region(0, high * (self.highlighted or 0), 1, min(high * lines, self.size.height))
        self.scroll_to_region(part, animate=False, immediate=True)

    def go_to(self, place: Place) -> None:
        self.redraw()
        self.highlighted = [line.place for line in self.rows].index(place)

    def choose(self, row: Line) -> None:
        if row.press:
            row.press()

    def clicked(self, row: Line, part: str) -> None:
        if not row.change:
            self.choose(row)
        elif part:
            row.change(-1 if part == "less" else 1)

    def key_words(self) -> Mapping[str, str]:
        return {"enter": self.line.does, **({} if self.line.change else {"left": "", "right": ""})}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "take_off" or bool(self.line.remove)

    def action_change(self, by: int) -> None:
        if self.line.change:
            self.line.change(by)
        elif self.line.opened == (by < 0):
            self.choose(self.line)

    def action_take_off(self) -> None:
        if self.line.remove:
            self.line.remove()

    def action_next_part(self) -> None:
        tops = (index for index, line in enumerate(self.rows) if not line.depth)
        self.highlighted = next((index for index in tops if index > (self.highlighted or 0)), 0)
