import shutil

import pytest
from attrs import evolve

from game.campaign.run import RunPhase, new_run
from game.rules import RULEBOOKS
from game.storage.lessons import shipped_lessons
from game.storage.settings import Settings, save_settings
from game.ui.learn.lesson_list import show_lessons
from game.ui.screens.battle import BattleScreen
from tests.cli.running import lines
from tests.storage.stored_runs import save_run
from tests.ui.driver import on_screen, playing, position


@on_screen
async def test_enter_goes_on_with_a_game_that_was_left():
    async with playing(position("1 F8 N", "2 F1 S")) as person:
        person.app.to_title()
        await person.pilot.pause()
        assert "► Continue" in person.text
    async with playing() as person:
        await person.pilot.pause()
        assert "► Continue" in person.text
        await person.press("enter")
        assert isinstance(person.app.screen, BattleScreen)


@on_screen
async def test_the_highlight_stays_on_the_screen_that_was_left():
    async with playing() as person:
        await person.click("Settings")
        await person.press("escape")
        assert "► Settings" in person.text


@on_screen
async def test_the_highlight_goes_to_a_map_that_has_just_been_saved(home):
    async with playing() as person:
        await person.choose("Maps and saves", "Maps")
        await person.press("question_mark")
        (home / "maps").mkdir(parents=True)
        (home / "maps" / "pond.csv").write_text("")
        await person.press("escape")
        assert "► pond (yours)" in person.text
        assert "won't load" in person.prompt


@pytest.mark.parametrize("rulebook", [it for it in RULEBOOKS if shipped_lessons(it)])
@on_screen
async def test_the_lessons_have_pictures_on_a_big_screen_of_letters_only(rulebook):
    save_settings(Settings(letters="ascii"))
    async with playing(size=(120, 40)) as person:
        show_lessons(person.app, rulebook)
        await person.pilot.pause()
        assert "Goal:" in person.text


@on_screen
async def test_continue_is_not_offered_when_every_game_is_over(home):
    lines("referee", "--sides", "rush,rush", "--seed", 2, "--save", home / "games" / "done.json")
    async with playing() as person:
        await person.pilot.pause()
        assert [item.label for item in person.app.screen.items()] == [
            "Play", "Adventure", "Learn to play", "With a friend", "More games", "Maps and saves", "Settings",
        ]  # fmt: skip


@on_screen
async def test_a_typo_in_the_settings_and_a_failure_to_save_them_are_told(home):
    home.mkdir()
    (home / "settings.json").write_text('{"speed": "slow"\n"zoom": "large"}')
    async with playing() as person:
        assert "About your files" in person.text
        await person.press("enter")
        shutil.rmtree(home)
        home.write_text("a file in the way")
        await person.click("Settings")
        await person.press("down", "right")
        assert "About your settings" in person.text
        await person.press("enter", "right")
        assert "About your settings" not in person.text


@on_screen
async def test_the_adventure_is_beside_play_and_is_lit_for_someone_who_has_been_on_one():
    save_run(evolve(new_run("bolly", 1).go(0), stage=RunPhase.LOST))
    async with playing() as person:
        await person.pilot.pause()
        assert "► Adventure" in person.text
        await person.press("up")
        assert "► Play" in person.text
