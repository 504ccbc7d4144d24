"""From screen to screen of a run, and its battles."""

import asyncio

import pytest

from game.ai.registry import players_of
from game.campaign.bolly import BollyCampaign, journey
from game.campaign.run import RunPhase, new_run
from game.engine.aim import AimKind
from game.engine.rng import Rng
from game.engine.rulebook import Choice
from game.hexes.terrain import Terrain
from game.storage.fame import hall
from game.storage.runs import RunFolder, run_path
from game.ui.battle.controller import BattleController
from game.ui.campaign.battle_result import BattleResult, MedalDialog
from game.ui.campaign.ending import EndingScreen
from game.ui.campaign.route import RouteScreen
from game.ui.campaign.start import show_campaign
from game.ui.learn.tips import Tips
from game.ui.screens.battle import BattleScreen
from tests.campaign.bolly import at, started, with_party
from tests.storage.stored_runs import open_run, save_run
from tests.ui.doors import on_a_run
from tests.ui.driver import on_screen, playing
from tests.ui.test_leaving import from_menu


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


def sturdy(run):
    return with_party(run, crew=tuple(mecha.plated(40) for mecha in run.party.crew))


async def opened(person, run):
    on_a_run(run, person.app)
    await person.pilot.pause()
    await person.wait()


@on_screen
async def test_a_land_is_won_from_its_first_fork_to_the_hall_of_fame(monkeypatch):
    monkeypatch.setattr(journey, "LANDS_A_RUN", 1)
    monkeypatch.setattr(journey, "BOSS_SHARE", (10,))
    stand_in(monkeypatch, "normal")
    async with playing() as person:
        await opened(person, sturdy(started(3, pilot="[b]Jo", medals=frozenset(), teaching=True)))
        seen = {}
        for _ in range(60):
            if isinstance(screen := person.app.screen, EndingScreen):
                break
            seen.setdefault(type(screen), person.text)
            await person.press("enter")
        assert "You found" in seen[BattleResult]
        assert "On the road" in seen[MedalDialog]
        assert "For your next run: a new colour." in seen[MedalDialog]
        assert RouteScreen in seen
        assert [(it.pilot, it.score, it.won) for it in hall("bolly")] == [("[b]Jo", screen.run.score, True)]


@on_screen
async def test_a_gentle_run_is_lost_after_its_second_chances():
    async with playing() as person:
        await opened(person, at(with_party(started(gentle=True), houses=1), aim=AimKind.BOSS))
        for left in ("2 more chances", "1 more chance", "0 more chances"):
            await from_menu(person, "Give up")
            assert "it uses a second chance" in person.text
            await person.click("Yes, give up")
            await person.pilot.pause()
            await person.wait()
            # Going back to see the board costs no chance.
            await person.press("escape", "enter")
            assert left in person.prompt
            await person.press("enter")
        await from_menu(person, "Give up", "Yes, give up")
        assert "► See your story" in person.text
        assert open_run("bolly") is None


@pytest.mark.parametrize(
    ("houses", "warning", "stage"),
    [(9, "costs the prize and 2 more", RunPhase.ROUTE), (2, "the run is over", None)],
)
@on_screen
async def test_giving_up_first_says_what_it_costs(houses, warning, stage):
    async with playing() as person:
        await opened(person, at(with_party(started(), houses=houses)))
        await from_menu(person, "Give up")
        assert warning in person.text
        await person.click("Yes, give up")
        await person.pilot.pause()
        await person.wait()
        assert "You lost 2 houses." in person.text
        assert f"· {houses - 2}" in person.text
        assert (open_run("bolly") and open_run("bolly")[0].stage) == stage


@on_screen
async def test_a_battle_counts_down_the_runs_houses_and_judges_its_bonus_once_a_decision(monkeypatch):
    judged, bonus = [], BollyCampaign.bonus
    monkeypatch.setattr(BollyCampaign, "bonus", lambda *args: judged.append(1) or bonus(*args))
    run = at(sturdy(with_party(started(), houses=9)), bonus="tidy", theme="icefield")
    async with playing() as person:
        await opened(person, run)
        assert "⌂⌂⌂⌂⌂⌂⌂⌂⌂· 9" in person.lines[0]
        assert "Bonus ✓ Lose no house" in person.lines[0]
        assert person.battle.board.skin.terrain[Terrain.OPEN] != person.app.skin.terrain[Terrain.OPEN]
        await person.press("left", "right", "left", "right")
        assert len(judged) == 1
        standing = person.match.rulebook.houses
        at_first = standing(person.match.state)
        while standing(person.match.state) == at_first:
            assert isinstance(person.app.screen, BattleScreen)
            await person.press("enter")
        assert f"· {9 - at_first + standing(person.match.state)}" in person.lines[0]
        assert "Missed × Lose no house" in person.lines[0]


@on_screen
async def test_the_last_house_is_warned_of():
    async with playing() as person:
        await opened(person, at(with_party(started(), houses=1)))
        assert "LAST HOUSE! Losing it ends the run." in person.lines[0]


@on_screen
async def test_a_partner_has_a_turn_and_keeps_one_colour():
    async with playing() as person:
        await opened(person, started(pilot="Jo", partner="Sam", colour=3))
        route = person.app.screen
        looks = [route.skin.side(it.recruit.side) for it in route.run.campaign.crew(route.run.party)]
        await person.press("enter")
        assert looks == [person.battle.skin.side(1), person.battle.skin.side(3)]
        turns = set()
        while person.match.round < 2:
            turns |= {name for name in ("JO", "SAM") if f"{name}'S TURN" in person.text}
            await person.press("enter")
        assert turns == {"JO", "SAM"}
        await from_menu(person, "Give up", "Yes, give up")
        assert isinstance(person.app.screen, BattleResult)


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
async def test_a_damaged_run_is_told_of_once_and_a_new_one_can_start():
    save_run(new_run("bolly", 3))
    run_path("bolly").write_text("{")
    async with playing() as person:
        await person.click("Continue")
        assert "About your run" in person.text
        await person.press("enter", "enter")
        assert "LAND 1 OF 3" in person.text


@on_screen
async def test_a_stale_window_catches_up_or_goes_on_beside_the_other_and_can_be_brought_back():
    save_run(new_run("bolly", 3))
    async with playing() as person:
        await person.click("Adventure")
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
