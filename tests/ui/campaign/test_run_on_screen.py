import asyncio
from datetime import date

import pytest
from attrs import evolve
from textual import events

from game.ai.registry import players_of
from game.campaign import bolly
from game.campaign.bolly import stops
from game.campaign.registry import CAMPAIGNS
from game.campaign.rules import Camp, CampOffer, Line
from game.campaign.run import RunPhase, new_run, seed_of_the_day
from game.engine.rng import Rng
from game.engine.rulebook import Choice
from game.play.simulate import step
from game.storage.fame import hall
from game.storage.runs import RunFolder, run_path
from game.ui.battle.controller import BattleController
from game.ui.campaign.camp import CampScreen
from game.ui.campaign.ending import EndingScreen
from game.ui.campaign.route import RouteScreen
from game.ui.campaign.shop import ShopScreen
from game.ui.campaign.start import show_campaign
from game.ui.campaign.words import told
from game.ui.learn.tips import Tips
from game.ui.screens.battle import BattleScreen
from game.ui.screens.end import EndScreen
from game.ui.skin import load_skin
from tests.storage.stored_runs import open_run, save_run
from tests.ui.driver import on_screen, playing
from tests.ui.skins.war import war_words
from tests.ui.test_whole_games import play_by_keys


@pytest.fixture
def pushovers(monkeypatch):
    """Short battles, whatever the balance of the day."""
    monkeypatch.setattr(stops, "STRENGTH", (1,) * 9 + (6,))
    monkeypatch.setattr(bolly, "OWN_PLATING", 40)


def stand_in(monkeypatch, player):
    """The computer makes the person's moves on the battle screen, which draws only the last of them."""

    async def unseen(self, turn):
        await asyncio.sleep(0)

    def answer(self, match):
        if isinstance(match.ask, Choice) and match.ask.side == 1:
            return players_of("bolly")[player](match.state, match.ask, Rng(1, len(match.turns)))[0]
        return None

    monkeypatch.setattr(Tips, "answer", answer)
    monkeypatch.setattr(BattleController, "show", unseen)


def at_camp():
    run = new_run("bolly", 1, gentle=True)
    while run.stage is not RunPhase.CAMP:
        run = step(run, "normal")
    return run


async def turn_wheel(person, words, notches):
    y, line = next((y, line) for y, line in enumerate(person.lines) if words in line)
    x, kind = line.index(words), events.MouseScrollDown if notches > 0 else events.MouseScrollUp
    for _ in range(abs(notches)):
        person.app.post_message(kind(None, x, y, 0, 0, 0, False, False, False, x, y))
    await person.pilot.pause(0.05)


async def open_campaign(person):
    await person.click("Campaign")
    assert "HALL OF FAME" in person.text


@on_screen
async def test_a_whole_run_from_the_title_to_the_hall_of_fame(pushovers, monkeypatch):
    async with playing() as person:
        show_campaign(person.app, seed=3, gentle=True)
        await person.wait()
        await person.press("down", "enter", *"[b]Jo", "enter", "up", "enter")
        assert "BATTLE 1 OF 10" in person.text
        await person.press("enter")
        await play_by_keys(person)
        stand_in(monkeypatch, "normal")
        seen = set()
        while not isinstance(screen := person.app.screen, EndingScreen):
            seen.add(type(screen))
            await person.press("enter")
        assert seen == {EndScreen, CampScreen, RouteScreen}
        for words in ("CHAMPION", "[b]Jo won all 10", "unlocked tier 2", "number 1", "1. Duel: "):
            assert words in person.text
        assert [(it.pilot, it.score, it.won) for it in hall("bolly")] == [("[b]Jo", screen.run.score, True)]
        await person.press("enter")
        assert "1 [b]Jo" in person.text
        assert "Start a new run" in person.text
        await person.click("1 of 3")
        assert "2 of 3" in person.text
        await person.press("escape")
        assert "Continue" not in person.text


@on_screen
async def test_a_gentle_run_is_lost_after_its_second_chances(monkeypatch):
    monkeypatch.setattr(stops, "STRENGTH", (60,) * 10)
    monkeypatch.setattr(bolly, "OWN_PLATING", -5)
    stand_in(monkeypatch, "rush")
    async with playing() as person:
        show_campaign(person.app, seed=1, gentle=True)
        await person.wait()
        await person.press("enter", "enter")
        # Going back to see the board costs no chance.
        await person.press("escape", "enter")
        for left in ("2 more chances", "1 more chance", "0 more chances"):
            assert left in person.prompt
            await person.press("enter")
        assert "► See your story" in person.text
        await person.press("enter")
        assert person.text.count("Lost in round") == 4
        assert open_run("bolly") is None


@on_screen
async def test_continue_goes_on_with_the_battle_and_no_round_can_be_tried_again():
    save_run(new_run("bolly", 3).go(0))
    async with playing() as person:
        await person.click("Continue")
        while person.match.round < 2:
            await person.press("enter")
        left = person.match.state
        await person.press("escape")
        assert "Title screen" in person.text
        assert "round again" not in person.text
    async with playing() as person:
        await person.click("Continue")
        assert isinstance(person.app.screen, BattleScreen)
        assert person.match.state == left


