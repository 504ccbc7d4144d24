"""A battle on two screens, with a line at the top that says how the other end is."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from attrs import evolve
from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Size

from game.bad_input import BadInput
from game.engine.match import Match
from game.engine.rulebook import Choice, Over, Roll
from game.network.guest import Guest, Heard
from game.network.guest_play import GuestPlay, NewMatch
from game.network.host import Host
from game.network.hosted_play import HostedPlay
from game.play.loop import Play
from game.storage.saves.writing import Autosave
from game.ui.battle.controller import BattleController
from game.ui.draw.colours import BAD, DIM, NIGHT, YELLOW
from game.ui.keys import Key
from game.ui.menu import Item
from game.ui.network.linked import Link, hold
from game.ui.network.words import (
    guests_news,
    hosts_name,
    hosts_news,
    missing,
    names_of,
    waiting_for,
    where_to_join,
)
from game.ui.screens.battle import BattleScreen
from game.ui.skin import Skin
from game.ui.widgets.live import FittedLines, spread, styled


class LinkedController(BattleController):
    """The link's `FrontEnd`."""

    def __init__(self, new_play: Callable[..., Play], *parts: Any) -> None:
        self._new_play, self.news, self.waiting = new_play, asyncio.Event(), False
        super().__init__(*parts)

    def new_play(self, *parts: Any) -> Play:
        return self._new_play(self, *parts)

    async def wait(self, ask: Choice | Roll) -> None:
        prompt, view = waiting_for(self.skin, self.match, ask), self.presenter.view(self.match.state)
        self.frame = evolve(view, prompt=prompt, side=ask.side) if prompt else view
        self.skipping.clear()
        self.waiting = bool(prompt)
        self.changed()
        try:
            await self.news.wait()
        finally:
            self.waiting = False
        self.news.clear()


class LinkedBattle(BattleScreen):
    controller: LinkedController

    def __init__(self, link: Link, new_play: Callable[..., Play], *parts: Any, **more: Any) -> None:
        self._new_play = new_play
        super().__init__(*parts, **more)
        self._release, self.extra_rows = hold(link, self), 1

    def new_controller(self, *parts: Any) -> BattleController:
        return LinkedController(self._new_play, *parts)

    def link_words(self) -> tuple[Content, Content]:
        """For the left and the right of the top line."""
        raise NotImplementedError

    def _link_line(self, size: Size) -> list[Content]:
        left, right = self.link_words()
        fits = left.cell_length + right.cell_length < size.width
        return [spread(left, right, size.width) if fits else left.truncate(size.width, ellipsis=True)]

    def body(self) -> ComposeResult:
        yield FittedLines(self._link_line, id="link")
        yield from super().body()

    def keys_now(self) -> list[Key]:
        return [] if self.controller.waiting else super().keys_now()

    def first_card(self) -> str:
        own = [card.letter for card in self.view.cards if card.side in self.match.setup.humans]
        return own[0] if own and self.controller.waiting else super().first_card()

    def on_news(self) -> None:
        self.controller.news.set()
        self.redraw()

    def on_screen_suspend(self, event: events.ScreenSuspend) -> None:  # type: ignore[override]
        """A menu on this screen must not hold up the other."""
        event.prevent_default()

    def on_unmount(self) -> None:
        self._release()

    def show_result(self) -> None:
        self.game.back_to(self)
        super().show_result()

    def _others(self) -> Content:
        return styled(f" Playing with {names_of(self.skin, self.match, self.match.setup.guests)}", DIM)


def _alert(words: str) -> Content:
    return styled(f" {words} ", NIGHT, BAD, True)


