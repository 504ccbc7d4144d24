"""The record sheets of a battle's units, one at a time."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from game.ui.battle.record_sheet import Listing, RecordSheet, Section
from game.ui.battle.tray import Buttons
from game.ui.battle.view import Chip
from game.ui.bindings import Bindings, bind
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import BAD, CYAN, DIM, NIGHT, YELLOW, Colour
from game.ui.draw.portrait import damage_of, portrait
from game.ui.screens.base import GameScreen
from game.ui.skin import Skin
from game.ui.widgets.picture import Picture
from game.ui.widgets.scrolling import Scroller

_HEADING = f"bold {YELLOW}"
_PICTURED_FROM = 112
_TAB_WIDE, _NAME_WIDE, _FIGURES_WIDE = 12, 20, 17


def _figures(sections: Sequence[Section]) -> Table:
    grid, columns = Table.grid(padding=(0, 3)), []
    for title, entries in sections:
        column = Table.grid(padding=(0, 1), expand=True)
        column.add_column(no_wrap=True)
        column.add_column(justify="right", no_wrap=True)
        column.add_row(Text(title.upper(), _HEADING))
        for name, figure in entries:
            column.add_row(Text(name), Text(figure, f"bold {CYAN}"))
        grid.add_column(width=_FIGURES_WIDE)
        columns.append(column)
    grid.add_row(*columns)
    return grid


def _listing(listing: Listing) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_row(*(Text(heading.upper(), _HEADING) for heading in listing.headings))
    for column in grid.columns:
        column.no_wrap = True
    last = len(listing.headings)
    for row in listing.rows:
        figures = (Text(cell, CYAN) for cell in row[1:last])
        grid.add_row(Text(clip(row[0], _NAME_WIDE)), *figures, *map(Text, row[last:]))
    return grid


def _sentences(section: Section, ink: Colour) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(no_wrap=True)
    for name, text in section.entries:
        grid.add_row(Text(name, f"bold {ink}"), Text(text))
    return grid


def _laid_out(skin: Skin, sheet: RecordSheet) -> RenderableType:
    card, side = sheet.card, skin.side(sheet.card.side)
    name = Text(f" {side.mark}{card.letter}{side.mark} {card.name} ", f"bold {NIGHT} on {side.main}")
    parts: list[RenderableType] = [Text.assemble(name, " ", (sheet.about, DIM))]
    parts += [_sentences(sheet.conditions, BAD)] * bool(sheet.conditions.entries)
    parts.append(_figures(sheet.figures))
    for listing in sheet.listings:
        parts += ["", _listing(listing)]
    for section in sheet.notes:
        parts += ["", Text(section.title.upper(), _HEADING), _sentences(section, CYAN)]
    return Group(*parts)


class RecordSheetScreen(GameScreen[str]):
    """With `offers_ranges`, it may return the letter of the unit whose ranges are wanted on the board."""

    BINDINGS: ClassVar[Bindings] = [
        bind("left", "step(-1)", "another"),
        bind("right", "step(1)", "another"),
        bind("tab", "step(1)"),
        bind("r", "ranges", "ranges"),
        bind("enter", "close"),
        bind("c", "close"),
    ]
    AUTO_FOCUS = "Scroller"

    def __init__(self, skin: Skin, sheets: Sequence[RecordSheet], first: str, offers_ranges: bool) -> None:
        super().__init__()
        self._skin, self._sheets, self._offers_ranges = skin, sheets, offers_ranges
        self._index = next((at for at, sheet in enumerate(sheets) if sheet.card.letter == first), 0)
        self._tabs, self._portrait = Buttons(), Picture(self._draw_portrait)
        self._page = Static(_laid_out(skin, self.sheet))

    @property
    def sheet(self) -> RecordSheet:
        return self._sheets[self._index]

    def body(self) -> ComposeResult:
        self._fit()
        yield self._tabs
        with Horizontal():
            yield self._portrait
            yield Scroller(self._page)

    def _fit(self) -> None:
        """The tabs are those of the units either side of this one, as many as there is room for."""
        width, count = self.app.size.width, len(self._sheets)
        most = max(1, (width - 2) // (_TAB_WIDE + 1))
        first = max(0, min(self._index - most // 2, count - most))
        self._tabs.rows = [
            [
                Chip(
                    f" {clip(f'{card.letter} {card.name}', _TAB_WIDE - 2)} ",
                    partial(self._show, at),
                    at == self._index,
                )
                for at, card in enumerate(sheet.card for sheet in self._sheets)
                if first <= at < first + most
            ]
        ]
        self._portrait.display = width >= _PICTURED_FROM

    def redraw(self) -> None:
        self._fit()
        super().redraw()

    def _draw_portrait(self, canvas: Canvas) -> None:
        card = self.sheet.card
        damage = damage_of(card.health.left, card.health.full)
        canvas.paint(0, 0, portrait(self._skin, card.side, card.build, damage))

    def _show(self, index: int) -> None:
        self._index = index % len(self._sheets)
        self._page.update(_laid_out(self._skin, self.sheet))
        self.query_one(Scroller).scroll_home(animate=False)

    def action_step(self, by: int) -> None:
        self._show(self._index + by)

    @property
    def _has_ranges(self) -> bool:
        return self._offers_ranges and self.sheet.card.on_board

    def action_ranges(self) -> None:
        if self._has_ranges and self.is_active:
            self.dismiss(self.sheet.card.letter)

    def key_words(self) -> Mapping[str, str]:
        return {} if self._has_ranges else {"r": ""}

    def prompt(self) -> tuple[str, Colour]:
        ranges = " Press R to see how far it can reach." * self._has_ranges
        return self._skin.say(f"Press → for the next mecha.{ranges}"), YELLOW
