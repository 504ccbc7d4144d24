"""What is going on at the other end, in words for the screen and for plain mode."""

from game.bad_input import either
from game.engine.match import Match
from game.engine.rulebook import Choice, Roll
from game.network.addresses import from_other_computers
from game.network.guest import DROPPED, Heard
from game.network.host import Host
from game.ui.draw.canvas import clip
from game.ui.skin import Skin

HOME_ONLY = "This is for a home network. Anyone on it who has the code can join."
_NAME_WIDE = 14


def names_of(skin: Skin, match: Match, sides: tuple[int, ...]) -> str:
    return either((clip(skin.side_name(match.setup, side), _NAME_WIDE) for side in sides), "and")


def hosts_name(heard: Heard, start: bool = False) -> str:
    return clip(heard.host, _NAME_WIDE) or ("The host" if start else "the host")


def where_to_join(host: Host) -> str:
    """A computer with several addresses may be reached by any of them."""
    return either(map(str, from_other_computers(host.address)[:2]))


def missing(match: Match, away: tuple[int, ...]) -> tuple[int, ...]:
    """The guests who are not connected, and whom the game would wait for."""
    return tuple(side for side in away if side in match.setup.guests and side not in match.stood_in)


def guests_news(skin: Skin, match: Match, away: tuple[int, ...]) -> str:
    """Empty while every guest is there and playing."""
    if gone := missing(match, away):
        return f"{names_of(skin, match, gone)} {'is' if len(gone) == 1 else 'are'} not connected."
    stood_in = tuple(side for side in match.setup.guests if side in match.stood_in)
    return f"The computer is playing for {names_of(skin, match, stood_in)}." if stood_in else ""


def hosts_news(skin: Skin, match: Match | None, heard: Heard) -> str:
    """For a guest. Empty while all is well."""
    if heard.trouble == DROPPED:
        return f"{hosts_name(heard, True)} has left or dropped out. Calling back..."
    if heard.trouble:
        return heard.trouble
    if not (match and heard.dealt):
        return f"{hosts_name(heard, True)} is setting up a game."
    if any(stand_in.side == heard.side for stand_in in heard.progress.stand_ins):
        return "The computer is playing for you."
    return guests_news(skin, match, heard.progress.away)


def waiting_for(skin: Skin, match: Match, ask: Choice | Roll) -> str:
    """Empty unless it is for a person: anything else comes in a moment."""
    if isinstance(ask, Roll):
        return "Waiting for the host to roll." * match.real_dice
    awaited = ask.side in match.setup.guests and ask.side not in match.stood_in
    return f"Waiting for {names_of(skin, match, (ask.side,))}." * awaited
