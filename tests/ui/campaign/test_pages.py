import pytest

from game.campaign.registry import CAMPAIGNS
from game.campaign.run import new_run
from game.ui.campaign.pages import run_page
from game.ui.campaign.route import RouteScreen
from game.ui.campaign.route_picture import SIGNS
from game.ui.registry import presenter_for
from game.ui.skin import load_skin
from tests.ui.driver import on_screen, playing
from tests.ui.skins.war import war_words


@pytest.mark.parametrize("rulebook", CAMPAIGNS)
def test_help_explains_just_the_signs_on_the_route(rulebook):
    run = new_run(rulebook, 4, gentle=True)
    entries = run_page(run, load_skin("ponies").playing(rulebook)).entries
    signs = {SIGNS[stop.aim][0] for row in run.route for stop in row}
    assert {word[0] for word, _ in entries if not word[0].isalpha()} == signs
    text = " ".join(part for entry in entries for part in entry)
    assert "3 second chances" in text
    assert not war_words(text)


@on_screen
async def test_the_route_says_what_its_signs_and_cards_mean():
    run = new_run("bolly", 4)
    async with playing() as person:
        person.app.push_screen(RouteScreen(run))
        await person.wait()
        table = presenter_for("bolly", person.app.skin)
        await person.press("c")
        assert table.card(run.choices[0].foes[0].cards["weapon"]).figures[0] in person.text
        await person.press("escape", "t")
        assert table.card(run.party.crew[0].weapon).figures[0] in person.text
        await person.press("escape", "question_mark")
        assert "★ The boss" in person.text
        await person.press("right")
        assert "Who first" in person.text


@on_screen
async def test_an_upgrade_is_explained_before_it_is_won():
    run = new_run("bolly", 4)
    async with playing() as person:
        person.app.push_screen(route := RouteScreen(run))
        await person.wait()
        stops = (stop for row in run.route for stop in row)
        route.stop = next(it for it in stops if run.campaign.briefing(run.party, it).prize_about)
        await person.press("c")
        assert run.campaign.briefing(run.party, route.stop).prize_about.text in person.text
