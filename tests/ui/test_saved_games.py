from datetime import date, datetime

import pytest
from attrs import evolve

from game.engine.match import Match
from game.engine.setup import GUEST, Side
from game.play.deal import Deal
from game.storage.locks import FileClaim, is_open_elsewhere
from game.storage.saves.listing import saved_games
from game.storage.saves.writing import Autosave
from game.ui import battle_flow
from game.ui.save_words import describe_save, when
from game.ui.screens.battle import BattleScreen
from game.ui.screens.set_up import usual_battle
from game.ui.skin import load_skin
from tests.ui.driver import on_screen, playing, position


def saved(rulebook, *sides, gave_up=None):
    dealt = Deal(evolve(usual_battle(rulebook, 2, True, None)[0], sides=sides), 1)
    match = Match(dealt.rulebook, dealt.setup, 1)
    if gave_up:
        match.give_up(gave_up)
    (autosave := Autosave(match)).write()
    return autosave.path


@pytest.mark.parametrize(
    ("time", "words"),
    [
        (datetime(2026, 3, 9, 14, 5), "today 14:05"),
        (datetime(2026, 3, 8, 23, 59), "yesterday"),
        (datetime(2026, 1, 2), "2 Jan"),
        (datetime(2025, 12, 31), "31 Dec 2025"),
    ],
)
def test_when_a_game_was_played(time, words):
    assert when(time.astimezone().isoformat(), date(2026, 3, 9)) == words


def test_a_guest_is_a_friend_and_not_a_computer():
    save = describe_save(saved("risus", Side(name="Ada"), Side(GUEST)), load_skin())
    assert save.sentence.startswith("Ada v a friend on another screen. Risus Mecha, round 1, today")


@on_screen
async def test_each_line_tells_its_game_from_the_others_and_the_lit_one_says_how_it_stands():
    saved("thrash", Side(name="[b]Ada"), Side("easy"), gave_up=1)
    saved("bolly", Side(name="Ada"), Side(name="Sam"))
    async with playing() as person:
        await person.choose("Maps and saves", "Saved games")
        rows = " | ".join(" ".join(line[:51].split()) for line in person.lines)
        assert "Ada v Sam round 1 | Muddy Ford, Bolly today" in rows
        assert "[b]Ada v easy computer easy won |" in rows
        assert ", Mecha Thrash today" in rows
        assert person.text.count("2 left, ♥") == 2


@on_screen
async def test_a_game_that_is_open_elsewhere_says_so_before_a_move():
    save = saved("bolly", Side(), Side())
    before = save.read_bytes()
    (other_window := FileClaim()).take(save)
    async with playing() as person:
        await person.click("Continue")
        assert "open in another window" in person.text
        assert "Two screens" in person.text
        await person.press("enter")
        assert saved_games() == [save]
        await person.click("Continue")
        await person.press("down", "enter")
        assert isinstance(person.app.screen, BattleScreen)
        assert (len(saved_games()), save.read_bytes()) == (2, before)
    other_window.release()


@on_screen
async def test_resume_warns_and_leaves_the_other_windows_file_alone():
    save = saved("bolly", Side("easy"), Side())
    before = save.read_bytes()
    (other_window := FileClaim()).take(save)
    async with playing() as person:
        battle_flow.resume(person.app, *battle_flow.latest_game())
        await person.pilot.pause()
        assert "open in another window" in person.text
        await person.press("enter")
        assert (len(saved_games()), save.read_bytes()) == (2, before)
    other_window.release()


@on_screen
async def test_a_battle_holds_its_save_until_it_is_left():
    async with playing(position("1 F8 N", "2 F1 S")) as person:
        await person.pilot.pause()
        [save] = saved_games()
        assert is_open_elsewhere(save)
        await person.press("escape")
        await person.click("Title screen")
        await person.pilot.pause()
        assert not is_open_elsewhere(save)
        await person.click("Continue")
        assert isinstance(person.app.screen, BattleScreen)
