import subprocess
import sys
from contextlib import asynccontextmanager

from attrs import evolve

from game.engine.scenario import Scenario, muster
from game.engine.setup import Side
from game.hexes.board import Board
from game.play.players import as_player, with_robots
from game.rules import rulebook_named
from game.storage.locks import FileClaim, is_open_elsewhere
from game.storage.profile_changes import add_profile, change_profile
from game.storage.profiles import Profile, all_profiles, current_profile, last_used, use_profile
from game.storage.runs import RunFolder
from game.storage.settings import Settings, load_settings, save_settings
from game.ui.app import Hexmecha
from game.ui.campaign.plan import RunPlan
from game.ui.campaign.start import show_campaign
from game.ui.skin import load_skin
from tests.cli.running import run as command
from tests.storage.stored_runs import save_run
from tests.ui.driver import Person, on_screen

ASKED = "WHO IS PLAYING?"


@asynccontextmanager
async def started(**options):
    async with Hexmecha(**options).run_test(size=(80, 24)) as pilot:
        await (person := Person(pilot)).wait()
        yield person


def ann_and_bob():
    """Ann has a run, ponies and keys of her own. Bob played last."""
    ann = add_profile("Ann", may_be_first=True)
    save_settings(Settings(skin="ponies", speed="fast", keys={"p": "x", "x": "p"}))
    save_run(RunPlan("risus").new_run(1))
    use_profile(bob := add_profile("Bob"))
    return ann, bob


@on_screen
async def test_one_player_is_asked_nothing_and_can_add_a_second():
    save_settings(Settings(letters="basic", speed="slow"))
    async with started() as person:
        assert ASKED not in person.text
        await person.click("Player 1")
        await person.click("New player")
        await person.press(*"Bob", "enter", "down", "enter", *"Zap", "enter", "down", "right", "enter")
        assert (current_profile(), load_settings()) == (
            Profile("2", "Bob", "Zap", 3),
            Settings(letters="basic"),
        )
        assert ("Bob" in person.text, "► Learn to play" in person.text) == (True, True)


@on_screen
async def test_two_are_asked_and_a_switch_brings_that_players_things():
    ann, bob = ann_and_bob()
    told = []
    async with started(on_profile=lambda game, profile: told.append(profile)) as person:
        assert (ASKED in person.text, "► Bob" in person.text, told) == (True, True, [])
        await person.press("left", "enter")
        await person.pilot.pause()
        assert all(words in person.text for words in ("Little ponies", "► Continue", "X players"))
        assert (person.app.pace, last_used()) == (0.5, ann)
        await person.press("x")
        await person.click("Bob")
        assert all(words in person.text for words in ("Giant robots", "► Learn to play", "P players"))
        assert ("Continue" in person.text, person.app.pace, told) == (False, 1, [ann, bob])


@on_screen
async def test_nothing_is_asked_with_a_player_or_a_game_given_and_a_given_skin_stays():
    ann, bob = ann_and_bob()
    async with started(opening=lambda game: None) as person:
        assert (ASKED in person.text, current_profile()) == (False, bob)
    async with started(profile=ann, skin=load_skin()) as person:
        assert (ASKED in person.text, current_profile()) == (False, ann)
        await person.press("x", "right", "enter", "p", "left", "enter")
        assert ("Giant robots" in person.text, current_profile()) == (True, ann)


@on_screen
async def test_removing_asks_first_and_the_same_name_comes_back():
    ann, bob = ann_and_bob()
    async with started() as person:
        await person.press("r", "enter")
        assert all_profiles() == [ann, bob]
        await person.press("r", "down", "enter")
        assert ("Bob" in person.text, "Remove" in person.text) == (False, False)
        await person.press("escape")
        assert current_profile() == ann
        await person.press("x", "n", *"ann", "enter")
        assert "called Ann already" in person.text
        await person.press("enter", "n", *"bob", "enter", "enter")
        assert (all_profiles(), current_profile()) == ([ann, bob], bob)


@on_screen
async def test_every_one_of_many_players_can_be_reached_by_clicks():
    for number in range(11):
        last = add_profile(f"[b]Kid {number}")
    async with started() as person:
        for _ in range(2):
            await person.pilot.click(offset=(78, 5))
            await person.wait()
        await person.click(last.name)
        assert current_profile() == last


@on_screen
async def test_the_adventure_and_the_player_share_a_name_and_a_colour():
    _, bob = ann_and_bob()
    change_profile(bob.id, robot="Zap")
    async with started(opening=show_campaign) as person:
        await person.press("down", "enter", "enter", *"Ann", "enter")
        assert "called Ann already" in person.text
        await person.press("enter", "enter", *"Rob", "enter", "down", "right")
    assert current_profile() == Profile("2", "Rob", "Zap", 3)
    run = RunPlan("bolly").new_run(1)
    assert (run.pilot, run.colour, run.party.crew[0].name) == ("Rob", 3, "Zap")


@on_screen
async def test_a_runs_battle_that_another_window_has_open_says_so():
    save_run(run := RunPlan("bolly").new_run(1).go(0))
    battle = RunFolder("bolly").battle_path(run)
    (other_window := FileClaim()).take(battle)
    assert "open in another window" in command("resume", "--plain").stdout
    async with started(pace=0) as person:
        await person.click("Continue")
        await person.pilot.pause()
        assert "open in another window" in person.text
        other_window.release()
        person.app.to_title()
        await person.wait()
        await person.click("Continue")
        await person.pilot.pause()
        assert ("open in another window" in person.text, is_open_elsewhere(battle)) == (False, True)


def test_a_locked_colour_is_not_won_by_another_road():
    (risus := RunPlan("risus")).paint(6)
    assert (risus.start.colour, current_profile().colour) == (6, None)
    change_profile("1", colour=6)
    assert RunPlan("bolly").start.colour is None


def test_a_side_and_its_first_mecha_take_what_the_player_has_chosen():
    side, bob = Side(name="Reds", colour=4), Profile("2", "Bob", "Zap", 2)
    assert (as_player(Side(), bob), as_player(side, bob)) == (Side(name="Bob", colour=2), side)
    setup = muster(Scenario(Board.flat(9, 9), mecha=2), rulebook_named("bolly"), 1)
    named = with_robots(setup.units, {2: bob})
    assert [unit.name for unit in named] == ["", "", "Zap", ""]
    assert with_robots(named, {2: evolve(bob, robot="Other")}) == named


def test_asking_who_is_playing_imports_nothing_slow():
    add_profile("Bob")
    code = """
import sys
from game.ui.app import Hexmecha
async def look(pilot):
    slow = {"cattrs", "tcod", "numpy", "filelock", "game.rules.bolly", "game.campaign"} & set(sys.modules)
    pilot.app.exit((type(pilot.app.screen).__name__, slow))
Hexmecha._warm_up = lambda _: None
print(*Hexmecha().run(headless=True, auto_pilot=look))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "PlayersScreen set()"
