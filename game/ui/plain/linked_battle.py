"""Plain mode's end of a match on two screens."""

from collections.abc import Callable
from typing import Any

from game.engine.match import Match
from game.engine.rulebook import Choice, Plan, Roll
from game.network.guest import Guest, Heard
from game.network.guest_play import GuestPlay
from game.network.host import Host
from game.network.hosted_play import HostedPlay
from game.play.loop import Play, Seat
from game.storage.saves.writing import Autosave
from game.ui.network.words import guests_news, hosts_news, missing, waiting_for, where_to_join
from game.ui.plain.battle import AskAgain, ConsoleSeat, Save
from game.ui.plain.console import QUIT, Console, Leaving, folded


class PlayOnAlone(Exception):
    """A guest has stopped waiting for the host."""


def wait_for_news(console: Console, obey: Callable[[str], bool] = lambda typed: False) -> None:
    """`quit` works meanwhile, and so does what `obey` takes. A script's other lines are kept for its turn."""
    keyboard = console.waking()
    typed = folded(keyboard.line or "")
    if typed in QUIT:
        raise Leaving
    if keyboard.line and obey(typed):
        keyboard.line = None
    elif keyboard.line and keyboard.isatty():
        keyboard.line = None
        console.say('It is not your turn yet. "quit" leaves.')
    else:
        keyboard.wait()


class _LinkedSeat(ConsoleSeat):
    """The link's `FrontEnd`."""

    def __init__(self, link: Host | Guest, console: Console, match: Match, save: Save) -> None:
        super().__init__(console, match, save, None)
        self._keyboard, self._news, self._awaited = console.waking(), "", ""
        link.on_news = self._keyboard.wake

    def news(self) -> str:
        raise NotImplementedError

    def hand_to_computer(self) -> bool:
        """Whether anybody was missing."""
        raise NotImplementedError

    def run(self) -> None:
        self._keyboard.on_wake = self._hear_while_typing
        try:
            super().run()
        finally:
            self._keyboard.on_wake = lambda: None

    def _hear(self) -> None:
        if (news := self.news()) != self._news:
            self._log.flush()
            self._console.tell(news or "Everyone is here again.")
            self._news = news

    def _hear_while_typing(self) -> None:
        self._hear()

    async def wait(self, ask: Choice | Roll) -> None:
        self._hear()
        if (awaited := waiting_for(self._console.skin, self._match, ask)) and awaited != self._awaited:
            self._log.flush()
            self._console.tell(awaited)
            self._awaited = awaited
        wait_for_news(self._console, self._obey_while_waiting)

    def _obey_while_waiting(self, typed: str) -> bool:
        if typed == "computer":
            return self.hand_to_computer()
        looking = (do for word, _, do in self._info.commands() if typed == word and self._keyboard.isatty())
        if do := next(looking, None):
            do("")
        return do is not None

    def _decide(self, choice: Choice) -> Plan:
        self._awaited = ""
        self._hear()
        return super()._decide(choice)

    def rewound(self) -> None:
        self._console.say("A choice was taken back.")

    def unblocked(self, seat: Seat) -> Seat:
        return seat


class HostsSeat(_LinkedSeat):
    def __init__(self, host: Host, console: Console, autosave: Autosave) -> None:
        self._host, self._title = host, autosave.title
        super().__init__(host, console, autosave.match, autosave.write)

    def new_play(self, *parts: Any) -> Play:
        return HostedPlay(self._host, self._title, self, *parts)

    def news(self) -> str:
        host = self._host
        news = guests_news(self._console.skin, self._match, host.away)
        if missing(self._match, host.away):
            news += f" The address is {where_to_join(host)}, and the code is {host.code}."
            news += ' While you wait, "computer" lets the computer play for them.'
        return news

    def hand_to_computer(self) -> bool:
        if sides := missing(self._match, self._host.away):
            self._play.let_computer_play(sides)
            self._play.reseat(self._play.seats)
        return bool(sides)


class GuestsSeat(_LinkedSeat):
    def __init__(self, guest: Guest, heard: Heard, console: Console, match: Match) -> None:
        self._guest, self._heard = guest, heard
        super().__init__(guest, console, match, lambda: None)

    def new_play(self, *parts: Any) -> Play:
        self.following = GuestPlay(self._guest, self._heard, self, *parts)
        return self.following

    def news(self) -> str:
        heard = self._guest.heard
        if heard.trouble and self._keyboard.line == "":
            raise Leaving
        cure = ' While you wait, "computer" plays on against the computer, in a copy of your own.'
        return hosts_news(self._console.skin, self._match, heard) + cure * bool(heard.trouble)

    def _hear_while_typing(self) -> None:
        self._hear()
        if self.following.is_overtaken:
            self._console.tell("")
            raise AskAgain

    def hand_to_computer(self) -> bool:
        if self._guest.heard.trouble:
            self._keyboard.line = None
            raise PlayOnAlone
        return False
