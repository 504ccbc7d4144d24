import asyncio
import threading

import pytest
from attrs import evolve

from game.ai.bolly import PLAYERS
from game.engine.rulebook import PASS, spell
from game.engine.scenario import Scenario
from game.engine.setup import Side
from game.hexes.board import Board
from game.hexes.coords import Hex, parse_hex
from game.ui.draw.zoom import ZOOMS
from tests.ui.driver import on_screen, playing, position

BLUE_FIRST = ("6", "1")


def answers(person):
    return [spell(turn.answer) for turn in person.match.turns[2:]]


def duel(*mecha, **more):
    """With real dice, so that the test says what they show."""
    return playing(position(*mecha, **more), real_dice=True)


@on_screen
async def test_steps_can_be_taken_back_and_nothing_is_rolled_before_enter():
    async with duel("1 F8 N", "2 F1 S", ground="F7 water") as person:
        await person.press(*BLUE_FIRST, "up", "up", "right", "down")
        assert "costs 2 of 4 move points" in person.prompt
        assert "Water: roll 3 or more" in person.text
        assert answers(person) == []
        await person.press("enter", "3")
        assert answers(person)[:4] == ["forward", "3", "forward", "pass"]


@on_screen
async def test_a_bad_roll_hands_the_rest_of_the_move_back_to_the_player():
    async with duel("1 F8 N", "2 F1 S", ground="F8 mud") as person:
        await person.press(*BLUE_FIRST, "up", "left", "enter", "2")
        assert answers(person) == ["forward", "2"]
        assert "stuck, but can still turn" in person.prompt


@pytest.mark.parametrize(
    ("ground", "why"), [("F7 wall", "wall"), ("F7 gorge", "run 3 hexes"), ("F7 open 2", "Too steep")]
)
@on_screen
async def test_a_step_that_cannot_be_taken_says_why(ground, why):
    async with duel("1 F8 N", "2 F1 S", ground=ground) as person:
        await person.press(*BLUE_FIRST, "up")
        assert why in person.prompt


@on_screen
async def test_forward_leaps_a_gorge_after_a_run_up():
    async with duel("1 F10 N", "2 A1 S", ground="F6 gorge") as person:
        await person.press(*BLUE_FIRST, "up", "up", "up", "up", "enter")
        assert answers(person)[:4] == ["forward", "forward", "forward", "leap"]


@on_screen
async def test_one_stray_enter_does_not_waste_a_move():
    async with duel("1 F8 N", "2 F1 S") as person:
        await person.press(*BLUE_FIRST, "enter")
        assert answers(person) == []
        await person.press("enter")
        assert answers(person)[0] == "pass"


@on_screen
async def test_j_and_a_click_jumps_where_a_walk_would_do():
    async with duel("1 F8 N jump-jets", "2 F1 S") as person:
        await person.press(*BLUE_FIRST, "j")
        await person.click_hex("F7")
        await person.press("enter")
        assert answers(person)[0] == "jump F7 N"


@on_screen
async def test_a_jump_by_keys():
    async with duel("1 F8 N jump-jets", "2 F1 S", ground="F7 wall") as person:
        await person.press(*BLUE_FIRST, "j", "up", "up", "enter", "right", "enter")
        assert answers(person)[0] == "jump F6 NE"


@on_screen
async def test_pointing_at_a_hex_and_choosing_a_facing():
    async with duel("1 F8 N", "2 F1 S") as person:
        await person.press(*BLUE_FIRST)
        await person.click_hex("F6")
        await person.click("SE")
        await person.click("Go!")
        assert answers(person)[:4] == ["forward", "forward", "right", "right"]


@on_screen
async def test_tab_picks_which_mecha_moves():
    async with duel("1 F8 N", "1 C8 N", "2 F1 S") as person:
        await person.press(*BLUE_FIRST, "tab", "up", "enter")
        assert answers(person)[:3] == ["B", "forward", "pass"]


@on_screen
async def test_attacks_show_their_odds_or_why_not_and_the_target_may_dodge():
    async with duel("1 F8 N", "2 F5 N hatchet super-dodge", sides="human human") as person:
        await person.press(*BLUE_FIRST, *["enter"] * 6)
        assert "3 or more, for 1-2 HP" in person.text
        assert "Punch: too far" in person.text
        assert "Bolt can't attack. Hatchet: too far." in person.battle.controller.log
        await person.press("enter")
        assert person.prompt == "Orange: Bolt, dodge Atlas's cannon? It needs 3 or more (67%), 1-2 damage."
        await person.press("enter")
        assert answers(person)[-2:] == ["cannon B", "dodge A"]


@on_screen
async def test_any_hex_can_be_inspected_by_keys_or_mouse():
    async with duel("1 F8 N", "2 F1 S", ground="F7 sand 1, G8 water") as person:
        await person.press(*BLUE_FIRST, "l", "up")
        assert "F7: sand, level 1. Roll 4 or more to get out." in person.text
        await person.press("escape")
        await person.pilot.hover(person.battle.board, person.battle.board.cell_of(parse_hex("G8")))
        await person.wait()
        assert "G8: water" in person.text


@on_screen
async def test_the_board_follows_the_action_through_zooms_and_resizes():
    board = Board.flat(200, 200, (Hex(150, 120), Hex(158, 120)))
    async with playing(Scenario(board, (Side(), Side("rush")))) as person:
        view, zooms = person.battle.board, set()
        for change in ("plus", "plus", (160, 50), "minus", (80, 24)):
            await (person.press(change) if isinstance(change, str) else person.resize(*change))
            zooms.add(view.zoom)
            assert view.size.contains(*view.cell_of(Hex(150, 120)))
            assert view.hex_at(view.cell_of(Hex(150, 120))) == Hex(150, 120)
        assert zooms == set(ZOOMS[2:])


@pytest.mark.parametrize("size", [(79, 24), (80, 23), (24, 3)])
@on_screen
async def test_a_small_window_says_so_and_takes_no_keys(size):
    async with duel("1 F8 N", "2 F1 S") as person:
        await person.resize(*size)
        assert "Make the window bigger." in person.text
        await person.press("6")
        await person.resize(80, 24)
        assert "Round 1" in person.text
        assert person.match.turns == []


@on_screen
async def test_keys_work_while_the_ai_thinks(monkeypatch):
    release = threading.Event()
    monkeypatch.setitem(PLAYERS, "rush", lambda *_: release.wait(30) and (PASS,))
    async with playing(position("1 F8 N", "2 F1 S", sides="rush rush"), pace=0.001) as person:
        while "is thinking" not in person.prompt:
            await asyncio.sleep(0.01)
        await person.press("question_mark")
        assert "How to play" in person.text
        release.set()


@on_screen
async def test_a_key_skips_the_animation():
    async with playing(position("1 F8 N", "2 F1 S"), pace=1000) as person:
        await person.pilot.pause(0.05)
        assert person.prompt.endswith("moves first.")
        await person.press("x")
        assert "plan your move" in person.prompt


@on_screen
async def test_names_are_shown_as_they_were_typed():
    scenario = position("1 F8 N", "2 F1 S")
    units = (evolve(scenario.units[0], name="[Boss] Zed [/"), evolve(scenario.units[1], name="{unit} 機械"))
    async with playing(evolve(scenario, units=units)) as person:
        assert "[Boss] Zed [/, plan your move" in person.prompt
        assert "{unit} 機械" in person.text
        assert {strip.cell_length for strip in person.strips()} == {80}