@on_screen
async def test_by_mouse_a_prize_and_a_stop_are_looked_at_before_they_are_taken(pushovers):
    save_run(run := at_camp())
    async with playing(size=(120, 40)) as person:
        await open_campaign(person)
        await person.click("Go on: battle 2 of 10")
        offer = run.camp.offers[2]
        await person.click(f"  {told(offer.label, person.app.skin, 'bolly')}  ")
        assert open_run("bolly")[0] == run
        await person.click("This one")
        run = run.take(offer.word)
        assert open_run("bolly")[0] == run
        await person.click("★")
        assert run.route[-1][0].foes[0].name in person.text
        await person.click("Back")
        await person.press("down")
        await person.click("Go!")
        assert open_run("bolly")[0].path == (*run.path, run.choices[1].lane)


@on_screen
async def test_a_saved_run_is_replaced_only_after_a_question():
    save_run(new_run("bolly", 3))
    async with playing() as person:
        await open_campaign(person)
        await person.click("The saved one")
        await person.click("A surprise")
        await person.press("enter")
        assert open_run("bolly")[0].seed == 3
        await person.press("down", "enter")
        assert open_run("bolly")[0].seed == seed_of_the_day(date.today())


@on_screen
async def test_many_offers_scroll(pushovers):
    run, taken = at_camp(), []
    offers = tuple(CampOffer(str(it), Line(f"Part {it}"), Line("For sale.")) for it in range(7))
    async with playing() as person:
        person.app.ask(CampScreen(run, Camp(Line("Buy?"), offers)), taken.append)
        await person.wait()
        assert "Part 6" not in person.text
        await person.press("left")
        assert "Part 6" in person.text
        await person.click("◄")
        assert "This is 4 of 7" in person.prompt
        await turn_wheel(person, "Part 3", 1)
        await person.press("enter")
        assert taken == [offers[4]]


@on_screen
async def test_a_long_shop_scrolls_and_its_notes_open_at_the_latest(pushovers):
    offers = tuple(CampOffer(str(it), Line(f"[b]Part {it}"), Line("For sale.")) for it in range(30))
    notes = tuple(Line(f"[i]Note {it}.") for it in range(20))
    run, taken = at_camp(), []
    async with playing() as person:
        person.app.ask(ShopScreen(run, Camp(Line("Buy?"), offers, "Shop", notes), "29"), taken.append)
        async with asyncio.timeout(10):
            while "Note 19." not in person.text:
                await person.pilot.pause(0.02)
        await person.wait()
        for words in ("► [b]Part 29", "[i]Note 19.", "← → read"):
            assert words in person.text
        await person.press("left", "left", "left")
        assert "Note 0." in person.text
        await turn_wheel(person, "Part 20", -10)
        await person.click("Part 0")
        assert not taken
        await person.click("Part 0")
        assert taken == [offers[0]]


@on_screen
async def test_a_long_story_scrolls_by_key_and_wheel_and_fits_a_big_window(pushovers):
    run = at_camp()
    chapters = tuple(evolve(run.story[0], rounds=100 + it) for it in range(18))
    async with playing() as person:
        person.app.push_screen(EndingScreen(evolve(run, stage=RunPhase.LOST, story=chapters), []))
        await person.pilot.pause(0.05)
        assert "round 117" not in person.text
        await turn_wheel(person, "round 101", 5)
        assert "round 117" in person.text
        await person.press("home")
        assert "round 117" not in person.text
        await person.resize(120, 40)
        assert "round 117" in person.text


@pytest.mark.parametrize("rulebook", CAMPAIGNS)
@on_screen
async def test_every_foe_is_in_view_at_the_smallest_size(rulebook):
    run = new_run(rulebook, 2, tier=3)
    async with playing() as person:
        person.app.push_screen(route := RouteScreen(run))
        await person.wait()
        for _ in run.route[1:]:
            await person.press("right")
            for foe in run.campaign.briefing(run.party, route.stop).foes:
                assert foe.name[:10] in person.text


@on_screen
async def test_ponies_hear_nothing_of_war(pushovers):
    run = at_camp()
    async with playing() as person:
        person.app.skin = load_skin("ponies")
        show_campaign(person.app)
        await person.wait()
        texts = [person.text]
        for screen in (
            CampScreen(run, run.camp),
            EndingScreen(evolve(run, stage=RunPhase.LOST), []),
            RouteScreen(new_run("bolly", 1)),
        ):
            person.app.push_screen(screen)
            await person.wait()
            texts.append(person.text)
        for _ in run.route[1:]:
            await person.press("right")
            texts.append(person.text)
        assert "party 10" in texts[-1]
        assert not war_words("\n".join(texts))


@on_screen
async def test_a_damaged_run_is_told_of_once_and_a_new_one_can_start():
    save_run(new_run("bolly", 3))
    run_path("bolly").write_text("{")
    async with playing() as person:
        await person.click("Continue")
        assert "About your run" in person.text
        await person.press("enter", "enter")
        assert "BATTLE 1 OF 10" in person.text


@on_screen
async def test_a_stale_window_catches_up_or_goes_on_beside_the_other_and_can_be_brought_back():
    save_run(new_run("bolly", 3))
    async with playing() as person:
        await person.click("Campaign")
        save_run(theirs := new_run("bolly", 4))
        await person.press("enter")
        assert person.app.screen.run == theirs
        RunFolder("bolly").save(theirs := theirs.go(1))
        await person.press("enter")
        assert "somewhere else" in person.text
        assert open_run("bolly")[0] == theirs
        person.app.to_title()
        show_campaign(person.app)
        await person.pilot.pause()
        await person.press("up", "enter", "enter")
        assert isinstance(person.app.screen, BattleScreen)
        assert (open_run("bolly")[0].seed, open_run("bolly")[0].path) == (4, (0,))
