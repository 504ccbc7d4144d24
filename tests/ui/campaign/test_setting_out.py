from datetime import date

import pytest
from attrs import evolve

from game.campaign.bolly import BOOK
from game.campaign.rules import Start
from game.campaign.run import RunPhase, new_run, seed_of_the_day
from game.storage.fame import record
from game.storage.progress import remember_all
from game.ui.campaign.book import BookScreen
from game.ui.campaign.start import show_campaign
from game.ui.screens.battle import BattleScreen
from game.ui.skin import load_skin
from tests.campaign import risus
from tests.storage.stored_runs import open_run, save_run
from tests.ui.driver import on_screen, playing
from tests.ui.skins.war import war_words

EVERYTHING = {
    "medals": {medal.word for medal in BOOK.medals},
    "met": {*BOOK.parts, *BOOK.critters, *dict(BOOK.rivals)},
}


def lost_run(start):
    return evolve(new_run("bolly", 1, start).go(0), stage=RunPhase.LOST)


@on_screen
async def test_three_presses_of_enter_reach_the_first_battle():
    async with playing() as person:
        await person.press("down", "enter", "enter", "enter")
        assert isinstance(person.app.screen, BattleScreen)
        assert open_run("bolly")[0].party.starter == "boomer"


@on_screen
async def test_a_locked_mecha_names_its_medal_and_opens_with_it():
    async with playing() as person:
        await person.click("Adventure")
        await person.press("left", "enter")
        assert '"Twice as nice"' in person.text
        assert open_run("bolly") is None
        remember_all({"medals": {"nemesis"}})
        await person.press("enter")
        assert "Master key" in person.text
        await person.press("enter")
        assert open_run("bolly")[0].party.starter == "tamer"


@on_screen
async def test_by_mouse_two_people_set_out_with_their_own_choices():
    async with playing(size=(120, 40)) as person:
        await person.click("Adventure")
        await person.click("Hopper")
        await person.click("Name, colour")
        await person.click("No name yet")
        await person.press(*"[b]Jo", "enter")
        await person.click("Nobody")
        await person.press(*"Sam", "enter")
        # Round the three colours that are open, and on to the second.
        await person.press("up", *["right"] * 4)
        await person.click("Done")
        await person.click("Options")
        await person.click("Off")
        await person.click("1 of 3")
        await person.click("A surprise")
        await person.click("Done")
        assert "Choose your mecha, [b]Jo" in person.text
        await person.click("Set out!")
        run = open_run("bolly")[0]
        assert (run.pilot, run.colour, run.party.partner, run.party.starter) == ("[b]Jo", 2, "Sam", "hopper")
        assert (run.gentle, run.tier, run.seed) == (True, 1, seed_of_the_day(date.today()))


@on_screen
async def test_a_run_number_can_be_typed():
    async with playing() as person:
        await person.click("Adventure")
        await person.click("Options")
        await person.press("down", "down", "n", "x", "enter")
        assert "Type a whole number" in person.text
        await person.press("enter", "n", "4", "2", "enter", "enter", "enter")
        assert open_run("bolly")[0].seed == 42


@on_screen
async def test_one_more_go_is_with_the_last_runs_choices():
    save_run(lost_run(Start(pilot="Jo", colour=3, starter="bruiser", partner="Sam")))
    async with playing() as person:
        await person.press("enter", "enter")
        run = open_run("bolly")[0]
        assert (run.pilot, run.colour, run.party.starter, run.party.partner) == ("Jo", 3, "bruiser", "Sam")


@on_screen
async def test_a_saved_run_comes_first_and_is_replaced_only_after_a_question():
    save_run(new_run("bolly", 3))
    async with playing() as person:
        await person.click("Adventure")
        assert "► Go on: stop 1 of 12" in person.text
        await person.press("down", "enter", "right", "enter")
        assert open_run("bolly")[0].seed == 3
        await person.press("down", "enter")
        assert open_run("bolly")[0].party.starter == "bruiser"
        person.app.to_title()
        show_campaign(person.app)
        await person.wait()
        await person.press("up", "enter", "enter")
        assert open_run("bolly")[0].seed == 3


@on_screen
async def test_risus_has_no_starters_or_book_but_a_hall_of_fame():
    record(evolve(risus.set_out(pilot="Jo").go(0), stage=RunPhase.LOST), date.today())
    async with playing() as person:
        show_campaign(person.app, "risus")
        await person.wait()
        assert not [words for words in ("Book", "Choose your", "player two") if words in person.text]
        await person.click("Hall of fame")
        assert "1 Jo" in person.text
        await person.press("enter", "home", "enter")
        assert open_run("risus")[0].pilot == "Jo"


@on_screen
async def test_the_book_names_only_what_has_been_met_but_every_medal():
    remember_all({"met": {"boom-shells", "nipper"}, "medals": {"first-win"}})
    async with playing() as person:
        await person.click("Adventure")
        await person.click("Book")
        assert f"Parts 1 of {len(BOOK.parts)}" in person.text
        assert "Big boots" not in person.text
        await person.click("Boom shells")
        assert "also pushes" in person.text
        await person.click("Medals 1 of")
        assert "You have won it!" in person.text
        await person.click("Long drop")
        assert "It opens Angler" in person.text
        await person.click("▼")
        await person.press(*["down"] * 6)
        assert "► · Guardian" in person.text


@pytest.mark.parametrize("skin", ["mecha", "ponies"])
@on_screen
async def test_every_mecha_and_every_entry_of_the_book_is_told_whole_at_the_smallest_size(skin):
    remember_all(EVERYTHING)
    async with playing() as person:
        person.app.skin, texts = load_skin(skin), []
        show_campaign(person.app)
        await person.wait()
        for _ in BOOK.starters:
            await person.press("right")
            texts.append(person.text)
        assert not [text for text in texts if "…" in text or "{" in text]
        person.app.push_screen(book := BookScreen("bolly"))
        await person.wait()
        for entries in (BOOK.parts, BOOK.critters, BOOK.rivals, BOOK.medals):
            for _ in entries:
                texts.append(person.text)
                book.action_move(1, 0)
                book.redraw()
            await person.press("enter")
        assert len(set(texts)) == len(texts)
        assert skin == "mecha" or not war_words("\n".join(texts))
