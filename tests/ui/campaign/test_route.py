"""The route's picture, a stop's panel, and the crew under them."""

import shutil
from pathlib import Path

import pytest
from attrs import evolve

from game.campaign.route import StopKind
from game.campaign.rules import Start
from game.campaign.run import RunPhase, new_run
from game.storage.runs import run_path
from game.ui.campaign.route import RouteScreen
from game.ui.campaign.route_picture import RoutePicture, open_stops
from game.ui.campaign.signs import sign_word
from game.ui.campaign.stop_facts import StopFacts
from game.ui.campaign.stop_panel import StopPanel
from game.ui.draw.ascii import in_ascii
from game.ui.draw.canvas import Canvas
from game.ui.draw.look import Look, use_look
from game.ui.skin import load_skin
from tests.campaign.bolly import started, winning, with_party
from tests.storage.stored_runs import open_run
from tests.ui.driver import on_screen, playing
from tests.ui.skins.war import war_words

SKIN = load_skin()


@pytest.fixture
def in_letters():
    use_look(Look("none", False))
    yield
    use_look(Look())


def text_of(canvas):
    return "\n".join("".join(cell[0] for cell in row) for row in canvas.rows)


def picture(run, looking, size=(80, 10), skin=SKIN, look_at=print):
    RoutePicture(canvas := Canvas(*size), run, skin.playing(run.rulebook), looking, look_at).draw()
    return canvas


def panel(run, stop, size=(80, 9), skin=SKIN):
    skin = skin.playing(run.rulebook)
    StopPanel(canvas := Canvas(*size), StopFacts(run, stop, skin), skin, print).draw()
    return text_of(canvas)


def forks(run):
    return [one for one in winning(run) if one.stage is RunPhase.ROUTE]


def released_run():
    shutil.copytree(Path(__file__).parents[2] / "storage/samples/run-1", run_path("bolly").parent)
    run = open_run("bolly")[0]
    return evolve(run, stage=RunPhase.ROUTE, path=run.path[:-1])


@pytest.mark.parametrize("size", [(80, 10), (120, 15)])
def test_every_open_stop_of_each_land_has_its_word_and_can_be_clicked(size):
    for run in forks(started(3)):
        clicked = []
        canvas = picture(run, run.choices[0], size, look_at=clicked.append)
        for x, y in ((x, y) for x in range(size[0]) for y in range(size[1])):
            if action := canvas.button_at(x, y):
                action()
        assert {(stop.depth, stop.lane) for stop in clicked} == {
            (it.depth, it.lane) for it in open_stops(run)
        }
        assert all(sign_word(stop, SKIN) in text_of(canvas) for stop in open_stops(run))
        assert open_stops(run)[-1].is_boss
        assert ("Then" in text_of(canvas)) == (run.land[0] < 3)


def test_the_hero_walks_on_and_grows_its_parts():
    runs = forks(started(3))[:4]
    places = [text_of(picture(run, run.choices[0])).splitlines()[6].index("You") for run in runs]
    assert places == sorted(set(places))
    run = runs[0]
    grown = with_party(run, crew=(evolve(run.party.hero, parts=("turbo", "big-boots", "bumpers")),))
    assert picture(grown, run.choices[0]).rows != picture(run, run.choices[0]).rows


def test_in_letters_only_fights_say_battle(in_letters):
    run = started(3)
    text = text_of(picture(run, run.choices[0]))
    assert text.count("BATTLE") == sum(stop.is_fight and not stop.is_boss for stop in open_stops(run))
    assert "?" not in in_ascii(text).replace("( ? )", "")


@pytest.mark.parametrize("make", [released_run, lambda: new_run("risus", 2, Start(tier=3))])
def test_a_long_route_scrolls_to_whatever_is_looked_at_and_every_foe_is_named(make):
    run = make()
    for stop in open_stops(run):
        marked = [line for line in text_of(picture(run, stop)).splitlines() if "◄" in line]
        assert sign_word(stop, SKIN) in marked[0].split("►")[1].split("◄")[0]
        text = panel(run, stop)
        assert all(foe.name in text for foe in run.campaign.briefing(run.party, stop).foes)


