import asyncio

import pytest

from game.campaign.bolly.events import EVENTS
from game.campaign.bolly.party import Mecha
from game.campaign.rules import Camp, CampOffer, Line
from game.campaign.run import RunPhase
from game.play.run_session import RunSession
from game.rules.bolly.wild.parts import PARTS
from game.storage.runs import RunFolder
from game.ui.campaign.camp import CampScreen, camp_screen
from game.ui.campaign.event import RollScreen
from game.ui.campaign.growth import GrowthScreen, growth_from, preview_of
from game.ui.campaign.offer_cards import OfferCards
from game.ui.campaign.run_flow import RunFlow
from game.ui.campaign.shop import ShopScreen
from game.ui.skin import load_skin
from tests.ui.campaign.camps import at_event, at_prizes, at_stop, turn_wheel
from tests.ui.driver import on_screen, playing
from tests.ui.skins.war import war_words

FIVE = ("turbo", "bubble", "scrap-eater", "lucky-die", "ricochet")
CREW = (Mecha.built("Ada", "cannon", "armour", 12, "ricochet"), Mecha.built("Bo", "hatchet", "armour", 9))


async def opened(person, run):
    session = RunSession.start(RunFolder("bolly"), run)
    RunFlow(person.app, person.app.screen, session).show()
    await person.pilot.pause()
    await person.wait()
    return session


def words_in(person, widget):
    """As one line, however they were wrapped."""
    x, y, width, height = widget.region
    return " ".join(" ".join(line[x : x + width] for line in person.lines[y : y + height]).split())


def test_a_preview_follows_the_questions_to_a_mecha():
    run = at_prizes("turbo+", "bubble", crew=CREW)
    offer = run.camp.offers[0]
    assert growth_from(run, offer) is None
    growth = preview_of(run, offer)
    assert (growth.after.name, growth.card, growth.improved) == ("Ada", "turbo", True)
    asked = run.take(offer.word)
    assert growth_from(asked, asked.camp.offers[1]).after.recruit.parts == ("turbo",)


@on_screen
async def test_a_rivals_prize_is_read_gone_back_on_and_fitted():
    async with playing() as person:
        session = await opened(person, at_prizes("turbo+", "bubble", rival="bash", crew=CREW))
        adds = person.app.skin.playing("bolly").cards["turbo"].improved
        for words in ("Who put that there?", "You found 2 scrap.", "Turbo+", f"★ {adds}", "For Ada or Bo."):
            assert words in person.text
        assert person.text.count("Improved") == 1
        await person.press("enter")
        for words in ("Who gets the Turbo?", "Ada  ♥ 12/12", "Ricochet"):
            assert words in person.text
        await person.press("escape")
        await person.click("Bubble")
        assert session.run.party.holding is None
        await person.click("Bubble")
        await person.press("escape")
        assert person.app.screen.offer.card == "bubble"
        await person.press("enter", "right", "enter")
        assert session.run.party.crew[1].parts == ("bubble",)
        assert session.run.stage is RunPhase.ROUTE


@pytest.mark.parametrize("skin", ["mecha", "ponies"])
@on_screen
async def test_every_part_can_be_read_whole_beside_a_rivals_face(skin):
    parts = [name + "+" * part.improves for name, part in PARTS.items()]
    async with playing() as person:
        person.app.skin = load_skin(skin)
        for first in range(0, len(parts), 3):
            run = at_prizes(*parts[first : first + 3], rival="bash", crew=CREW)
            person.app.push_screen(screen := camp_screen(run, run.camp))
            await person.pilot.pause()
            for offer, card in zip(run.camp.offers, screen.query_one(OfferCards).query(".card"), strict=True):
                assert " ".join(screen.about(offer).plain.split()) in words_in(
                    person, card.query_one(".about")
                )
                assert card.query_one("Picture").size.height >= 4
            person.app.pop_screen()


@on_screen
async def test_a_full_mecha_is_asked_which_part_comes_off():
    crew = (Mecha.built("Ada", "cannon", "armour", 12, *FIVE, "scope"),)
    async with playing() as person:
        session = await opened(person, at_prizes("big-boots", "sneak", crew=crew, medals=("loaded",)))
        await person.press("enter")
        assert "Which part comes off" in person.text
        assert "This is 6 of 7" in person.prompt
        await person.press(*["left"] * 4, "enter")
        assert set(session.run.party.hero.parts) == {*FIVE, "scope", "big-boots"} - {"bubble"}


