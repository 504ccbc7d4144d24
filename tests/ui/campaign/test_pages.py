import pytest
from attrs import evolve

from game.campaign.registry import CAMPAIGNS
from game.campaign.route import StopKind
from game.campaign.rules import Start
from game.campaign.run import new_run
from game.ui.campaign.pages import run_page, stop_page, team_pages
from game.ui.campaign.route import RouteScreen
from game.ui.campaign.signs import sign_word
from game.ui.campaign.stop_facts import StopFacts
from game.ui.campaign.words import story
from game.ui.skin import load_skin
from tests.campaign.bolly import at, started, with_party
from tests.ui.driver import on_screen, playing
from tests.ui.skins.war import war_words

SKIN = load_skin()


def words_on(*pages):
    return " ".join(part for page in pages for entry in page.entries for part in entry)


@pytest.mark.parametrize("rulebook", CAMPAIGNS)
def test_help_explains_just_the_signs_on_the_route(rulebook):
    run, ponies = new_run(rulebook, 4, Start(gentle=True)), load_skin("ponies").playing(rulebook)
    page = run_page(run, ponies)
    assert set(page.figures) == {sign_word(stop, ponies) for column in run.route for stop in column}
    assert "3 second chances" in words_on(page)
    assert not war_words(words_on(page))


def test_the_team_page_explains_each_part_and_what_improving_it_did():
    run = started()
    run = with_party(run, crew=(evolve(run.party.hero, parts=("turbo", "scope"), improved=("turbo",)),))
    words = words_on(*team_pages(run, SKIN))
    turbo, scope = SKIN.cards["turbo"], SKIN.cards["scope"]
    assert all(text in words for text in ("Turbo+", turbo.text, turbo.improved, scope.text))
    assert scope.improved not in words


def test_a_rivals_page_explains_its_parts_and_its_critters():
    run = started()
    stop = next(stop for column in run.route for stop in column if stop.kind is StopKind.RIVAL)
    words = words_on(stop_page(StopFacts(run, stop, SKIN), SKIN))
    rival, *critters = stop.foes
    assert all(SKIN.cards[card].text in words for card in (*rival.parts, *(it.critter for it in critters)))


def test_a_stop_with_no_fight_is_not_told_as_a_lost_battle():
    assert story(at(started(), StopKind.SHOP), SKIN) == ["1. Shop: You looked round."]


@on_screen
async def test_the_pages_open_from_the_route():
    async with playing() as person:
        person.app.push_screen(RouteScreen(started(4)))
        await person.wait()
        await person.press("c")
        assert "costs the prize" in person.text
        await person.press("escape", "t")
        assert "Range" in person.text
        await person.press("escape", "question_mark")
        assert "Red signs" in person.text
        await person.press("right")
        assert "Who first" in person.text
