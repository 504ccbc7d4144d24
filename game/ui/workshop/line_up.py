"""A unit's design, before or during a battle."""

from collections.abc import Callable, Iterable

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content

from game.engine.data import Data
from game.engine.setup import Placed, Setup
from game.storage.designs import own_designs, stock_designs, workshop_of
from game.ui.battle.unit_cards import card_in_words
from game.ui.battle.view import UnitCard
from game.ui.draw.colours import CYAN, DIM, TEXT, Colour
from game.ui.skin import Skin
from game.ui.widgets.fields import next_of
from game.ui.widgets.live import Live, Words, styled
from game.ui.widgets.scrolling import Scroller
from game.ui.workshop.picker import DesignPicker

_NO_EXTRAS = Data()


def fit_designs(rulebook: str, rules: tuple[str, ...], extras: Data = _NO_EXTRAS) -> list[Data]:
    """The user's own, and then the stock."""
    designs = dict.fromkeys([*own_designs(rulebook).values(), *stock_designs(rulebook).values()])
    return [design for design in designs if not workshop_of(rulebook).unfit(design, extras, rules)]


def next_design(setup: Setup, unit: Placed, by: int) -> Data | None:
    return next_of(fit_designs(setup.rulebook, setup.rules, unit.extras) or [unit.design], unit.design, by)


def fit_picker(
    rulebook: str,
    rules: tuple[str, ...],
    now: Data | None,
    cure: Callable[[tuple[str, ...]], object],
    extras: Data = _NO_EXTRAS,
) -> DesignPicker:
    return DesignPicker(
        rulebook, rules, now, lambda design: workshop_of(rulebook).unfit(design, extras, rules), cure
    )


class DesignPanel(Scroller, Live, can_focus=False):
    """Its parts on the left, and on the right how it stands as the battle starts."""

    def __init__(self, rulebook: str, shown: Callable[[], tuple[Skin, Placed, UnitCard]]) -> None:
        super().__init__()
        self._workshop, self._shown = workshop_of(rulebook), shown
        self._parts = Words(self._part_words)

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(self._parts, Words(self._fact_words))

    def _part_words(self) -> Content:
        skin, unit, _ = self._shown()
        return _column(
            "ITS PARTS", map(skin.say, self._workshop.summary(unit.design) if unit.design else ()), TEXT
        )

    def _fact_words(self) -> Content:
        _, unit, card = self._shown()
        # The frame has the design's name already.
        facts = (word for word in card_in_words(card) if not unit.design or word != unit.design["name"])
        return _column("AT THE START", facts, CYAN)

    def redraw(self) -> None:
        skin, unit, _ = self._shown()
        self._parts.display = bool(unit.design)
        self.border_title = Content(unit.design["name"] if unit.design else "")
        self.styles.border_title_background = skin.side(unit.side).main


def _column(title: str, lines: Iterable[str], ink: Colour) -> Content:
    return styled(f"{title}\n", DIM, bold=True) + styled("\n".join(lines), ink)
