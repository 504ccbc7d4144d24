import io
import sys

from attrs import evolve

from game.campaign.run import RunPhase
from game.engine.data import Data
from game.play.run_session import RunSession
from game.storage.fame import hall
from game.storage.runs import RunFolder
from game.ui.campaign.route import RouteScreen
from game.ui.campaign.start import resume_campaign, show_campaign
from game.ui.plain.campaign import go_on
from game.ui.plain.console import Console
from game.ui.plain.game import until_leaving
from game.ui.skin import load_skin
from game.ui.workshop.screen import WorkshopScreen
from tests.campaign.thrash import RUSTY, at_battle, ended, getting_ready
from tests.storage.stored_runs import open_run, save_run
from tests.ui.driver import on_screen, playing


def before_the_sea():
    """With the route's third column moved so that the sea is within reach."""
    run = ended(at_battle(2)).take("road")
    sea = next(stop for stop in run.route[2] if stop.theme == "sea")
    lane = next(stop.lane for stop in run.route[1] if sea.lane in stop.onward)
    story = (run.story[0], evolve(run.story[1], lane=lane))
    return evolve(run, path=(run.path[0], lane), story=story)


@on_screen
async def test_enter_alone_starts_a_career_and_the_workshop_refuses_what_cannot_have_one():
    async with playing() as person:
        show_campaign(person.app, "thrash", seed=1)
        await person.wait()
        await person.press("enter", "enter", "down", "enter")
        workshop = person.app.screen
        assert isinstance(workshop, WorkshopScreen)
        workshop.state.take_up(Data(RUSTY | {"kind": "robot", "pilot": {"style": 2}}))
        await person.press("d")
        assert "A career needs a mecha" in person.text
        await person.press("enter")
        person.app.screen.state.put(("kind",), None)
        await person.press("d", "up", "enter")
        assert isinstance(person.app.screen, RouteScreen)
        assert all(words in person.text for words in ("Rusty", "DANGER", "XP, from the"))
        await person.press("t")
        assert "Strength 5, Stamina 7" in person.text


@on_screen
async def test_a_contract_that_the_mecha_is_not_fit_for_says_so():
    save_run(before_the_sea())
    async with playing() as person:
        resume_campaign(person.app, RunFolder("thrash"))
        await person.wait()
        await person.press("down")
        assert "It is under water. You need sealing" in person.text
        await person.press("enter")
        assert open_run("thrash")[0].stage is RunPhase.ROUTE


def test_getting_ready_in_plain_mode(monkeypatch, capsys):
    save_run(getting_ready())
    monkeypatch.setattr(sys, "stdin", io.StringIO("workshop\nstamina 7 to 8\ndone\ndebt\nstart\n1\n"))
    with until_leaving(console := Console(load_skin("mecha"))):
        go_on(console, "thrash")
    said = " ".join(capsys.readouterr().out.split())
    assert all(words in said for words in ("You owe $10,000", "Danger: low", "Battle 1 of 7: "))
    assert open_run("thrash")[0].party.machine.health == 80


def test_a_career_that_is_won_enters_the_hall_of_fame():
    run = at_battle(7)
    RunSession.start(RunFolder("thrash"), run).step(ended(run))
    assert [(entry.wins, entry.won) for entry in hall("thrash")] == [(7, True)]
