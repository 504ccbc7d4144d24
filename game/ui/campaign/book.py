"""The book: the parts, critters and rivals met so far, and every medal."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult

from game.campaign.rules import Line, Member
from game.engine.scenario import Recruit
from game.ui.bindings import Bindings, bind
from game.ui.campaign.book_pages import BookEntry, BookPage, Topic, book_pages
from game.ui.campaign.pictures import (
    doubled,
    icon,
    member_portrait,
    member_thumbnail,
    part_picture,
    silhouette,
)
from game.ui.draw.canvas import Canvas, Sprite, clip
from game.ui.draw.colours import CYAN, DIM, GOOD, LINE, NIGHT, PANEL, RAISED, TEXT, YELLOW, Colour
from game.ui.draw.faces import rival_face
from game.ui.draw.portrait import PORTRAIT_WIDE
from game.ui.screens.base import GameScreen
from game.ui.widgets.picture import Picture

_CRITTERS_SIDE = 2
_TOP, _DETAIL_WIDE = 2, PORTRAIT_WIDE + 2
# The columns and rows of one entry, with its name. A medal is a line.
_TILES = {Topic.PARTS: (15, 5), Topic.CRITTERS: (15, 5), Topic.RIVALS: (22, 9)}


class BookScreen(GameScreen, inherit_bindings=False):
    BINDINGS: ClassVar[Bindings] = [
        bind("up", "move(0, -1)", "choose"),
        bind("down", "move(0, 1)", "choose"),
        bind("left", "move(-1, 0)", "choose"),
        bind("right", "move(1, 0)", "choose"),
        bind("enter", "turn(1)", "next page"),
        bind("tab", "turn(1)"),
        *GameScreen.BINDINGS,
    ]

    def __init__(self, rulebook: str) -> None:
        super().__init__()
        self.rulebook, self._pages = rulebook, book_pages(self.skin, rulebook)
        self._number, self._lit, self._top_row, self._across = 0, 0, 0, 1

    @property
    def _page(self) -> BookPage:
        return self._pages[self._number]

    def body(self) -> ComposeResult:
        yield Picture(self._draw)

    def prompt(self) -> tuple[str, Colour]:
        following = self._pages[(self._number + 1) % len(self._pages)]
        return self.skin.say(f"Adventures fill your book. Press Enter for {following.topic.lower()}."), YELLOW

    def action_turn(self, by: int) -> None:
        self._open((self._number + by) % len(self._pages))

    def _open(self, number: int) -> None:
        self._number, self._lit, self._top_row = number, 0, 0

    def action_move(self, right: int, down: int) -> None:
        self._light(self._lit + right + down * self._across)

    def _light(self, index: int) -> None:
        self._lit = max(0, min(len(self._page.entries) - 1, index))

    def on_mouse_scroll_down(self) -> None:
        self.act(partial(self.action_move, 0, 1))

    def on_mouse_scroll_up(self) -> None:
        self.act(partial(self.action_move, 0, -1))

    def _draw(self, canvas: Canvas) -> None:
        x = 1
        for number, page in enumerate(self._pages):
            ink, paper = (NIGHT, YELLOW) if number == self._number else (TEXT, RAISED)
            end = canvas.write(x, 0, f" {self.skin.say(page.topic)} {page.tally} ", ink, paper, True)
            canvas.button(x, 0, end - x, 1, partial(self._open, number))
            x = end + 1
        self._draw_entries(canvas, canvas.width - _DETAIL_WIDE - 3)
        self._draw_detail(canvas, canvas.width - _DETAIL_WIDE, self._page.entries[self._lit])

    def _draw_entries(self, canvas: Canvas, room: int) -> None:
        entries, (wide, high) = self._page.entries, _TILES.get(self._page.topic, (room, 1))
        across = self._across = max(1, room // wide)
        rows, lit_row = max(1, (canvas.height - _TOP) // high), self._lit // across
        self._top_row = min(lit_row, max(self._top_row, lit_row - rows + 1))
        first, last = self._top_row * across, (self._top_row + rows) * across
        for place, entry in enumerate(entries[first:last]):
            x, y = 1 + place % across * wide, _TOP + place // across * high
            draw = self._draw_tile if high > 1 else self._draw_medal
            draw(canvas, x, y, entry, first + place == self._lit, wide - 1)
            canvas.button(x, y, wide, high, partial(self._light, first + place))
        ends = ("▲", _TOP, first > 0, first - 1), ("▼", canvas.height - 1, last < len(entries), last)
        for arrow, y, is_more, index in ends:
            if is_more:
                canvas.write(room + 1, y, arrow, YELLOW, bold=True)
                canvas.button(room, y, 3, 1, partial(self._light, index))

    def _draw_tile(self, canvas: Canvas, x: int, y: int, entry: BookEntry, lit: bool, wide: int) -> None:
        high = _TILES[self._page.topic][1] - 1
        canvas.fill(x, y, wide, high, RAISED if lit else PANEL)
        if entry.found:
            small = self._pictures(entry)[0]
            canvas.paint(x + (wide - len(small[0])) // 2, y + high - (len(small) + 1) // 2, small)
        else:
            canvas.centre(x + wide // 2, y + high // 2, "?", DIM, bold=True)
        name = clip("►" * lit + (entry.name or "???"), wide)
        if lit:
            canvas.fill(x, y + high, wide, 1, YELLOW)
        canvas.centre(x + wide // 2, y + high, name, NIGHT if lit else TEXT if entry.found else LINE)

    def _draw_medal(self, canvas: Canvas, x: int, y: int, entry: BookEntry, lit: bool, wide: int) -> None:
        canvas.fill(x, y, wide, 1, YELLOW if lit else NIGHT)
        name = f"{'►' if lit else ' '} {'★' if entry.found else '·'} {entry.name}"
        end = canvas.write(x, y, name, NIGHT if lit else YELLOW if entry.found else TEXT, bold=entry.found)
        # Half a sentence says nothing, and the whole of it is in the detail.
        if all(len(f"► ★ {other.name}  {other.about}") <= wide for other in self._page.entries):
            canvas.write(end + 2, y, entry.about, NIGHT if lit else DIM)

    def _pictures(self, entry: BookEntry) -> tuple[Sprite, Sprite]:
        """A small one and a big one."""
        skin, topic = self.skin, self._page.topic
        if topic is Topic.CRITTERS:
            critter = Member("", 1, 1, Line(""), Recruit(_CRITTERS_SIDE, critter=entry.word))
            return member_thumbnail(skin, self.rulebook, critter), member_portrait(
                skin, self.rulebook, critter
            )
        if topic is Topic.RIVALS:
            return (face := rival_face(skin, entry.word)), doubled(face)
        small = part_picture(skin, entry.word) if topic is Topic.PARTS else icon(skin, "medal")
        return small, doubled(small)

    def _draw_detail(self, canvas: Canvas, x: int, entry: BookEntry) -> None:
        canvas.fill(x, _TOP, _DETAIL_WIDE, canvas.height, PANEL)
        big, middle = self._pictures(entry)[1], x + _DETAIL_WIDE // 2
        canvas.paint(middle - len(big[0]) // 2, _TOP + 1, big if entry.found else silhouette(big))
        y = _TOP + 2 + (len(big) + 1) // 2
        canvas.centre(middle, y, clip(entry.name or "???", PORTRAIT_WIDE), YELLOW, bold=True)
        y = canvas.paragraph(x + 1, y + 1, PORTRAIT_WIDE, entry.about)
        if self._page.topic is Topic.MEDALS:
            y = canvas.paragraph(x + 1, y + 1, PORTRAIT_WIDE, entry.opens, CYAN) + bool(entry.opens)
            canvas.write(x + 1, y, *(("★ You have won it!", GOOD) if entry.found else ("Not won yet.", DIM)))
