"""The lists of brushes beside the map."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual import events
from textual.content import Content

from game.engine.setup import MOST_SIDES
from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.mapfiles.hexmap.cells import start_name
from game.rules import DEFAULT_RULEBOOK
from game.storage.levels import FOES, YOU
from game.ui.draw.colours import CYAN, NIGHT, RAISED, TEXT, WHITE, YELLOW, Colour, brightness
from game.ui.draw.features import feature_colour
from game.ui.draw.ground import ground_colour
from game.ui.draw.outline import glyph_of
from game.ui.draw.scene import FLAG_SIGN, PILOT_SIGN
from game.ui.editor.state import Brush, EditorState, Rubber, Tool, UnitTool
from game.ui.keymap import label_of
from game.ui.skin import Skin
from game.ui.widgets.lists import RowList
from game.ui.widgets.live import Acted, Words, marked, styled
from game.ui.widgets.touch import finger_high, finger_rows

PAGES: dict[str, tuple[Brush, ...]] = {
    "Ground": (*Terrain, *Tool),
    "Things": (*Feature, *Rubber),
    "Units": tuple(UnitTool),
}
BRUSHES = tuple(brush for page in PAGES.values() for brush in page)
# Each page has its own digits. If they run out, the tools keep theirs; Tab and the mouse reach every brush.
DIGITS: dict[Brush, str] = {
    **dict(zip(Terrain, "123456", strict=False)),
    **dict(zip(Tool, "7890", strict=False)),
    **dict(zip(PAGES["Things"], "1234567890", strict=False)),
    **dict(zip(UnitTool, "1234567890", strict=False)),
}
_SIGNS: dict[Brush, str] = {
    Tool.RAISE: "▲+1", Tool.LOWER: "▼-1", Tool.START: " ● ", Tool.SCROLL: "◄ ►", Rubber.FEATURES: " x ",
    UnitTool.YOURS: "[A]", UnitTool.ENEMY: "[B]", UnitTool.CRITTER: "><>", UnitTool.TURN: "▲ ►",
    UnitTool.LATER: "R2 ", UnitTool.CHANGE: "[?]", UnitTool.FLAG: f" {FLAG_SIGN}", UnitTool.REMOVE: " x ",
    UnitTool.PILOT: f" {PILOT_SIGN} ",
}  # fmt: skip
_SIDES: dict[Brush, int] = {
    UnitTool.YOURS: YOU,
    UnitTool.ENEMY: FOES,
    UnitTool.CRITTER: FOES,
    UnitTool.PILOT: YOU,
}
_HEIGHTS: dict[Brush, int] = {Tool.RAISE: 2, Tool.LOWER: -2}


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


def page_of(brush: Brush) -> str:
    return next((page for page, brushes in PAGES.items() if brush in brushes), next(iter(PAGES)))


def brush_name(skin: Skin, brush: Brush, critter: str) -> str:
    if isinstance(brush, Terrain):
        return skin.terrain[brush].name
    if isinstance(brush, Feature) or brush is UnitTool.CRITTER:
        name = critter if brush is UnitTool.CRITTER else brush.value
        return skin.playing(DEFAULT_RULEBOOK).cards[name].name.lower()
    return skin.say(brush.value)


def _swatch(skin: Skin, brush: Brush) -> Swatch:
    if isinstance(brush, Terrain):
        return Swatch((glyph_of(skin, brush) * 3)[:3], skin.terrain[brush].ink, skin.terrain[brush].colour)
    if isinstance(brush, Feature):
        paper = feature_colour(skin, brush)
        return Swatch(f" {brush.sign} ", NIGHT if brightness(paper) > 0.5 else WHITE, paper)
    if brush in _SIDES:
        return Swatch(_SIGNS[brush], NIGHT, skin.side(_SIDES[brush]).main)
    paper = ground_colour(skin, Terrain.OPEN, _HEIGHTS[brush]) if brush in _HEIGHTS else RAISED
    return Swatch(_SIGNS[brush], TEXT, paper)


def _starts(skin: Skin, editor: EditorState) -> tuple[Swatch, ...]:
    """Only those that are on the map, and the next."""
    held = editor.side if editor.brush is Tool.START else 0
    return tuple(
        Swatch(("[{}]" if side == held else " {} ").format(start_name(side - 1)), NIGHT, skin.side(side).main)
        for side in range(1, min(len(editor.board.starts) + 1, MOST_SIDES) + 1)
    )


class PageTabs(Words):
    """The page that shows is the one with the brush in hand."""

    def __init__(self, editor: EditorState, show: Callable[[str], object]) -> None:
        super().__init__(self._tabs)
        self._editor, self._show = editor, show

    def _tabs(self) -> Content:
        now = page_of(self._editor.brush)
        tabs = (
            marked(
                styled(f"[{page}]", NIGHT, CYAN, True) if page == now else styled(page, TEXT, RAISED), page
            )
            for page in PAGES
        )
        return finger_high(self, styled(f"{label_of('p')} ", YELLOW, bold=True) + Content(" ").join(tabs))

    def on_click(self, event: events.Click) -> None:
        if page := event.style.meta.get("part"):
            self.post_message(Acted(partial(self._show, page)))


class Palette(RowList[Entry], can_focus=False):
    """Any number of brushes. It scrolls if it must, and lights the one in hand."""

    def __init__(
        self, brushes: Sequence[Brush], skin: Skin, editor: EditorState, pick: Callable[[Brush, int], object]
    ) -> None:
        super().__init__(self._entries)
        self._brushes, self._skin, self._editor, self._pick = brushes, skin, editor, pick
        self.styles.max_height = sum(map(self.height_of, self._entries()))

    def _entries(self) -> Sequence[Entry]:
        skin, starts = self._skin, _starts(self._skin, self._editor)
        entries = [
            Entry(
                brush,
                brush_name(skin, brush, self._editor.critter) + "…" * (brush is UnitTool.CRITTER),
                _swatch(skin, brush),
                starts if brush is Tool.START else (),
            )
            for brush in self._brushes
        ]
        return self.rows if entries == self.rows else entries

    def redraw(self) -> None:
        super().redraw()
        held = self._editor.brush
        if self.display != (shown := page_of(held) == page_of(self._brushes[0])):
            self.display = shown
        self.highlighted = self._brushes.index(held) if held in self._brushes else None

    def lines_in(self, row: Entry) -> int:
        return (1 + bool(row.sides)) * finger_rows(self)

    def words(self, row: Entry, lit: bool, width: int) -> Content:
        digit = styled(
            f"{'►' if lit else ' '}{DIGITS.get(row.brush, ' ')} ", "" if lit else YELLOW, bold=True
        )
        sign, ink, paper = row.swatch
        words = digit + styled(f" {sign} ", ink, paper) + f" {row.name[:1].upper()}{row.name[1:]}"
        sides = (marked(styled(*swatch, bold=True), str(side)) for side, swatch in enumerate(row.sides, 1))
        lines = [words, Content("   ") + Content().join(sides)] if row.sides else [words]
        return Content("\n").join(
            finger_high(self, line.pad_right(width - line.cell_length)) for line in lines
        )

    def clicked(self, row: Entry, part: str) -> None:
        self._pick(row.brush, int(part or 0))
