"""Play by finger. The page keeps a row 20 px high or more, so whatever is tapped takes two rows."""

from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.dom import DOMNode
from textual.errors import NoWidget
from textual.geometry import Offset
from textual.screen import Screen
from textual.widget import Widget

from game.ui.draw.colours import NIGHT

# The app has this class when it is played by touch. See touch.tcss.
TOUCH = "touch"
FINGER_WIDE = 5
# Where there is nothing to scroll, a swipe of so many rows is one notch of the wheel.
_NOTCH = 4
# For a letter of each width, a blank that is as wide. The thin line parts one target from the next.
_BLANKS = ("\u200b", "▁", "\u3000")


def is_touched(node: DOMNode) -> bool:
    return node.app.has_class(TOUCH)


def finger_rows(node: DOMNode) -> int:
    return 2 if is_touched(node) else 1


def finger_high(node: DOMNode, words: Content) -> Content:
    """By touch, a single line gains a blank one with the same colours and `marked` parts."""
    if not is_touched(node) or "\n" in words.plain:
        return words
    blank = Content("".join(_BLANKS[cell_len(letter)] for letter in words.plain), list(words.spans))
    return words + "\n" + blank.stylize(NIGHT)


class Swipe(NamedTuple):
    """One step of a moving finger, in cells of the screen."""

    start: Offset
    before: Offset
    now: Offset
    is_first: bool


class Swiped:
    """A widget that has its own use for a swipe."""

    def swiped(self, swipe: Swipe) -> None:
        raise NotImplementedError


def follow(screen: Screen[object], swipe: Swipe) -> None:
    """Scrolls what the swipe began on. It never clicks."""
    try:
        under, _ = screen.get_widget_at(*swipe.start)
    except NoWidget:
        return
    for widget in under.ancestors_with_self:
        if isinstance(widget, Swiped):
            widget.swiped(swipe)
            return
        if isinstance(widget, Widget) and widget.allow_vertical_scroll and widget.max_scroll_y:
            widget.scroll_relative(y=swipe.before.y - swipe.now.y, animate=False, immediate=True)
            return
    before, now = (int((at.y - swipe.start.y) / _NOTCH) for at in (swipe.before, swipe.now))
    wheel = events.MouseScrollUp if now > before else events.MouseScrollDown
    for _ in range(abs(now - before)):
        screen.app.post_message(wheel(None, *swipe.start, 0, 0, 0, False, False, False))
