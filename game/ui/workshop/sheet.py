"""A design on show: its points, its picture, what it can do and its bill."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from game.engine.design import Appraisal
from game.ui.draw.canvas import Canvas, clip, wrap
from game.ui.draw.colours import BAD, CYAN, DIM, GOOD, PANEL, TEXT, Colour
from game.ui.skin import Skin
from game.ui.workshop.parts import in_words

# Words on the left, a figure on the right, and their ink.
Entry = tuple[str, str, Colour]
_MORE: Entry = ("…and more", "", DIM)


def points_left(appraisal: Appraisal) -> str:
    left = appraisal.budget - appraisal.cost
    return f"{left} left" if left >= 0 else f"{-left} too many"


def draw_bar(canvas: Canvas, x: int, y: int, width: int, share: float, ink: Colour) -> None:
    full = round(width * max(0, min(1, share)))
    canvas.write(canvas.write(x, y, "█" * full, ink), y, "·" * (width - full), DIM, PANEL)


def draw_points(canvas: Canvas, end: int, y: int, appraisal: Appraisal) -> int:
    """Returns the column where it begins."""
    ink = GOOD if appraisal.cost <= appraisal.budget else BAD
    words = f"Costs {appraisal.cost} of {appraisal.budget} points: {points_left(appraisal)}"
    draw_bar(canvas, end - 10, y, 10, appraisal.cost / max(1, appraisal.budget), ink)
    return canvas.right(end - 11, y, words, ink, bold=True)


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping):
        return " ".join(f"{key} {_shown(inner)}" for key, inner in value.items())
    return ", ".join(map(_shown, value)) if isinstance(value, list | tuple) else str(value)


def entries(appraisal: Appraisal, skin: Skin) -> Iterator[Entry]:
    """The bill, and then what follows from the parts."""
    for what, points in appraisal.bill:
        yield what[:1].upper() + what[1:], str(points), TEXT
    yield "Total", str(appraisal.cost), GOOD if appraisal.cost <= appraisal.budget else BAD
    for key, value in appraisal.derived.items():
        yield skin.say(in_words(key)), _shown(value), CYAN


def draw_entry(canvas: Canvas, x: int, y: int, width: int, entry: Entry) -> None:
    what, figure, ink = entry
    start = canvas.right(x + width, y, clip(figure, max(width // 2, width - len(what) - 1)), ink, bold=True)
    end = canvas.write(x, y, clip(what, start - x - 1), ink)
    canvas.write(end + 1, y, "·" * (start - end - 2), PANEL)


def draw_portrait(
    canvas: Canvas, box: tuple[int, int, int, int], skin: Skin, side: int, summary: Sequence[str]
) -> int:
    """The biggest picture that fits, and a few lines about it. Returns the row after them."""
    x, y, width, height = box
    figure = skin.figure(side, "giant" if height >= 11 and width >= 44 else "large")
    canvas.paint(x, y, figure)
    left = len(figure[0]) + 2
    lines = [line for text in summary for line in wrap(skin.say(text), width - left)][:height]
    for row, line in enumerate(lines, y):
        canvas.write(x + left, row, line)
    return y + max(len(lines), (len(figure) + 1) // 2)


def draw_sheet(
    canvas: Canvas, box: tuple[int, int, int, int], skin: Skin, appraisal: Appraisal, summary: Sequence[str]
) -> None:
    x, y, width, height = box
    listed = list(entries(appraisal, skin))
    top = draw_portrait(canvas, (x, y, width, max(4, height - len(listed) - 1)), skin, 1, summary) + 1
    room = y + height - top
    if len(listed) > room:
        # The total and what follows from the parts come first. The top of the bill has any room that is left.
        shown = max(0, len(appraisal.bill) - (len(listed) - room + 1))
        listed = [*listed[:shown], _MORE, *listed[len(appraisal.bill) :]][: max(0, room)]
    for row, entry in enumerate(listed, top):
        draw_entry(canvas, x, row, width, entry)
