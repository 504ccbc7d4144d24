import asyncio
import io
import sys

from game.ai.registry import players_of
from game.campaign.risus import foes
from game.campaign.run import RunPhase
from game.engine.data import Data
from game.engine.rng import Rng
from game.engine.rulebook import Choice
from game.engine.scenario import Recruit
from game.storage.fame import hall
from game.storage.runs import RunFolder
from game.ui.battle.controller import BattleController
from game.ui.campaign.ending import EndingScreen
from game.ui.campaign.start import resume_campaign, show_campaign
from game.ui.learn.tips import Tips
from game.ui.plain.campaign import go_on
from game.ui.plain.console import Console
from game.ui.plain.game import until_leaving
from game.ui.skin import load_skin
from game.ui.workshop.screen import WorkshopScreen
from tests.campaign.risus import at_battle, won
from tests.storage.stored_runs import open_run, save_run
from tests.ui.driver import on_screen, playing


@on_screen
async def test_enter_alone_plays_a_whole_run_through_the_screens(monkeypatch):
    async def unseen(self, turn):
        await asyncio.sleep(0)

    def answer(self, match):
        if isinstance(match.ask, Choice) and match.ask.side == 1:
            return players_of("risus")["rush"](match.state, match.ask, Rng(1, len(match.turns)))[0]
        return None

    monkeypatch.setattr(Tips, "answer", answer)
    monkeypatch.setattr(BattleController, "show", unseen)
    monkeypatch.setattr(foes, "foe", lambda name, *_: Recruit(2, name=name, extras=Data({"infantry": 1})))
    monkeypatch.setattr(foes, "MOST_FOES", 1)
    async with playing() as person:
        show_campaign(person.app, "risus", seed=3, gentle=True)
        await person.wait()
        while not isinstance(person.app.screen, EndingScreen):
            await person.press("enter")
        assert "CHAMPION" in person.text
        assert [it.wins for it in hall("risus")] == [10]


@on_screen
async def test_the_workshop_and_the_shop():
    save_run(won(at_battle(1)))
    async with playing() as person:
        resume_campaign(person.app, RunFolder("risus"))
        await person.wait()
        assert "8 coins and 5 points" in person.text
        await person.click("Workshop")
        await person.press("enter")
        assert isinstance(person.app.screen, WorkshopScreen)
        await person.press("escape")
        assert "► Workshop" in person.text
        await person.press("enter", "down", "down", "right", "d")
        assert "7 coins and 1 point" in person.text
        await person.press("down", "enter", "enter")
        assert "Haggle for" in person.text
        assert "no deal, and" in person.text
        await person.press("enter")
        assert "Your " in person.text
        assert "It's a deal!" in person.text or "No deal" in person.text
        await person.press("escape")
        assert "4 more offers" in person.text
    assert open_run("risus")[0].party.design["thrusters"] == 2


def test_the_workshop_the_shop_and_a_battle_line_by_line(monkeypatch, capsys):
    save_run(won(at_battle(1)))
    typed = "workshop\nthrusters\ndone\nshop\n1\n1\n1\nleave\ngo\n1\nretry\n"
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    with until_leaving(console := Console(load_skin("mecha"))):
        go_on(console, "risus")
    said = " ".join(capsys.readouterr().out.split())
    for words in (
        "You chose: Thrusters 2",
        "no deal, and",
        "4 more offers",
        "Battle 2 of 10: ",
        "can't be tried",
    ):
        assert words in said
    assert open_run("risus")[0].stage is RunPhase.BATTLE
