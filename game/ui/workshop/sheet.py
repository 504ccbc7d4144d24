"""A design on show: its points, its picture, what it can do and its bill."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from game.engine.data import Data
from game.engine.design import Appraisal
from game.engine.scenario import Recruit
from game.storage.designs import workshop_of
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import BAD, CYAN, DIM, GOOD, PANEL, TEXT, Colour
from game.ui.draw.portrait import PORTRAIT_WIDE, portrait
from game.ui.registry import build_for
from game.ui.skin import Skin
from game.ui.widgets.live import Words, styled
from game.ui.widgets.picture import Picture
from game.ui.workshop.parts import in_words
from game.ui.workshop.prospects import Prospects, ProspectsTable

# Words on the left, a figure on the right, and their ink.
Entry = tuple[str, str, Colour]
_LEAST_BILL = 4
_MORE: Entry = ("…and more", "", DIM)
# The room that the picture needs, with the summary beside it.
_ROOMY_WIDE = PORTRAIT_WIDE + 16


def bar(width: int, share: float, ink: Colour) -> Text:
    full = round(width * max(0, min(1, share)))
    return Text.assemble(("█" * full, ink), ("·" * (width - full), f"{DIM} on {PANEL}"))


def points(appraisal: Appraisal) -> Content:
    cost, budget = appraisal.cost, appraisal.budget
    left, ink = (f"{budget - cost} left", GOOD) if cost <= budget else (f"{cost - budget} too many", BAD)
    words = styled(f"Costs {cost} of {budget} points: {left} ", ink, bold=True)
    rating = styled(f"Rating {appraisal.rating}  ", CYAN if appraisal.rating else BAD, bold=True)
    return rating + words + Content.from_rich_text(bar(6, cost / max(1, budget), ink))


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping):
        return " ".join(f"{key} {_shown(inner)}" for key, inner in value.items())
    return ", ".join(map(_shown, value)) if isinstance(value, list | tuple) else str(value)


def _entries(appraisal: Appraisal, skin: Skin) -> Iterator[Entry]:
    for what, cost in appraisal.bill:
        yield what[:1].upper() + what[1:], str(cost), TEXT
    yield "Total", str(appraisal.cost), GOOD if appraisal.cost <= appraisal.budget else BAD
    if appraisal.derived:
        yield "That gives it", "", DIM
    for key, value in appraisal.derived.items():
        yield skin.say(in_words(key)), _shown(value), CYAN


def _dotted(entry: Entry, width: int) -> Content:
    what, figure, ink = entry
    if not figure:
        return styled(what, ink)
    figure = clip(figure, max(width // 2, width - cell_len(what) - 1))
    what = clip(what, width - cell_len(figure) - 1)
    dots = f" {'·' * (width - cell_len(what + figure) - 2)} "[: width - cell_len(what + figure)]
    return styled(what, ink) + styled(dots, PANEL) + styled(figure, ink, bold=True)


class Bill(Words):
    """The charges, their total, and what follows from the parts. Unless `whole`, it is cut to its height."""

    def __init__(self, appraisal: Callable[[], Appraisal], skin: Skin, whole: bool = False) -> None:
        super().__init__(self._lines)
        self._appraisal, self._skin, self._whole = appraisal, skin, whole

    def on_resize(self) -> None:
        self.redraw()

    def _lines(self) -> Content:
        appraisal, (width, height) = self._appraisal(), self.size
        entries, charges = list(_entries(appraisal, self._skin)), len(appraisal.bill)
        if charges >= height and not self._whole:
            # The last charges give way, so that the total stays in view.
            entries = [*entries[: height - 2], _MORE, entries[charges]] if height >= _LEAST_BILL else []
        return Content("\n").join(_dotted(entry, width) for entry in entries)


class DesignSheet(Vertical):
    """Where it is narrow, the summary goes under the picture. The bill has whatever room is left.

    With `prospects`, a table of the weapons comes before the bill.
    """

    def __init__(
        self,
        rulebook: str,
        design: Callable[[], Data],
        appraisal: Callable[[], Appraisal],
        skin: Skin,
        prospects: Callable[[], Prospects] = Prospects,
    ) -> None:
        super().__init__()
        self._prospects = prospects
        self._rulebook, self._design, self._appraisal, self._skin = rulebook, design, appraisal, skin

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield Picture(self._draw_portrait)
            yield Words(self._summary)
        if self._prospects().target:
            yield ProspectsTable(self._prospects, self._skin)
        yield Bill(self._appraisal, self._skin)

    def _draw_portrait(self, canvas: Canvas) -> None:
        build = build_for(self._rulebook, Recruit(1, design=self._design()))
        canvas.paint(0, 0, portrait(self._skin, 1, build))

    def _summary(self) -> str:
        return "\n".join(map(self._skin.say, workshop_of(self._rulebook).summary(self._design())))

    def on_resize(self) -> None:
        self.set_class(self.size.width < _ROOMY_WIDE, "narrow")
