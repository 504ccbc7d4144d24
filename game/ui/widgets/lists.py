"""Lists to choose from. Textual's `OptionList` scrolls them, and takes the keys and the mouse."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, Generic, TypeVar

from textual import events
from textual.content import Content
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from game.ui.bindings import Bindings, bind
from game.ui.draw.canvas import clip
from game.ui.draw.colours import DIM, NIGHT
from game.ui.menu import Item
from game.ui.widgets.live import Acted, Live, styled
from game.ui.widgets.touch import finger_high, finger_rows

Row = TypeVar("Row")


class _Lines(Visual):
    """Put into words only when in view, since a list may have thousands of rows."""

    def __init__(self, words: Callable[[int, int], Content], index: int, height: int) -> None:
        self._words, self._index, self._height = words, index, height

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        return self._words(self._index, width).render_strips(width, self._height, style, options)

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self._height


class RowList(OptionList, Live, Generic[Row], inherit_bindings=False):
    """Subclasses give `words` and `choose`. With `look_first`, one click lights a row and two choose it."""

    BINDINGS: ClassVar[Bindings] = [
        bind("up", "cursor_up", "choose"),
        bind("down", "cursor_down", "choose"),
        bind("enter", "select", "go"),
        bind("pageup", "page_up"),
        bind("pagedown", "page_down"),
        bind("home", "first"),
        bind("end", "last"),
    ]

    def __init__(
        self,
        rows: Sequence[Row] | Callable[[], Sequence[Row]],
        first: int | None = None,
        look_first: bool = False,
    ) -> None:
        super().__init__()
        self._read = rows if callable(rows) else lambda: rows
        self._first, self._look_first = first, look_first
        self.rows: Sequence[Row] = ()
        self._shape: list[tuple[int, bool]] = []

    def words(self, row: Row, lit: bool, width: int) -> Content:
        raise NotImplementedError

    def choose(self, row: Row) -> None:
        raise NotImplementedError

    def lines_in(self, row: Row) -> int:
        return 1

    def height_of(self, row: Row) -> int:
        return max(self.lines_in(row), finger_rows(self))

    def can_light(self, row: Row) -> bool:
        return True

    @property
    def row(self) -> Row | None:
        """The one that is lit."""
        return None if self.highlighted is None else self.rows[self.highlighted]

    def on_mount(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        if (rows := self._read()) is self.rows:
            return
        self.rows, before = rows, self._shape
        self._shape = [(self.height_of(row), self.can_light(row)) for row in rows]
        if self._shape == before:
            if rows:
                # This makes it forget the lines that it has drawn.
                self.replace_option_prompt_at_index(0, self.options[0].prompt)
            return
        lit = self._first if self.highlighted is None else self.highlighted
        # One function for all: an object more for each of 10,000 rows is felt.
        words = self._words_at
        self.set_options(
            Option(_Lines(words, index, lines), disabled=not live)
            for index, (lines, live) in enumerate(self._shape)
        )
        self.highlighted = lit or 0
        if rows and not self._shape[self.highlighted][1]:
            self.action_cursor_down()

    def _words_at(self, index: int, width: int) -> Content:
        return finger_high(self, self.words(self.rows[index], index == self.highlighted, width))

    # In a burst of keys these can come before the list has a size, and Textual would fail.
    def action_page_up(self) -> None:
        if self.scrollable_content_region:
            super().action_page_up()  # type: ignore[no-untyped-call]

    def action_page_down(self) -> None:
        if self.scrollable_content_region:
            super().action_page_down()  # type: ignore[no-untyped-call]

    def action_select(self) -> None:
        if (row := self.row) is not None:
            self.choose(row)

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        if (index := event.style.meta.get("option")) is not None:
            self.post_message(Acted(partial(self._click, index, event.style.meta.get("part", ""))))

    def _click(self, index: int, part: str) -> None:
        if index < len(self.rows) and self.can_light(self.rows[index]):
            was_lit, self.highlighted = self.highlighted == index, index
            if was_lit or not self._look_first:
                self.clicked(self.rows[index], part)

    def clicked(self, row: Row, part: str) -> None:
        """`part` is what the words under the mouse were `marked` with."""
        self.choose(row)


def item_words(item: Item, lit: bool, width: int) -> Content:
    aside = f" {item.aside}" if item.aside else ""
    room = width - 2 - Content(aside).cell_length - 2 * bool(aside)
    label = Content(clip(item.label, room)).truncate(room, pad=True) + aside
    lines = [Content("► " if lit else "  ") + label]
    if item.detail:
        lines.append(styled(f"  {clip(item.detail, width - 2)}", "" if lit else DIM).stylize("not bold"))
    words = Content("\n").join(line.truncate(width, pad=True) for line in lines)
    return words.stylize(f"{NIGHT} on {DIM}" if lit else DIM) if item.dim else words


class MenuList(RowList[Item]):
    def words(self, row: Item, lit: bool, width: int) -> Content:
        return item_words(row, lit, width)

    def lines_in(self, row: Item) -> int:
        return 1 + bool(row.detail)

    def can_light(self, row: Item) -> bool:
        return row.action is not None

    def choose(self, row: Item) -> None:
        if row.action:
            row.action()

    @property
    def about(self) -> str:
        return self.row.about if self.row else ""

    def light(self, label: str) -> None:
        self.highlighted = next(
            (at for at, row in enumerate(self.rows) if row.label == label), self.highlighted
        )