@pytest.mark.parametrize("size", [(80, 8), (80, 9), (120, 17)])
def test_a_panel_names_the_goal_the_prize_the_bonus_and_every_kind_of_critter(size):
    run = started(3)
    for stop in (stop for column in run.route for stop in column if stop.is_fight):
        text, facts = panel(run, stop, size), StopFacts(run, stop, SKIN)
        wanted = ["Goal", "Prize", *["Bonus"] * bool(stop.onward), *(pack.name[:6] for pack in facts.packs)]
        wanted += ["the run is over", "Tip"] * stop.is_boss + ["Says", "Has"] * (stop.kind is StopKind.RIVAL)
        assert [words for words in wanted if words not in text] == [], text


def test_a_first_critter_is_explained_until_it_has_been_met():
    run = started(3, teaching=True)
    assert "NEW" in (text := panel(run, run.choices[0]))
    assert "It nips the hex" in text
    assert "costs the prize" in text
    assert "NEW" not in panel(with_party(run, met=("nipper",)), run.choices[0])


def test_a_fight_that_would_end_the_run_says_so_even_on_the_smallest_panel():
    for gentle, warning in ((False, "the run is over"), (True, "it uses a second chance")):
        run = with_party(started(3, gentle=gentle), houses=2)
        assert all(warning in panel(run, stop, (80, 8)) for stop in run.choices)


def test_ponies_hear_nothing_of_war(in_letters):
    run, ponies = started(3), load_skin("ponies")
    texts = [panel(run, stop, (120, 17), ponies) for column in run.route for stop in column]
    assert not war_words("\n".join([*texts, text_of(picture(run, run.choices[0], skin=ponies))]))


@on_screen
async def test_by_mouse_a_stop_is_looked_at_before_it_is_gone_to():
    run, gone = started(3), []
    async with playing() as person:
        person.app.ask(route := RouteScreen(run), gone.append)
        await person.wait()
        await person.click("Boss")
        assert (route.stop.is_boss, "can't go there yet" in person.prompt) == (True, True)
        await person.click("Back")
        await person.press("down")
        assert not gone
        await person.click("Go!")
        assert gone == [run.choices[1]]


@on_screen
async def test_a_hurt_hero_or_few_houses_get_a_warning_against_passing_a_camp():
    run = next(run for run in forks(started(3)) if any(stop.kind is StopKind.CAMP for stop in run.choices))
    async with playing() as person:
        for hp, houses, warned in ((5, 10, True), (6, 4, True), (6, 5, False)):
            hurt = with_party(run, crew=(run.party.hero.with_hp(hp),), houses=houses)
            person.app.push_screen(route := RouteScreen(hurt))
            await person.wait()
            for _ in run.choices:
                await person.press("down")
                assert ("Careful" in person.prompt) == (warned and route.stop.kind is not StopKind.CAMP)


@on_screen
async def test_houses_scrap_and_a_full_crew_fit_the_smallest_screen():
    run = started(3, pilot="[b]Jo", gentle=True)
    hero, mate = run.party.crew
    hero = evolve(hero, parts=("turbo", "scope", "turret"), improved=("scope",), damage=3)
    run = with_party(run, crew=(hero, mate, evolve(mate, name="Third")), houses=5, scrap=14)
    async with playing() as person:
        person.app.push_screen(RouteScreen(run))
        await person.wait()
        assert "⌂⌂⌂⌂⌂····· 5  Scrap 14  3 chances" in person.lines[0]
        for words in ("[b]Jo", f"{hero.hp}/{hero.full}", "Turbo, Scope+, Turret"):
            assert words in person.lines[-5]
        assert "Third" in person.lines[-3]
