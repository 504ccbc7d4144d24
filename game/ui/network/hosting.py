"""Opening a match to its guests."""

from collections.abc import Callable

from game.bad_input import BadInput
from game.engine.match import Match
from game.network.host import Host
from game.network.hosted_play import with_guests
from game.network.meeting import host_again, host_new_game
from game.ui.game_app import GameApp
from game.ui.network.linked import host_in_use
from game.ui.network.lobbies import HostLobby


def gather_guests(
    game: GameApp, match: Match, saved: bool, then: Callable[[Host, Match], object], host: Host | None = None
) -> None:
    """A new match waits for them, and takes their names. A saved one goes on at once."""
    sides, open_now = match.setup.guests, host_in_use()
    try:
        if not host and open_now and not saved:
            if open_now.sides == sides:
                host = open_now
            else:
                # Its guests call back, and are seated afresh.
                open_now.close()
        host = host or (host_again if saved else host_new_game)(sides)
    except BadInput as problem:
        game.tell("That didn't work", [str(problem)])
        return

    def begin() -> None:
        then(host, with_guests(match, host.present))

    if saved:
        then(host, match)
    elif host.away:
        game.push_screen(HostLobby(host, begin))
    else:
        begin()
