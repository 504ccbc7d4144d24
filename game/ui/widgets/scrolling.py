"""A box that scrolls by the player's keys, and by the wheel."""

from typing import ClassVar

from textual.containers import VerticalScroll

from game.ui.bindings import Bindings, bind


class Scroller(VerticalScroll, inherit_bindings=False):
    BINDINGS: ClassVar[Bindings] = [
        bind("up", "scroll_up", "scroll"),
        bind("down", "scroll_down", "scroll"),
        bind("pageup", "page_up"),
        bind("pagedown", "page_down"),
        bind("home", "scroll_home"),
        bind("end", "scroll_end"),
    ]
