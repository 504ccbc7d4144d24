"""Pages to read: the help, and the whole log."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import ClassVar

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.segment import SegmentLines
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static, TabbedContent, TabPane, Tabs

from game.ui.bindings import Bindings, bind
from game.ui.draw.canvas import Canvas, segments
from game.ui.draw.colours import YELLOW, Colour
from game.ui.keymap import spell
from game.ui.keys import Key, grouped
from game.ui.page import GAP, Figure, Page
from game.ui.screens.base import GameScreen
from game.ui.widgets.scrolling import Scroller

# A figure up to this wide goes in the margin, under its word. A wider one goes to the right of the text.
_MARGIN_FIGURE = 12
# Tabs lose the gaps between them, sooner than run off the narrowest screen.
_TAB_EDGES, _TABS_WIDE = 3, 79


def keys_page(keys: Sequence[Key]) -> Page:
    entries = [(" ".join(key.label for key in group), group[0].does) for group in grouped(keys)]
    mouse = "Click a hex, a choice, or a key on the bottom line. Drag a big map to scroll it."
    return Page("Keys", [*((label, does) for label, does in entries if len(label) < 16), ("Mouse", mouse)])


def _drawn(figure: Figure) -> SegmentLines:
    canvas = Canvas(figure.width, figure.height)
    figure.draw(canvas, 0, 0)
    return SegmentLines(map(segments, canvas.rows), new_lines=True)


def _laid_out(page: Page) -> RenderableType:
    """One renderable, since a widget for each entry would make the help slow to open."""
    if page.screen_advice:
        page = page._replace(entries=[*page.entries, GAP, *page.screen_advice])
    widths = [figure.width for figure in page.figures.values() if figure.width <= _MARGIN_FIGURE]
    if not (margin := max([*widths, *(cell_len(word) for word, _ in page.entries)], default=0)):
        return Text("\n".join(text for _, text in page.entries))
    entries: list[RenderableType] = []
    for above, (word, text) in pairwise([GAP, *page.entries]):
        figure, grid = page.figures.get(word), Table.grid(expand=True)
        grid.add_column(width=margin + 2)
        grid.add_column(ratio=1)
        cells: list[RenderableType] = [Text(word, f"bold {YELLOW}"), Text(spell(text))]
        if figure and figure.width > _MARGIN_FIGURE:
            grid.add_column(width=2)
            grid.add_column(width=figure.width)
            cells += ["", _drawn(figure)]
        elif figure:
            cells[0] = Group(cells[0], _drawn(figure))
        grid.add_row(*cells)
        entries += ["", grid] if figure and above != GAP else [grid]
    return Group(*entries)


class ReadingScreen(GameScreen):
    BINDINGS: ClassVar[Bindings] = [
        bind("left", "turn(-1)", "page"),
        bind("right", "turn(1)", "page"),
        bind("enter", "close"),
        bind("question_mark", "close"),
    ]
    AUTO_FOCUS = "Scroller"

    def __init__(self, pages: Sequence[Page], from_the_end: bool = False) -> None:
        super().__init__()
        self._pages, self._from_the_end = pages, from_the_end
        self._tabs = TabbedContent(initial="page-0")
        self.set_class(sum(cell_len(page.title) + _TAB_EDGES for page in pages) > _TABS_WIDE, "many-pages")

    def body(self) -> ComposeResult:
        with self._tabs:
            for number, page in enumerate(self._pages):
                yield TabPane(Content(page.title), Scroller(Static(_laid_out(page))), id=f"page-{number}")

    def on_mount(self) -> None:
        self.query_one(Tabs).can_focus = False
        if self._from_the_end:
            self.query_one(Scroller).scroll_end()

    def action_turn(self, by: int) -> None:
        self._tabs.active = f"page-{(int(self._tabs.active.removeprefix('page-')) + by) % len(self._pages)}"

    def on_tabbed_content_tab_activated(self, event: TabbedContent.TabActivated) -> None:
        if event.pane is self._tabs.active_pane:
            self.set_focus(event.pane.query_one(Scroller))
            self.redraw()

    def key_words(self) -> Mapping[str, str]:
        return {} if len(self._pages) > 1 else {"left": "", "right": ""}

    def prompt(self) -> tuple[str, Colour]:
        if len(self._pages) > 1:
            return "Press ↓ to read on, → for the next page, or Esc to go back.", YELLOW
        return "Press Esc to go back.", YELLOW
