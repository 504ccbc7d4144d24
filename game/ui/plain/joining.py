"""Being a guest, line by line."""

from contextlib import closing, suppress

from game.engine.scenario import scenario_of
from game.network.addresses import parse_address
from game.network.guest import Guest
from game.network.guest_play import NewMatch, copy_of, without_the_host
from game.network.meeting import join
from game.storage.two_screens import Meeting, open_games
from game.ui.network.words import hosts_name
from game.ui.plain.console import Console, Option
from game.ui.plain.game import play
from game.ui.plain.linked_battle import GuestsSeat, PlayOnAlone, wait_for_news


def join_a_game(console: Console) -> None:
    listed = [Option(f"Join {meeting.about}", meeting) for meeting in open_games()]
    other = Option("Type an address and a code", Meeting("", ""), ("type",))
    if not (meeting := console.choose("Which game?", [*listed, other, Option("Back", None)])):
        return
    address = parse_address(meeting.address or console.ask("What is the address on your friend's screen?"))
    follow(console, join(address, meeting.code or console.ask("What is the code?")))


def follow(console: Console, guest: Guest) -> None:
    """The host's match and its rematches. Raises `BadInput` if they can't be followed."""
    guest.on_news = console.waking().wake
    console.tell(f"You are in {hosts_name(guest.heard)}'s game.")
    with closing(guest):
        while not guest.heard.dealt:
            wait_for_news(console)
        while True:
            heard = guest.heard
            seat = GuestsSeat(guest, heard, console, match := copy_of(heard))
            try:
                with suppress(NewMatch):
                    seat.run()
            except PlayOnAlone:
                break
            if not _another_match(console, guest, seat):
                return
    alone = without_the_host(match)
    play(console, alone, scenario_of(alone.setup))


def _another_match(console: Console, guest: Guest, seat: GuestsSeat) -> bool:
    if not (seat.following.is_replaced or guest.heard.trouble):
        console.say('Waiting for a rematch. "quit" leaves.')
    while not seat.following.is_replaced:
        if guest.heard.trouble:
            console.tell(f"{hosts_name(guest.heard, True)} has left.")
            return False
        wait_for_news(console)
    return True
