"""Screens that keep a line to another screen open. It closes with the last of them."""

from collections import Counter
from collections.abc import Callable

from textual.message import Message
from textual.message_pump import MessagePump
from textual.widget import Widget

from game.network.guest import Guest
from game.network.host import Host

Link = Host | Guest
_holders: Counter[Link] = Counter()


class News(Message):
    """Something has happened at the other end."""


def hold(link: Link, screen: MessagePump) -> Callable[[], None]:
    """The screen gets the link's `News` from now on. Gives what to call when the screen goes."""
    _holders[link] += 1
    link.on_news = lambda: screen.post_message(News())

    def release() -> None:
        _holders[link] -= 1
        if not _holders[link]:
            del _holders[link]
            link.close()

    return release


class LinkHolder(Widget):
    """It shows nothing, and keeps a line open for as long as its screen is there."""

    def __init__(self, link: Link) -> None:
        super().__init__()
        self._release, self.display = hold(link, self), False

    def on_unmount(self) -> None:
        self._release()


def host_in_use() -> Host | None:
    return next((link for link in _holders if isinstance(link, Host)), None)
