"""Giving up, and letting the computer finish."""

import json
import shutil
from pathlib import Path

import pytest

from game.ai import coach
from game.bad_input import BadInput
from game.engine.match import Match
from game.engine.rulebook import Over
from game.engine.scenario import Scenario
from game.engine.setup import Side
from game.hexes.board import Board
from game.play.deal import muster_fit
from game.rules import RULEBOOKS, rulebook_named
from game.storage.saves.listing import any_unfinished_game, saved_games
from game.storage.saves.reading import open_save
from game.ui import battle_flow
from game.ui.learn.lesson_list import show_lessons
from game.ui.screens.end import EndScreen
from game.ui.screens.set_up import usual_battle
from tests.ui.driver import on_screen, playing, position

SAMPLE = Path(__file__).parents[1] / "storage" / "samples" / "save-1-gave-up.json"
DUEL = ("1 F8 N", "2 F3 S")


async def from_menu(person, *labels):
    await person.press("escape")
    for label in labels:
        await person.click(label)
        await person.pilot.pause()
        await person.wait()


def saved():
    return open_save(saved_games()[0]).match


@pytest.mark.parametrize("name", RULEBOOKS)
@on_screen
async def test_giving_up_asks_first_and_ends_the_game_for_good(name):
    async with playing(usual_battle(name, 1, False, None)[0], real_dice=True) as person:
        await from_menu(person, "Give up")
        await person.press("enter")
        assert any_unfinished_game()
        await from_menu(person, "Give up", "Yes, give up")
        assert isinstance(person.app.screen, EndScreen)
        assert "Blue gave up in round 1." in person.text
        assert (saved().ask, saved().round, any_unfinished_game()) == (Over((2,), "gave-up"), 1, False)


@pytest.mark.parametrize(
    ("teams", "winners"), [((1, 2, 1), (2,)), ((1, 2, 2), (2, 3)), ((None, None, None), (2, 3))]
)
def test_a_side_gives_up_for_its_team_and_the_rest_share_the_win(teams, winners):
    scenario = Scenario(Board.flat(12, 10), tuple(Side(team=team) for team in teams))
    match = Match(rulebook_named("bolly"), muster_fit(scenario, 1), 1)
    match.give_up(1)
    assert match.ask.winners == winners


@on_screen
async def test_at_a_shared_keyboard_either_player_may_give_up():
    async with playing(position(*DUEL, sides="human human")) as person:
        await from_menu(person, "Give up", "Yes, Orange gives up")
        assert saved().ask.winners == (1,)


@on_screen
async def test_a_round_can_be_tried_again_after_giving_up():
    async with playing(position(*DUEL)) as person:
        await person.press("up", "enter")
        await from_menu(person, "Give up", "Yes, give up", "round again")
        assert "plan your move" in person.prompt
        assert (saved().gave_up, any_unfinished_game()) == (None, True)


@on_screen
async def test_the_computer_finishes_even_with_real_dice_and_its_moves_are_not_yours():
    async with playing(position(*DUEL), real_dice=True) as person:
        await from_menu(person, "Let the computer finish")
        assert isinstance(person.app.screen, EndScreen)
        assert saved().turns == person.match.turns
        assert coach.by_people(saved()) == []


@on_screen
async def test_one_player_may_leave_their_side_to_the_computer_and_come_back_after_a_resume():
    async with playing(position(*DUEL, sides="human human"), real_dice=True) as person:
        await person.press("6", "1")
        await from_menu(person, "Let the computer finish", "For Orange")
        battle_flow.resume(person.app, open_save(saved_games()[0]))
        await person.pilot.pause()
        await person.press("enter", "enter")
        assert (person.match.ask.step, person.match.ask.unit) == ("react", "A")
        await from_menu(person, "Take over again")
        await person.press("enter")
        assert (person.match.ask.step, person.match.ask.unit, saved().stand_ins) == ("react", "B", ())


@on_screen
async def test_a_lesson_cannot_be_left_to_the_computer():
    async with playing() as person:
        show_lessons(person.app)
        await person.pilot.pause()
        await person.press("enter", "enter", "escape")
        assert "Start again" in person.text
        assert "computer finish" not in person.text


def edited(tmp_path, **changes):
    path = shutil.copyfile(SAMPLE, tmp_path / "game.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))
    return path


@pytest.mark.parametrize("changes", [{}, {"answers": ["no such move"]}])
def test_the_sample_opens_as_given_up_even_if_its_answers_no_longer_replay(tmp_path, changes):
    opened = open_save(edited(tmp_path, **changes))
    assert (opened.match.ask, opened.match.people, bool(opened.broke)) == (
        Over((1,), "gave-up"),
        (2,),
        bool(changes),
    )


@pytest.mark.parametrize("changes", [{"gave_up": 3}, {"gave_up": 0}, {"stand_ins": [{"side": 9, "turn": 0}]}])
def test_a_save_that_names_no_persons_side_is_refused(tmp_path, changes):
    with pytest.raises(BadInput, match=next(iter(changes))):
        open_save(edited(tmp_path, **changes))
