"""The hall of fame."""

from collections.abc import Sequence

from game.storage.fame import Entry
from game.ui.campaign.pictures import CUP
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import DIM, PANEL, TEXT, YELLOW
from game.ui.skin import Skin


def draw_hall(canvas: Canvas, box: tuple[int, int, int, int], skin: Skin, entries: Sequence[Entry]) -> None:
    x, y, width, height = box
    canvas.fill(x, y, width, height, PANEL)
    canvas.paint(x + 1, y + 1, skin.sprite(CUP))
    canvas.write(x + 15, y + 1, "HALL OF FAME", YELLOW, bold=True)
    about = "A ★ marks a run that beat the boss." if entries else "Nobody is here yet. Be the first!"
    canvas.paragraph(x + 15, y + 2, width - 16, skin.say(about), DIM, 3)
    dated = width >= 56
    end = x + width - 1 - 12 * dated
    if entries:
        canvas.right(end, y + 5, "wins tier score", DIM)
    for place, entry in enumerate(entries[: height - 6], 1):
        row, ink = y + 5 + place, YELLOW if entry.won else TEXT
        start = canvas.right(end, row, f"{'★' * entry.won}{entry.wins:2}{entry.tier:5}{entry.score:6}", ink)
        canvas.write(x + 1, row, clip(f"{place:2} {entry.pilot or 'You'}", start - x - 2), ink)
        if dated:
            canvas.write(end + 2, row, clip(entry.day, 10), DIM)
