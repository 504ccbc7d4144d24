"""The way from an address and a code to the end of the host's match, and on to the next."""

import asyncio
from functools import partial

from game.bad_input import BadInput
from game.engine.match import Match
from game.network.addresses import parse_address
from game.network.guest import Guest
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


def call(game: GameApp, meeting: Meeting) -> None:
    """Without holding up the screen."""
    calling = AskMenu("Calling", [Item("Stop", lambda: None)], f"Looking for a game at {meeting.address}.")

    async def work() -> None:
        try:
            found: Guest | BadInput = await asyncio.to_thread(
                lambda: join(parse_address(meeting.address), meeting.code)
            )
        except BadInput as problem:
            found = problem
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
        call(game, meeting)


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
    items = [
        Item("Wait for a rematch", lambda: None, rematch),
        Item(
            "Ask the coach", partial(battle_flow.review, game, match), "See the choices that mattered most."
        ),
        Item("Watch it again", partial(battle_flow.replay, game, match), "See the whole game."),
        battle_flow.way_back(game),
    ]
    game.push_screen(EndScreen(match, items))
