"""The way from an address and a code to the end of the host's match, and on to the next."""

import asyncio
from functools import partial

from game.bad_input import BadInput
from game.engine.match import Match
from game.network.addresses import parse_address
from game.network.guest import Guest, NobodyThere
from game.network.guest_play import copy_of, without_the_host
from game.network.meeting import join
from game.storage.two_screens import Meeting, last_meeting
from game.ui import battle_flow
from game.ui.game_app import GameApp
from game.ui.menu import Item
from game.ui.network.battle import GuestBattle
from game.ui.network.lobbies import GuestLobby
from game.ui.network.words import hosts_name
from game.ui.screens.dialogs import AskMenu
from game.ui.screens.end import EndScreen

_CALLS_AGAIN_AFTER = 0.5


class Calling(AskMenu):
    def __init__(self, meeting: Meeting, again: bool) -> None:
        super().__init__("Calling", [Item("Stop", lambda: None)], f"Looking for a game at {meeting.address}.")
        self._again = again

    def bookmark(self) -> dict[str, str]:
        return {"two_screens": "guest"} if self._again else {}


def _answer_of(meeting: Meeting) -> Guest | BadInput:
    try:
        return join(parse_address(meeting.address), meeting.code)
    except BadInput as problem:
        return problem


def call(game: GameApp, meeting: Meeting, again: bool = False) -> None:
    """Without holding up the screen. `again` waits for a host who may be starting up too."""
    calling = Calling(meeting, again)

    async def work() -> None:
        found = await asyncio.to_thread(_answer_of, meeting)
        while again and isinstance(found, NobodyThere) and calling in game.screen_stack:
            await asyncio.sleep(_CALLS_AGAIN_AFTER)
            found = await asyncio.to_thread(_answer_of, meeting)
        # A notice may be in front of it.
        while calling in game.screen_stack[:-1]:
            await asyncio.sleep(_CALLS_AGAIN_AFTER)
        if game.screen is not calling:
            if isinstance(found, Guest):
                found.close()
            return
        game.pop_screen()
        if isinstance(found, Guest):
            follow(game, found)
        else:
            game.tell("That didn't work", [str(found)])

    game.push_screen(calling)
    game.run_worker(work())


def rejoin(game: GameApp) -> None:
    if meeting := last_meeting("joined"):
        call(game, meeting, again=True)


def follow(game: GameApp, guest: Guest) -> None:
    """Opens the match that the host is playing, or waits for one."""
    heard, again = guest.heard, partial(follow, game, guest)
    if not heard.dealt:
        game.push_screen(GuestLobby(guest, again))
        return
    battle_flow.to_lobby(game)
    try:
        match = copy_of(heard)
    except BadInput as problem:
        guest.close()
        game.tell("That didn't work", [str(problem)])
        return

    def alone() -> None:
        battle_flow.play(game, without_the_host(match))

    def over(_: object) -> None:
        _show_end(game, guest, match)

    game.push_screen(GuestBattle(guest, heard, match, game.skin, game.pace, over, again, alone))


def _show_end(game: GameApp, guest: Guest, match: Match) -> None:
    rematch = f"If {hosts_name(guest.heard)} starts another game, it opens here."

    def how_it_stands() -> None:
        here = "has left" if guest.heard.trouble else "is still here"
        game.tell("Waiting", [f"{hosts_name(guest.heard, True)} {here}.", rematch])

    items = [
        Item("Wait for a rematch", how_it_stands, rematch),
        Item(
            "Ask the coach", partial(battle_flow.review, game, match), "See the choices that mattered most."
        ),
        Item("Watch it again", partial(battle_flow.replay, game, match), "See the whole game."),
        battle_flow.way_back(game),
    ]
    game.push_screen(EndScreen(match, items))
