"""The lists of brushes beside the map."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.content import Content

from game.engine.setup import MOST_SIDES
from game.hexes.terrain import Terrain
from game.mapfiles.hexmap.cells import start_name
from game.ui.draw.colours import NIGHT, RAISED, TEXT, YELLOW, Colour
from game.ui.draw.ground import ground_colour
from game.ui.draw.outline import glyph_of
from game.ui.editor.state import Brush, EditorState, Tool
from game.ui.skin import Skin
from game.ui.widgets.lists import RowList
from game.ui.widgets.live import marked, styled

BRUSHES: tuple[Brush, ...] = (*Terrain, *Tool)
# The digits run out, and the tools keep theirs. Tab and the mouse reach every brush.
DIGITS: dict[Brush, str] = {
    **dict(zip(Terrain, "123456", strict=False)),
    **dict(zip(Tool, "7890", strict=False)),
}
_SIGNS = {Tool.RAISE: "▲+1", Tool.LOWER: "▼-1", Tool.START: " ● ", Tool.SCROLL: "◄ ►"}
_HEIGHTS = {Tool.RAISE: 2, Tool.LOWER: -2}


class Swatch(NamedTuple):
    sign: str
    ink: Colour
    paper: Colour


class Entry(NamedTuple):
    """`sides` go on a line below it, for a brush that paints for one side."""

    brush: Brush
    name: str
    swatch: Swatch
    sides: tuple[Swatch, ...] = ()


def brush_name(skin: Skin, brush: Brush) -> str:
    return brush.value if isinstance(brush, Tool) else skin.terrain[brush].name


def _swatch(skin: Skin, brush: Brush) -> Swatch:
    if isinstance(brush, Tool):
        paper = ground_colour(skin, Terrain.OPEN, _HEIGHTS[brush]) if brush in _HEIGHTS else RAISED
        return Swatch(_SIGNS[brush], TEXT, paper)
    return Swatch((glyph_of(skin, brush) * 3)[:3], skin.terrain[brush].ink, skin.terrain[brush].colour)


def _starts(skin: Skin, editor: EditorState) -> tuple[Swatch, ...]:
    """Only those that are on the map, and the next."""
    held = editor.side if editor.brush is Tool.START else 0
    return tuple(
        Swatch(("[{}]" if side == held else " {} ").format(start_name(side - 1)), NIGHT, skin.side(side).main)
        for side in range(1, min(len(editor.board.starts) + 1, MOST_SIDES) + 1)
    )


class Palette(RowList[Entry], can_focus=False):
    """Any number of brushes. It scrolls if it must, and lights the one in hand."""

    def __init__(
        self, brushes: Sequence[Brush], skin: Skin, editor: EditorState, pick: Callable[[Brush, int], object]
    ) -> None:
        super().__init__(self._entries)
        self._brushes, self._skin, self._editor, self._pick = brushes, skin, editor, pick
        self.styles.max_height = sum(map(self.lines_in, self._entries()))

    def _entries(self) -> Sequence[Entry]:
        skin, starts = self._skin, _starts(self._skin, self._editor)
        entries = [
            Entry(brush, brush_name(skin, brush), _swatch(skin, brush), starts if brush is Tool.START else ())
            for brush in self._brushes
        ]
        return self.rows if entries == self.rows else entries

    def redraw(self) -> None:
        super().redraw()
        held = self._editor.brush
        self.highlighted = self._brushes.index(held) if held in self._brushes else None

    def lines_in(self, row: Entry) -> int:
        return 1 + bool(row.sides)

    def words(self, row: Entry, lit: bool, width: int) -> Content:
        digit = styled(
            f"{'►' if lit else ' '}{DIGITS.get(row.brush, ' ')} ", "" if lit else YELLOW, bold=True
        )
        sign, ink, paper = row.swatch
        words = digit + styled(f" {sign} ", ink, paper) + f" {row.name.capitalize()}"
        sides = (marked(styled(*swatch, bold=True), str(side)) for side, swatch in enumerate(row.sides, 1))
        return words + "\n   " + Content().join(sides) if row.sides else words

    def clicked(self, row: Entry, part: str) -> None:
        self._pick(row.brush, int(part or 0))
