"""The column beside the board: how its rows are shared out, and the list of units' cards."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual import events
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Region, Size

from game.ui.battle.tray import tint
from game.ui.battle.unit_cards import ShownCard, card_lines, rows_liked
from game.ui.battle.view import UnitCard, View
from game.ui.draw.colours import Colour
from game.ui.draw.look import look_now
from game.ui.skin import Skin
from game.ui.widgets.live import Acted, FittedLines

# The fewest rows for the tray, on a small screen and a wide one. Units with figures have long menus too.
_TRAY_HIGH, _LONG_TRAY_HIGH = (6, 10), (10, 11)
_LOG_HIGH, _NOTES_HIGH = 8, 4
_LEAST_LOG, _LEAST_CARD = 5, (2, 4)
# Where every card is one line, that of the unit that acts is opened to so many.
_OPENED_HIGH = 3
# Beside a crowd: the rows of the tray, where plans have more to say, and the fewest that show a whole card.
_CROWD_TRAY_HIGH, _WHOLE_HIGH = (8, 11), 3
# Under a finger, the tray's rows are twice as high, and the cards and the log give way.
_TOUCH_TRAY_HIGH, _TOUCH_LOG_HIGH = (12, 15), 4


class PanelRows(NamedTuple):
    card: int
    cards: int
    tray: int


def share_rows(view: View, height: int, wide: bool) -> PanelRows:
    """It goes by the units alone, so that no card moves when dice, notes and menus come and go."""
    if any(card.compact for card in view.cards):
        return _share_with_crowd(view, height, wide)
    count, figures = max(1, len(view.cards)), any(card.brief for card in view.cards)
    tray = 0 if view.stage else (_LONG_TRAY_HIGH if figures else _TRAY_HIGH)[wide]
    log = _LOG_HIGH * wide
    if (lacking := view.menu_high + _NOTES_HIGH - tray) > 0 and view.menu_high:
        # A long menu takes rows from the log and from the cards, but leaves each some.
        from_log = min(lacking, (_LOG_HIGH - _LEAST_LOG) * wide)
        from_cards = max(0, min(lacking - from_log, height - tray - log - count * _LEAST_CARD[wide]))
        tray, log = tray + from_log + from_cards, log - from_log
    room = height - tray - log
    liked = max((rows_liked(card, wide and not view.stage) for card in view.cards), default=1)
    card = max(1, min(liked, room // count))
    cards = max(0, min(room, card * count + (_OPENED_HIGH - 1) * (card == 1)))
    if view.stage and not wide:
        return PanelRows(card, room, 0)
    # A blank row parts them from the tray, if it can be spared.
    cards += room - cards > (0 if wide else 2)
    return PanelRows(card, cards, tray + min(room - cards, 2) if wide else max(0, height - cards))


def share_rows_for_touch(view: View, height: int, wide: bool, tray_apart: bool) -> PanelRows:
    """With `tray_apart`, the tray is not in the cards' column."""
    spare = height - _TOUCH_LOG_HIGH * wide - len(view.cards) * _LEAST_CARD[wide]
    long_menu = min(2 * view.menu_high + _NOTES_HIGH, spare)
    tray = height if tray_apart else min(height, max(_TOUCH_TRAY_HIGH[wide], long_menu))
    room = max(0, height - tray * (not tray_apart) - _TOUCH_LOG_HIGH * wide)
    whole = [card for card in view.cards if not card.compact]
    liked = max((rows_liked(card, wide and not view.stage) for card in whole), default=1)
    crowd = len(view.cards) - len(whole)
    card = max(2, min(liked, (room - crowd) // max(1, len(whole))))
    # On a wide screen, the log has what the cards don't need.
    return PanelRows(card, min(room, card * len(whole) + crowd + 1) if wide else room, tray)


def _share_with_crowd(view: View, height: int, wide: bool) -> PanelRows:
    """The crowd scrolls, sooner than squeeze the other cards or move the tray."""
    whole = [card for card in view.cards if not card.compact]
    crowd = sum(card.compact and not card.out for card in view.cards)
    tray, count = min(height, _CROWD_TRAY_HIGH[wide]), max(1, len(whole))
    room = max(0, height - tray - _LOG_HIGH * wide)
    liked = max((rows_liked(card, wide) for card in whole), default=1)
    least = max(1, min(_WHOLE_HIGH, room // count))
    high = max(least, min(liked, (room - crowd) // count))
    # Those that are out keep their rows, so that the tray stays still as they go.
    spare = 0 if wide else max(0, room - high * count - (len(view.cards) - len(whole)) - 1)
    return PanelRows(high, room - spare, tray + spare)


class CardList(VerticalScroll, can_focus=False):
    """In letter order, compact ones last. If they don't all fit, it scrolls to each unit that acts."""

    def __init__(self, clicked: Callable[[UnitCard], object]) -> None:
        self._cards: Sequence[ShownCard] = ()
        self._lines = FittedLines(self._card_lines)
        self._clicked, self._acting = clicked, Region()
        super().__init__(self._lines)

    def show(self, skin: Skin, view: View, rows: PanelRows, pictured: bool, paper: Colour) -> None:
        cards, y, before = [], 0, self._acting
        listed = (card for card in view.cards if not (card.compact and card.out))
        for card in sorted(listed, key=lambda card: card.compact):
            acting = card.letter in view.featured[:1]
            high = 1 if card.compact else _OPENED_HIGH if acting and rows.card == 1 else rows.card
            cards.append(ShownCard(skin, look_now(), card, high, acting, pictured))
            if acting:
                self._acting = Region(0, y, 1, high)
            y += high
        self._cards = cards
        self.styles.height, self._lines.styles.height = rows.cards, y
        tint(self, paper)
        if self._acting != before:
            self.on_resize()

    def on_resize(self) -> None:
        self.call_after_refresh(self.scroll_to_region, self._acting, animate=False)

    def _card_lines(self, size: Size) -> list[Content]:
        return [line for card in self._cards for line in card_lines(card, size.width)]

    def on_click(self, event: events.Click) -> None:
        on_rows = [shown.card for shown in self._cards for _ in range(shown.high)]
        if 0 <= (row := event.screen_y - self._lines.region.y) < len(on_rows):
            self.post_message(Acted(partial(self._clicked, on_rows[row])))
