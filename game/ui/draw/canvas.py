"""A grid of cells to write and paint on. Text written here is never read as markup."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.segment import Segment
from rich.text import Text

from game.ui.draw.colours import NIGHT, TEXT, Colour, brightness, style
from game.ui.draw.look import look_now

# A character, its ink, its paper, and whether it is bold.
Cell = tuple[str, Colour, Colour, bool]
Action = Callable[[], object]
# Rows of square pixels, two to a cell. None lets what is behind show through.
Sprite = Sequence[Sequence[Colour | None]]
_SPACES = str.maketrans("\t\n\v\f\r", "     ")
# Rich wants one to wrap with. Nothing is printed on it.
_CONSOLE = Console()


def segments(cells: Iterable[Cell]) -> list[Segment]:
    runs = groupby(cells, key=lambda cell: cell[1:])
    return [Segment("".join(cell[0] for cell in run), style(*look)) for look, run in runs]


def clip(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


@lru_cache(maxsize=512)
def _wrapped(text: str, width: int) -> tuple[str, ...]:
    lines = (line.plain.rstrip() for line in Text(text).wrap(_CONSOLE, width))
    return tuple(filter(None, lines))


def wrap(text: str, width: int) -> list[str]:
    """Into lines of at most `width` cells: between words, or within one that is longer than a line."""
    text = text.translate(_SPACES).rstrip()
    if cell_len(text) <= width:
        return [text] if text else []
    return list(_wrapped(text, max(1, width)))


class Canvas:
    def __init__(self, width: int, height: int, paper: Colour = NIGHT) -> None:
        self.width, self.height = width, height
        self.rows: list[list[Cell]] = [[(" ", TEXT, paper, False)] * width for _ in range(height)]
        self._buttons: list[tuple[range, range, Action]] = []

    def fill(self, x: int, y: int, width: int, height: int, paper: Colour) -> None:
        left, right = max(0, x), min(self.width, x + width)
        for row in self.rows[max(0, y) : max(0, y + height)]:
            row[left : max(left, right)] = [(" ", TEXT, paper, False)] * (right - left)

    def write(
        self, x: int, y: int, text: str, ink: Colour = TEXT, paper: Colour | None = None, bold: bool = False
    ) -> int:
        """Returns the column after the text."""
        if not 0 <= y < self.height:
            return x + cell_len(text)
        row = self.rows[y]
        for char in text:
            wide = 1 if " " <= char <= "~" else cell_len(char)
            if 0 <= x <= self.width - wide and wide:
                under = paper or row[x][2]
                row[x : x + wide] = [(char, ink, under, bold), ("", ink, under, bold)][:wide]
            elif not wide and 0 < x <= self.width and char not in "\u200d\ufe0f":
                # An accent joins the letter before it. Emoji joiners have no reliable width.
                row[x - 1] = (row[x - 1][0] + char, *row[x - 1][1:])
            x += wide
        return x

    def centre(
        self,
        middle: int,
        y: int,
        text: str,
        ink: Colour = TEXT,
        paper: Colour | None = None,
        bold: bool = False,
    ) -> None:
        self.write(middle - cell_len(text) // 2, y, text, ink, paper, bold)

    def right(
        self, end: int, y: int, text: str, ink: Colour = TEXT, paper: Colour | None = None, bold: bool = False
    ) -> int:
        """Returns the column where the text begins."""
        self.write(end - cell_len(text), y, text, ink, paper, bold)
        return end - cell_len(text)

    def paragraph(self, x: int, y: int, width: int, text: str, ink: Colour = TEXT, most: int = 99) -> int:
        """Returns the row after the text."""
        lines = wrap(text, width)
        if len(lines) > most > 0:
            lines[most - 1 :] = [" ".join(lines[most - 1 :])]
        for number, line in enumerate(lines[: max(0, most)]):
            self.write(x, y + number, clip(line, width), ink)
        return y + len(lines)

    def paint(self, x: int, y: int, sprite: Sprite) -> None:
        blocks = look_now().unicode
        for number in range(0, len(sprite), 2):
            if not 0 <= y + number // 2 < self.height:
                continue
            row, upper = self.rows[y + number // 2], sprite[number]
            lower = sprite[number + 1] if number + 1 < len(sprite) else [None] * len(upper)
            for column, (top, bottom) in enumerate(zip(upper, lower, strict=True), x):
                if not 0 <= column < self.width:
                    continue
                if not blocks and top and bottom and brightness(top) - brightness(bottom) > 0.7:
                    # A dark spot on a light face, such as a pip on a die.
                    row[column] = ("O", bottom, top, True)
                elif top or bottom:
                    top, bottom = top or row[column][2], bottom or row[column][2]
                    row[column] = (" " if top == bottom else "▀", top, bottom, False)

    def button(self, x: int, y: int, width: int, height: int, action: Action) -> None:
        """A later button lies on top of an earlier one."""
        self._buttons.append((range(x, x + width), range(y, y + height), action))

    def button_at(self, x: int, y: int) -> Action | None:
        return next((action for xs, ys, action in reversed(self._buttons) if x in xs and y in ys), None)