@on_screen
async def test_a_mecha_grows_its_part_and_waits_for_enter():
    async with playing(pace=1) as person:
        session = await opened(person, at_prizes("turbo", crew=CREW[:1]))
        await person.press("enter")
        screen = person.app.screen
        assert isinstance(screen, GrowthScreen)
        assert person.prompt == "Ada has the Turbo!"
        screen.step = screen.STEPS - 1
        await person.pilot.pause(0.3)
        assert person.app.screen is screen
        await person.press("enter")
        assert session.run.party.hero.parts == ("ricochet", "turbo")


@on_screen
async def test_a_shop_says_why_not_and_escape_asks_first():
    async with playing() as person:
        session = await opened(person, run := at_stop("shop", scrap=4, houses=5))
        assert "You have 4 scrap." in person.text
        assert not person.app.screen.offer.barred
        await person.go_to("Mend")
        assert "3 scrap ×" in next(line for line in person.lines if "► Mend" in line)
        await person.press("enter")
        assert "Nobody is hurt." in person.prompt
        assert session.run == run
        await person.press("down", "enter")
        for words in ("You have 0 scrap.", "You rebuilt 2", "► Leave the shop"):
            assert words in person.text
        await person.press("escape", "escape")
        assert "What will you buy?" in person.text
        await person.press("escape", "down", "enter")
        assert session.run.stage is RunPhase.ROUTE


@on_screen
async def test_stopping_for_now_takes_nothing():
    async with playing() as person:
        home = person.app.screen
        session = await opened(person, run := at_stop("camp"))
        assert person.app.screen.offer.word == "improve"
        await person.press("escape")
        await person.click("Stop for now")
        assert (person.app.screen, session.run) == (home, run)


@pytest.mark.parametrize(("die", "verdict"), [(2, "Bad luck!"), (3, "You did it!")])
@on_screen
async def test_an_event_shows_its_odds_and_keeps_its_die_secret_until_it_lands(die, verdict):
    async with playing(pace=100) as person:
        await opened(person, at_event("kitten", die))
        assert "4 in 6 chance" in person.text
        assert (person.text.count(" No  "), person.text.count(" Yes ")) == (2, 4)
        await person.press("enter")
        screen = person.app.screen
        assert isinstance(screen, RollScreen)
        assert "rolled" not in person.text
        screen.step = screen.STEPS - 1
        screen.redraw()
        assert verdict in person.text
        await person.press("enter")
        assert f"You needed 3, and rolled {die}." in person.text


@on_screen
async def test_ponies_can_read_every_event_whole_and_hear_nothing_of_war():
    async with playing() as person:
        person.app.skin = load_skin("ponies")
        for run in (*(at_event(name, 1, scrap=9) for name in EVENTS), at_stop("shop"), at_stop("camp")):
            person.app.push_screen(screen := camp_screen(run, run.camp))
            await person.pilot.pause()
            for note in run.camp.notes:
                assert screen.told(note) in words_in(person, screen.query_one("#news"))
            for _ in run.camp.offers:
                assert not war_words(person.text)
                if run.camp.notes:
                    assert screen.told(screen.offer.about) in words_in(person, screen.query_one("#odds"))
                await person.press("down")
            person.app.pop_screen()


@on_screen
async def test_many_offers_scroll():
    run, taken = at_prizes("turbo"), []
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
async def test_a_long_shop_scrolls_and_its_notes_open_at_the_latest():
    offers = tuple(CampOffer(str(it), Line(f"[b]Part {it}"), Line("For sale.")) for it in range(30))
    notes = tuple(Line(f"[i]Note {it}.") for it in range(20))
    run, taken = at_prizes("turbo"), []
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


@pytest.mark.parametrize("size", [(80, 36), (110, 24), (110, 36), (120, 40)])
@on_screen
async def test_all_six_faces_are_in_view_and_a_big_screen_previews_a_ware(size):
    async with playing(size=size) as person:
        await opened(person, at_event("kitten", 1))
        assert (person.text.count(" No  "), person.text.count(" Yes ")) == (2, 4)
        await opened(person, at_stop("shop", scrap=20))
        assert (" with the " in person.text) == (size == (120, 40))
