"""A real browser, by touch alone."""

import signal
import sys
import time
from urllib.parse import urlsplit

import pytest

from game.engine.rulebook import Choice
from game.network.addresses import USUAL_PORT
from game.rules.bolly.events import Walked
from game.storage.folders import choose_profile_id, profile_folder
from game.storage.profile_changes import add_profile
from game.storage.profiles import all_profiles, profile_named
from game.storage.saves.reading import open_save
from game.storage.two_screens import Meeting, remember_meeting
from tests.network.ends import CODE
from tests.ui.web.tablet import LANDSCAPE, PORTRAIT, SETTINGS, Tablet, running

FINGER = 40


def saves_of(name):
    return [
        open_save(path).match for path in (profile_folder(profile_named(name).id) / "games").glob("*.json")
    ]


def steps_of(name):
    return sum(
        isinstance(event, Walked) for match in saves_of(name) for turn in match.turns for event in turn.events
    )


def start_a_battle(tablet):
    tablet.tap("With a friend")
    tablet.tap("Two players")
    tablet.tap("Start the battle!")
    tablet.sees("MEET")
    tablet.button("Enter")
    tablet.sees("plan your move")


def take_a_step(tablet):
    tablet.sees("plan your move")
    tablet.button("Up")
    tablet.tap("Go!")


def add_children(*names):
    for name in names:
        (profile_folder(add_profile(name).id) / "settings.json").write_text(SETTINGS)


@pytest.mark.skipif(sys.platform == "win32", reason="the cut is a stopped server")
def test_two_children_play_apart_through_reloads_a_silent_cut_and_a_killed_server(home, browser):
    add_children("Ada", "Ben")
    with running() as server:
        ada, ben = (Tablet(browser, server.address, size) for size in (PORTRAIT, LANDSCAPE))
        for tablet, name in ((ada, "Ada"), (ben, "Ben")):
            tablet.tap(name)
            start_a_battle(tablet)
            tablet.reload()
        take_a_step(ada)
        ada.until(lambda: steps_of("Ada"))
        assert (steps_of("Ada"), steps_of("Ben")) == (1, 0)
        assert all(url.startswith(server.address) for url in ada.asked) and not ada.errors

        server.send_signal(signal.SIGSTOP)
        try:
            cut = time.monotonic()
            ben.page.get_by_text("The connection is lost").wait_for()
            assert time.monotonic() - cut < 10
        finally:
            server.send_signal(signal.SIGCONT)
        ben.page.wait_for_selector("#lost", state="hidden")
        take_a_step(ben)
        ben.until(lambda: steps_of("Ben"))
        server.kill()

    ada.page.wait_for_selector("#lost")
    with running(port=urlsplit(server.address).port):
        ben.reload()
        ada.page.wait_for_selector("#lost", state="hidden")
        take_a_step(ada)
        take_a_step(ben)
        ada.until(lambda: (steps_of("Ada"), steps_of("Ben")) == (2, 2))
    assert len(saves_of("Ada")) == len(saves_of("Ben")) == 1


def play_on(tabs, until):
    """Whichever tab is asked takes what is offered."""

    def tap_enter():
        for tablet in tabs:
            if tablet.page.locator("[data-key=enter] small").inner_text():
                tablet.button("Enter")
        # Any quicker, and the game would take Enter to be held down.
        tabs[0].page.wait_for_timeout(250)
        return until()

    tabs[0].until(tap_enter)


