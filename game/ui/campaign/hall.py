"""The hall of fame."""

from collections.abc import Sequence
from typing import ClassVar

from rich.cells import set_cell_size
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from game.storage.fame import PLACES, Entry, hall
from game.ui.bindings import Bindings, bind
from game.ui.campaign.pictures import draw_centred, icon
from game.ui.draw.canvas import clip
from game.ui.draw.colours import DIM, PANEL, TEXT, YELLOW, Colour
from game.ui.screens.base import GameScreen
from game.ui.skin import Skin
from game.ui.widgets.live import Words, styled
from game.ui.widgets.picture import Picture
from game.ui.widgets.table import Cells, TextTable

_HEADINGS = ("", " wins", " tier", " score", "")
_DAY_WIDE = 12


class HallOfFame(Vertical):
    def __init__(self, skin: Skin, entries: Sequence[Entry]) -> None:
        super().__init__()
        self._skin, self._entries = skin, entries

    def compose(self) -> ComposeResult:
        cup = Picture(lambda canvas: draw_centred(canvas, [icon(self._skin, "cup")], PANEL))
        yield Horizontal(cup, Words(self._title()))
        if self._entries:
            table = TextTable(_HEADINGS, self._rows)
            table.cell_padding = 0
            yield table

    def _title(self) -> Content:
        about = "A ★ marks a run that was won." if self._entries else "Nobody is here yet. Be the first!"
        return styled("HALL OF FAME\n", YELLOW, bold=True) + styled(self._skin.say(about), DIM)

    def _rows(self) -> Cells:
        dated = self.size.width >= 54
        room = max(1, self.size.width - sum(map(len, _HEADINGS)) - _DAY_WIDE * dated)
        rows = []
        for place, entry in enumerate(self._entries[:PLACES], 1):
            name = set_cell_size(clip(f"{place:2} {entry.pilot or 'You'}", room), room)
            cells = name, f"{'★' * entry.won}{entry.wins:2}", str(entry.tier), str(entry.score)
            day = Text(clip(f"  {entry.day}", _DAY_WIDE) * dated, DIM)
            rows.append([*(Text(cell, YELLOW if entry.won else TEXT) for cell in cells), day])
        return rows


class HallScreen(GameScreen):
    BINDINGS: ClassVar[Bindings] = [bind("enter", "close")]

    def __init__(self, rulebook: str) -> None:
        super().__init__()
        self._entries = hall(rulebook)

    def body(self) -> ComposeResult:
        yield HallOfFame(self.skin, self._entries)

    def prompt(self) -> tuple[str, Colour]:
        return "Press Enter to go back.", YELLOW
