"""Waiting for a game on two screens to begin: the host for its guests, and a guest for the host."""

from collections.abc import Callable

from game.network.guest import Guest
from game.network.host import Host
from game.storage import sandbox
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import DIM, GOOD, NIGHT, YELLOW, Colour
from game.ui.menu import Item
from game.ui.network.linked import Link, News, hold
from game.ui.network.words import HOME_ONLY, hosts_name, hosts_news, where_to_join
from game.ui.screens.front import FrontScreen


class _Waiting(FrontScreen):
    """`begin` is called once, when the other end is `ready`."""

    BANNER_HIGH = 9

    def __init__(self, link: Link, begin: Callable[[], object]) -> None:
        super().__init__()
        self._begin, self._release = begin, hold(link, self)

    def ready(self) -> bool:
        raise NotImplementedError

    def begin(self) -> None:
        begin, self._begin = self._begin, lambda: None
        begin()

    def on_mount(self) -> None:
        self.post_message(News())

    def on_news(self) -> None:
        if self.ready() and self in self.game.screen_stack:
            self.begin()
        self.redraw()

    def on_unmount(self) -> None:
        self._release()


class HostLobby(_Waiting):
    def __init__(self, host: Host, begin: Callable[[], object]) -> None:
        self._host, self._where = host, where_to_join(host)
        super().__init__(host, begin)

    def ready(self) -> bool:
        return not self._host.away

    def items(self) -> list[Item]:
        return [
            Item("Keep waiting", lambda: None, HOME_ONLY),
            Item("Start now", self.begin, "Your friend can join later, or the computer can play for them."),
            Item("Stop hosting", self.close),
        ]

    def draw_banner(self, canvas: Canvas, middle: int, y: int) -> None:
        host, left = self._host, len(self._host.away)
        canvas.centre(
            middle,
            y + 1,
            f" WAITING FOR {'A FRIEND' if left == 1 else f'{left} FRIENDS'} ",
            YELLOW,
            bold=True,
        )
        then = "your name" if sandbox.is_enabled() else "Join a game"
        canvas.centre(
            middle, y + 3, f" On the other screen, choose With a friend, Two screens, and then {then}. "
        )
        canvas.centre(middle, y + 5, f"  Address  {self._where}  ", NIGHT, YELLOW, True)
        canvas.centre(middle, y + 7, f"  Code  {host.code}  ", NIGHT, GOOD, True)
        if here := [clip(hello.name, 14) or "a friend" for hello in host.present.values()]:
            canvas.centre(middle, y + 20, f" Here: {clip(', '.join(here), 70)} ", NIGHT, GOOD)


class GuestLobby(_Waiting):
    def __init__(self, guest: Guest, begin: Callable[[], object]) -> None:
        self._guest = guest
        super().__init__(guest, begin)

    def bookmark(self) -> dict[str, str]:
        return {"two_screens": "guest"}

    def ready(self) -> bool:
        return self._guest.heard.dealt is not None

    def items(self) -> list[Item]:
        return [Item("Keep waiting", lambda: None), Item("Leave", self.close)]

    def draw_banner(self, canvas: Canvas, middle: int, y: int) -> None:
        heard = self._guest.heard
        canvas.centre(middle, y + 1, f" YOU ARE IN {hosts_name(heard).upper()}'S GAME ", YELLOW, bold=True)
        canvas.centre(middle, y + 3, f" {clip(hosts_news(self.skin, None, heard), 76)} ", DIM)

    def prompt(self) -> tuple[str, Colour]:
        return "It starts when everyone is here.", YELLOW