class HostedBattle(LinkedBattle):
    def __init__(
        self,
        host: Host,
        match: Match,
        save: Autosave,
        skin: Skin,
        pace: float,
        over: Callable[[BattleScreen], object],
    ) -> None:
        self._host, self._where = host, where_to_join(host).split()[0]
        super().__init__(host, partial(HostedPlay, host, save.title), match, save, skin, pace, over)

    def bookmark(self) -> dict[str, str]:
        return {**save, "two_screens": "host"} if (save := super().bookmark()) else {}

    def _missing(self) -> tuple[int, ...]:
        return () if isinstance(self.match.ask, Over) else missing(self.match, self._host.away)

    def _stand_in_for(self, side: int) -> None:
        """They may have come back while the menu was open."""
        if side in self._missing():
            self.restart(partial(self.controller.let_computer_play, (side,)))

    def link_words(self) -> tuple[Content, Content]:
        news = guests_news(self.skin, self.match, self._host.away)
        left = _alert(news) if self._missing() else styled(f" {news}", YELLOW) if news else self._others()
        return left, styled(f"{self._where}  code {self._host.code} ", YELLOW if self._missing() else DIM)

    def prompt(self) -> tuple[str, str]:
        if self.busy and getattr(self.match.ask, "side", None) in self._missing():
            return "Wait for them to join again. Or press Esc, to let the computer play for them.", YELLOW
        return super().prompt()

    def menu_items(self) -> tuple[list[Item], list[Item]]:
        first, last = super().menu_items()
        stand_ins = [
            Item(
                f"Computer plays for {names_of(self.skin, self.match, (side,))}",
                partial(self._stand_in_for, side),
                "They get their seat back when they join again.",
            )
            for side in self._missing()
        ]
        return [*first[:1], *stand_ins, *first[1:]], last


class GuestBattle(LinkedBattle):
    """`follow` opens the host's next match. `alone` goes on with this one against the computer."""

    def __init__(
        self,
        guest: Guest,
        heard: Heard,
        match: Match,
        skin: Skin,
        pace: float,
        over: Callable[[BattleScreen], object],
        follow: Callable[[], object],
        alone: Callable[[], object],
    ) -> None:
        self._guest, self._follow, self._alone = guest, follow, alone
        super().__init__(guest, partial(GuestPlay, guest, heard), match, None, skin, pace, over)

    @property
    def _following(self) -> GuestPlay:
        assert isinstance(self.controller.play, GuestPlay)
        return self.controller.play

    async def play_out(self) -> None:
        try:
            await super().play_out()
        except NewMatch:
            self._follow_once()
        except BadInput as problem:
            self.game.to_title()
            self.game.tell("That didn't work", [str(problem)])

    def bookmark(self) -> dict[str, str]:
        return {} if isinstance(self.match.ask, Over) else {"two_screens": "guest"}

    def _follow_once(self) -> None:
        follow, self._follow = self._follow, lambda: None
        follow()

    def on_news(self) -> None:
        if self._following.is_replaced:
            self._follow_once()
        elif self.controller.input_mode and self._following.is_overtaken:
            self.restart(self.controller.interrupted)

    def is_cut_off(self) -> bool:
        return bool(self._guest.heard.trouble) and not isinstance(self.match.ask, Over)

    def link_words(self) -> tuple[Content, Content]:
        news = hosts_news(self.skin, self.match, self._guest.heard)
        if self._following.is_leaving:
            news = news or "You asked to stop. That happens at your next turn."
        left = _alert(news) if self.is_cut_off() else styled(f" {news}", YELLOW) if news else self._others()
        return left, styled(f"You are {names_of(self.skin, self.match, self.match.setup.humans)} ", DIM)

    def prompt(self) -> tuple[str, str]:
        if self.busy and self.is_cut_off():
            return "Wait for the host to come back. Or press Esc, to play on against the computer.", YELLOW
        words, colour = super().prompt()
        # Unlike the host, a guest has not been shown the cards.
        if self.controller.waiting and self.match.round == 1:
            words += " Press C to see your cards."
        return words, colour

    def _play_alone(self) -> None:
        if self.is_cut_off():
            self._alone()
        else:
            self.game.tell("Good news", [f"{hosts_name(self._guest.heard, True)} is back, so play on."])

    def kept_words(self) -> str:
        return f"{hosts_name(self._guest.heard, True)} keeps the game, and you can join again."

    def menu_items(self) -> tuple[list[Item], list[Item]]:
        first, last = super().menu_items()
        alone = Item(
            "Play on against the computer", self._play_alone, "In a copy of your own, with new dice."
        )
        stay = Item("Keep playing", self._following.take_back, "You asked to stop. Take that back.")
        return [
            *first[:1],
            *[alone] * self.is_cut_off(),
            *[stay] * self._following.is_leaving,
            *first[1:],
        ], last
