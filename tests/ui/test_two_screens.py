"""Hosting and joining on the screen, with the other end in a thread."""

import asyncio
from contextlib import closing

from game.network.addresses import parse_address
from game.network.guest import Guest
from game.network.messages import Reply, Wish
from game.storage.profiles import Profile
from game.storage.saves.manage import latest_game
from game.storage.two_screens import Meeting, listed, open_games
from game.ui.network.battle import GuestBattle
from game.ui.network.joining import follow
from game.ui.network.linked import host_in_use
from tests.network.ends import CODE, dealt, hosting
from tests.ui.driver import on_screen, playing


async def shows(person, words):
    async with asyncio.timeout(20):
        while not (words() if callable(words) else words in person.text):
            await person.pilot.pause(0.01)


async def choose(person, *labels):
    for label in labels:
        await shows(person, label)
        while f"► {label}" not in person.text:
            await person.pilot.press("down")
        await person.pilot.press("enter")


def call(name="[b]Sam"):
    (meeting,) = open_games()
    return Guest(parse_address(meeting.address), meeting.code, Profile(name=name))


@on_screen
async def test_a_host_waits_names_its_guest_hands_the_seat_over_and_stops_listening():
    async with playing() as person:
        await choose(person, "With a friend", "Two screens")
        assert "home" in person.text
        assert not open_games()
        await choose(person, "Type your name")
        await person.pilot.press(*"Mum", "enter")
        await shows(person, lambda: "Type your name" not in person.text)
        await choose(person, "Host a game")
        await person.pilot.press("enter", "enter", "enter")
        await shows(person, f"Code  {open_games()[0].code}")
        guest = await asyncio.to_thread(call)
        assert guest.heard.host == "Mum"
        await shows(person, "Playing with [b]Sam")
        assert person.match.seed == 1
        guest.close()
        await shows(person, "[b]Sam is not connected.")
        await person.pilot.press("escape")
        await choose(person, "Computer plays for [b]Sam")
        await shows(person, "The computer is playing for [b]Sam.")
        await shows(person, "plan your move")
        with closing(await asyncio.to_thread(call)) as again:
            while not again.heard.progress.question:
                await person.pilot.press("enter")
            assert not person.match.stand_ins
            # A menu on the host's screen holds nothing up.
            await person.pilot.press("escape")
            again.send(Reply(Wish.GIVE_UP, again.heard.progress.question))
            await shows(person, "YOU WIN!")
            await choose(person, "Rematch, same")
            await shows(person, lambda: not again.heard.progress.seed)
            assert person.match.seed > 10**6
            person.battle.restart(lambda: person.battle.controller.give_up(1))
            await choose(person, "New battle")
            await shows(person, "Another screen")
            await person.pilot.press("enter", "enter")
            await shows(person, "Playing with [b]Sam")
            assert again.heard.calls == 1
        person.app.to_title()
        await shows(person, lambda: not (host_in_use() or open_games()))


@on_screen
async def test_a_guest_joins_from_the_list_undoes_and_plays_on_alone():
    with (
        hosting(dealt("guest,human", "thrash")) as (host, match),
        listed(Meeting(str(host.address), CODE, "Ann")),
    ):
        async with playing() as person:
            await choose(person, "With a friend", "Two screens")
            await choose(person, "Join Ann")
            await shows(person, "Playing with")
            await person.wait()
            turns, before = len(match.turns), person.match.state
            await person.press("h")
            await shows(person, "Hint:")
            await person.press("enter")
            assert len(match.turns) > turns
            await person.press("u")
            assert (len(match.turns), person.match.state) == (turns, before)
            host.close()
            await shows(person, "Ann has left or dropped out.")
            await person.pilot.press("escape")
            await choose(person, "Play on against the computer")
            await shows(person, lambda: not isinstance(person.battle, GuestBattle))
            assert [side.player for side in person.match.setup.sides] == ["human", "normal"]
            assert person.match.rulebook.describe(person.match.state) == match.rulebook.describe(match.state)
    assert latest_game()[0].match.midway


@on_screen
async def test_a_guest_that_is_thinking_hears_that_the_host_gave_up():
    with hosting() as (host, match):
        async with playing() as person:
            follow(person.app, Guest(host.address, CODE, Profile()))
            await shows(person, "plan your move")
            host.play.give_up(1)
            await shows(person, "YOU WIN!")
            assert person.match.seed == match.seed


@on_screen
async def test_a_wrong_code_is_told_and_what_was_typed_is_kept():
    with hosting(dealt()) as (host, _):
        async with playing() as person:
            await choose(person, "With a friend", "Two screens")
            await choose(person, "Join a game")
            await person.pilot.press(*str(host.address), "enter", *"cat", "enter")
            await shows(person, "That is not the code")
            await person.pilot.press("enter", "enter")
            await shows(person, str(host.address))
            await person.pilot.press("enter", *"otter371", "enter")
            await shows(person, "plan your move")


@on_screen
async def test_a_guest_that_waits_in_round_1_is_shown_the_way_to_its_own_cards():
    # The second guest never comes.
    with hosting(dealt("human,guest,guest")) as (host, _):
        async with playing() as person:
            follow(person.app, Guest(host.address, CODE, Profile()))
            await shows(person, lambda: "plan your move" in person.text or "Press C to" in person.text)
            await person.pilot.press("up", "enter")
            await shows(person, "Press C to see your cards.")
            await person.pilot.press("c")
            await shows(person, "mecha 2 of 3")
