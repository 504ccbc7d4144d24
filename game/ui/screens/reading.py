"""Pages to read: the help, and the whole log."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from rich.cells import cell_len

from game.ui.draw.canvas import Canvas, wrap
from game.ui.draw.colours import DIM, NIGHT, RAISED, TEXT, YELLOW, Colour
from game.ui.keymap import spell
from game.ui.keys import Key, grouped
from game.ui.page import Figure
from game.ui.page import Page as Page
from game.ui.screens.base import GameScreen

# A figure up to this wide goes in the margin, under its word. A wider one goes to the right of the text.
_MARGIN_FIGURE = 12


def keys_page(keys: Sequence[Key]) -> Page:
    entries = [(" ".join(key.label for key in group), group[0].does) for group in grouped(keys)]
    mouse = "Click a hex, a choice, or a key on the bottom line. Drag a big map to scroll it."
    return Page("Keys", [*((label, does) for label, does in entries if len(label) < 16), ("Mouse", mouse)])


def _laid_out(
    page: Page, margin: int, width: int
) -> tuple[list[tuple[str, str]], list[tuple[Figure, int, int]]]:
    """Each line's word and text, and each figure with its corner."""
    lines: list[tuple[str, str]] = []
    figures = []
    for word, text in page.entries:
        end, high = width, 1
        if figure := page.figures.get(word):
            if lines and any(lines[-1]):
                lines.append(("", ""))
            beside = figure.width > _MARGIN_FIGURE
            figures.append((figure, width - figure.width if beside else 0, len(lines) + (not beside)))
            end, high = width - beside * (figure.width + 2), figure.height + (not beside)
        rows = wrap(spell(text), end - margin)
        lines += zip_longest([word, *[""] * (high - 1)], rows, fillvalue="")
    return lines, figures


class ReadingScreen(GameScreen):
    def __init__(self, pages: Sequence[Page], from_the_end: bool = False) -> None:
        super().__init__()
        self._pages, self._page = pages, 0
        self._first = 10**9 if from_the_end else 0
        self._more = False

    def _turn_to(self, page: int) -> None:
        self._page, self._first = page % len(self._pages), 0

    def wheel(self, by: int) -> None:
        self._first += 3 * by

    def _draw_tabs(self, canvas: Canvas, x: int) -> None:
        canvas.fill(0, 0, canvas.width, 2, NIGHT)
        for number, page in enumerate(self._pages):
            ink, paper = (NIGHT, YELLOW) if number == self._page else (TEXT, RAISED)
            start, x = x, canvas.write(x, 0, f" {page.title} ", ink, paper, True) + 1
            canvas.button(start, 0, x - start, 1, partial(self._turn_to, number))

    def draw(self, canvas: Canvas) -> None:
        width = min(canvas.width, 100)
        left, room = (canvas.width - width) // 2 + 1, canvas.height - 2
        page = self._pages[self._page]
        margin = max((cell_len(word) + 2 for word, _ in page.entries if word), default=0)
        margin = max(
            [
                margin,
                *(figure.width + 2 for figure in page.figures.values() if figure.width <= _MARGIN_FIGURE),
            ]
        )
        lines, figures = _laid_out(page, margin, width - 3)
        self._first = max(0, min(self._first, len(lines) - room))
        for figure, x, y in figures:
            if -figure.height < y - self._first < room:
                figure.draw(canvas, left + x, 2 + y - self._first)
        for y, (word, line) in enumerate(lines[self._first : self._first + room], 2):
            canvas.write(left, y, word, YELLOW, bold=True)
            canvas.write(left + margin, y, line)
        self._draw_tabs(canvas, left)
        if self._first + room < len(lines):
            canvas.write(left + width - 2, canvas.height - 1, "▼", NIGHT, DIM)
        if self._first:
            canvas.write(left + width - 2, 2, "▲", NIGHT, DIM)

    def prompt(self) -> tuple[str, Colour]:
        more = (
            "Press → for the next page, or Esc to go back."
            if len(self._pages) > 1
            else "Press Esc to go back."
        )
        return more, YELLOW

    def keys(self) -> list[Key]:
        turning = "page" if len(self._pages) > 1 else ""
        return [
            Key("left", turning, lambda: self._turn_to(self._page - 1)),
            Key("right", turning, lambda: self._turn_to(self._page + 1)),
            Key("up", "scroll", partial(self.wheel, -1)),
            Key("down", "scroll", partial(self.wheel, 1)),
            self.back_key(),
            Key("enter", "", self.close),
            Key("question_mark", "", self.close),
        ]
