"""The column beside the board: how its rows are shared out, and the list of units' cards."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.content import Content

from game.ui.battle.tray import tint
from game.ui.battle.unit_cards import ShownCard, card_words, rows_liked
from game.ui.battle.view import UnitCard, View
from game.ui.draw.colours import Colour
from game.ui.draw.look import look_now
from game.ui.skin import Skin
from game.ui.widgets.lists import RowList

# The fewest rows for the tray, on a small screen and a wide one. Units with figures have long menus too.
_TRAY_HIGH, _LONG_TRAY_HIGH = (6, 10), (10, 11)
_LOG_HIGH = 8
# Where every card is one line, that of the unit that acts is opened to so many.
_OPENED_HIGH = 3


class PanelRows(NamedTuple):
    card: int
    cards: int
    tray: int


def share_rows(view: View, height: int, wide: bool) -> PanelRows:
    """It goes by the units alone, so that no card moves when dice, notes and menus come and go."""
    count, figures = max(1, len(view.cards)), any(card.brief for card in view.cards)
    tray = 0 if view.stage else (_LONG_TRAY_HIGH if figures else _TRAY_HIGH)[wide]
    room = height - tray - _LOG_HIGH * wide
    liked = max((rows_liked(card, wide and not view.stage) for card in view.cards), default=1)
    card = max(1, min(liked, room // count))
    cards = max(0, min(room, card * count + (_OPENED_HIGH - 1) * (card == 1)))
    # A blank row parts them from the tray, if it can be spared.
    cards += room - cards > (0 if wide else 2)
    return PanelRows(card, cards, tray + min(room - cards, 2) if wide else max(0, height - cards))


class CardList(RowList[ShownCard], can_focus=False):
    """In letter order. If they don't all fit, it scrolls to each unit as it comes to act."""

    def __init__(self, clicked: Callable[[UnitCard], object]) -> None:
        super().__init__(lambda: self._cards)
        self._cards: Sequence[ShownCard] = ()
        self._clicked = clicked

    def show(self, skin: Skin, view: View, rows: PanelRows, pictured: bool, paper: Colour) -> None:
        cards = []
        for card in view.cards:
            acting = card.letter in view.featured[:1]
            high = _OPENED_HIGH if acting and rows.card == 1 else rows.card
            cards.append(ShownCard(skin, look_now(), card, high, acting, pictured))
        if cards != self._cards:
            self._cards = cards
        self.styles.height = rows.cards
        tint(self, paper)

    def redraw(self) -> None:
        super().redraw()
        self.highlighted = next((at for at, row in enumerate(self.rows) if row.acting), self.highlighted)

    def on_resize(self) -> None:
        self.scroll_to_highlight()

    def words(self, row: ShownCard, lit: bool, width: int) -> Content:
        return card_words(row, width)

    def lines_in(self, row: ShownCard) -> int:
        return row.high

    def _click(self, index: int, part: str) -> None:
        if index < len(self.rows):
            self._clicked(self.rows[index].card)