def test_two_tabs_play_each_other_through_reloads_and_a_long_absence(home, browser):
    add_children("Ada", "Ben")
    # A test that runs beside this one could take the usual port while Ada is away.
    choose_profile_id(profile_named("Ada").id)
    remember_meeting("hosted", Meeting(f"127.0.0.1:{USUAL_PORT + 1}", CODE))
    with running() as server:
        tabs = ada, ben = [Tablet(browser, server.address, size) for size in (PORTRAIT, LANDSCAPE)]
        for tablet, name in zip(tabs, ("Ada", "Ben"), strict=True):
            tablet.tap(name)
            tablet.tap("With a friend")
            tablet.tap("Two screens")
        for words in ("Host a game", "Bolly", "Start the battle!"):
            ada.tap(words)
        ada.sees("MEET")
        ada.button("Enter")
        ada.sees("Code")
        ada.sees(f":{USUAL_PORT + 1}")
        ben.tap("Join Ada")

        def both_choose_again():
            ada.sees("Playing with Ben")
            ben.sees("Playing with Ada")
            before = len(saves_of("Ada")[0].turns)

            def sides():
                return {
                    turn.ask.side
                    for turn in saves_of("Ada")[0].turns[before:]
                    if isinstance(turn.ask, Choice)
                }

            play_on(tabs, lambda: sides() == {1, 2})

        for tablet in tabs:
            both_choose_again()
            tablet.reload()
        both_choose_again()

        # Both processes end, and the guest's is the first to be back.
        ada.page.goto("about:blank")
        ben.sees("Ada has left or dropped out")
        ben.page.goto("about:blank")
        ben.page.wait_for_timeout(5500)
        ben.page.goto(server.address)
        ben.sees("Looking for a game")
        ada.page.goto(server.address)
        both_choose_again()
    assert len(saves_of("Ada")) == 1 and not saves_of("Ben")


def test_a_finger_hits_what_it_aims_at(address, browser):
    tablet = Tablet(browser, f"{address}/?fontsize=20", PORTRAIT)
    page = tablet.page
    start_a_battle(tablet)
    for wide, high in (LANDSCAPE, (768, 600), PORTRAIT):
        page.set_viewport_size({"width": wide, "height": high})
        tablet.until(lambda room=high: 0 <= room - 56 - tablet.box["height"] < 30)
        tablet.sees("plan your move")
        assert tablet.screen.columns >= 80 and tablet.screen.lines >= 24 and 2 * tablet.cell[1] >= FINGER
    assert min(button.bounding_box()["height"] for button in page.locator("#keys button").all()) >= FINGER

    # From the middle of a facing's upper row: its last pixel, and then one that is 19 px below it.
    tablet.reload()
    before, row = tablet.text, tablet.cell[1]
    tablet.tap("  S  ", lower_by=FINGER - row / 2 - 1)
    tablet.until(lambda: tablet.text != before)
    tablet.tap("  S  ", lower_by=FINGER - row / 2 + 19)
    tablet.button("Esc")
    tablet.sees("Back to the battle")
    [match] = saves_of(all_profiles()[0].label)
    assert not any(isinstance(turn.ask, Choice) for turn in match.turns)

    # A new tab can go on with the game of one that was closed.
    page.close()
    again = Tablet(browser, address)
    again.tap("Continue")
    take_a_step(again)
    again.until(lambda: steps_of(all_profiles()[0].label))
    assert len(saves_of(all_profiles()[0].label)) == 1


def test_a_swipe_scrolls_and_a_name_box_brings_the_keyboard(address, browser):
    tablet = Tablet(browser, f"{address}/?fontsize=20", (1024, 690))
    tablet.tap("Learn to play")
    first = tablet.place("Lesson 5")
    assert not tablet.find("Puzzle 4")
    tablet.swipe(first, 0, -200)
    tablet.sees("Puzzle 4")
    assert tablet.find("Press Enter to start")
    tablet.button("Esc")
    tablet.tap("Maps and saves")
    tablet.sees("Saved games")
    tablet.button("Enter")
    tablet.page.locator("[data-key=n]").tap()
    tablet.tap("N Name")

    typing = tablet.page.locator("textarea[inputmode=text]:focus")
    typing.wait_for(state="attached")
    tablet.button("Keyboard")
    assert not typing.count()
    tablet.tap("My Map")
    assert typing.count()
    # Some keyboards shrink the page.
    rows = tablet.screen.lines
    tablet.page.set_viewport_size({"width": 1024, "height": 380})
    tablet.page.keyboard.type("Zap")
    tablet.sees("ZapMy Map")
    assert tablet.screen.lines == rows
    tablet.page.keyboard.press("Enter")
    typing.wait_for(state="detached")
