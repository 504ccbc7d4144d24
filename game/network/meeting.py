"""Starting to host or to join, in such a way that either can be taken up again."""

import socket
import time
from collections.abc import Sequence
from contextlib import suppress

from attrs import evolve

from game.bad_input import BadInput
from game.engine.scenario import Scenario
from game.engine.setup import Setup
from game.network.addresses import (
    USUAL_PORT,
    Address,
    PortInUse,
    from_this_computer,
    listen,
    parse_address,
    usual_host,
)
from game.network.codes import checked_code, new_code, same_code
from game.network.guest import Guest
from game.network.host import Host
from game.play.deal import muster_fit
from game.storage.profiles import current_profile
from game.storage.replacing import changed_at
from game.storage.saves.manage import latest_game
from game.storage.saves.reading import Opened
from game.storage.two_screens import Meeting, last_meeting, listed, meeting_path, remember_meeting

# For so many seconds a code and its port are used again, so that the same friend need not type others.
_CODE_LASTS = 6 * 3600


def _listen_anywhere(host: str, port: int = USUAL_PORT) -> socket.socket:
    try:
        return listen(host, port)
    except PortInUse:
        return listen(host, 0)


def _open(listener: socket.socket, code: str, sides: Sequence[int]) -> Host:
    player = current_profile()
    host = Host(listener, code, sides, player.name)
    remember_meeting("hosted", Meeting(str(host.address), code))
    host.on_close.enter_context(listed(Meeting(str(from_this_computer(host.address)), code, player.label)))
    return host


def host_as_told(sides: Sequence[int], address: str | None, port: int | None, code: str | None) -> Host:
    """Raises `BadInput`."""
    code, address = (
        new_code() if code is None else checked_code(code),
        usual_host() if address is None else address,
    )
    return _open(_listen_anywhere(address) if port is None else listen(address, port), code, sides)


def host_again(sides: Sequence[int], address: str | None = None) -> Host:
    """With the last code and port, which guests will be calling. Raises `BadInput`."""
    if last := last_meeting("hosted"):
        with suppress(BadInput):
            code, before = checked_code(last.code), parse_address(last.address)
            return _open(_listen_anywhere(address or before.host, before.port), code, sides)
    return host_as_told(sides, None, None, None)


def host_new_game(sides: Sequence[int]) -> Host:
    recent = time.time() - changed_at(meeting_path("hosted")) / 1e9 < _CODE_LASTS
    return host_again(sides, usual_host()) if recent else host_as_told(sides, None, None, None)


def join(address: Address, code: str) -> Guest:
    """It blocks, and raises `BadInput`."""
    guest = Guest(address, checked_code(code), current_profile())
    remember_meeting("joined", Meeting(str(address), guest.code, guest.heard.host))
    return guest


def _as_dealt(setup: Setup) -> Setup:
    """Without what the players add: names and colours."""
    sides = tuple(evolve(side, name="", colour=None) for side in setup.sides)
    return evolve(setup, sides=sides, units=tuple(evolve(unit, name="") for unit in setup.units))


def left_unfinished(scenario: Scenario, seed: int | None, real_dice: bool, code: str | None) -> Opened | None:
    """The latest game, if it is this one and had this code: a host that is started again goes on with it."""
    last = last_meeting("hosted")
    if last and code and same_code(code, last.code):
        with suppress(BadInput):
            match = (opened := latest_game()[0]).match
            same_dice = seed in (None, match.seed) and real_dice == match.real_dice
            if same_dice and _as_dealt(muster_fit(scenario, match.seed)) == _as_dealt(match.setup):
                return opened
    return None
