"""The optional rules on screen."""

from itertools import combinations

import pytest
from attrs import evolve

from game.engine.match import Match
from game.engine.rulebook import Choice
from game.hexes.coords import Facing, Hex, parse_hex
from game.ui.draw.art import band
from game.ui.draw.scene import Body, Piece, Scene, Token
from game.ui.draw.stamps import stamps_for
from game.ui.draw.zoom import ZOOMS
from game.ui.registry import presenter_for
from game.ui.skin import load_skin
from tests.rules.playout import random_answers, random_match
from tests.ui.driver import on_screen, playing, position


def duel(*mecha, rules, ground=""):
    scenario = position(*mecha, ground=ground, sides="human human", rules=tuple(rules.split()))
    return playing(scenario, real_dice=True)


BLUE_FIRST = ("6", "1")


@pytest.mark.parametrize("zoom", ZOOMS, ids=lambda zoom: zoom.name)
def test_every_kind_of_unit_looks_different_even_without_colour(zoom):
    mecha, at = Token(1, "A", Facing.NE), Hex(1, 1)
    kinds = [
        [mecha],
        [mecha._replace(body=Body.PILOTED)],
        [mecha._replace(body=Body.REMOTE)],
        [mecha._replace(facing=None, mood="inactive")],
        [mecha._replace(body=Body.PILOT)],
        [mecha, Token(2, "C", Facing.NE, body=Body.RIDER)],
    ]

    def letters(tokens):
        stamps = stamps_for(load_skin(), zoom, Scene(tuple(Piece(token, at) for token in tokens)))
        rows = (tuple((art, x, y - 2 * row) for art, x, y in stamps) for row in range(zoom.down))
        return "".join(part.text for row in rows for part in band(zoom.across + 1, row))

    pictures = [letters(tokens) for tokens in kinds]
    assert all(one != other for one, other in combinations(pictures, 2))
    assert "@C" in pictures[-1] and "A" in pictures[-1]


@on_screen
async def test_the_move_preview_shows_the_charge_that_a_path_would_give():
    async with duel("1 F9 N", "2 F5 S", rules="charge") as person:
        await person.press(*BLUE_FIRST, "up", "up")
        assert "Charge would do 2" in person.text
        await person.press("up")
        assert "Charge Bolt: 3 HP" in person.text


@on_screen
async def test_the_arc_shows_what_cover_blocks_and_what_blocks_it():
    async with duel("1 F9 N", "2 F3 S", rules="cover", ground="F7 wall, D8 open 1") as person:
        await person.press(*BLUE_FIRST)
        marks = person.battle.view.scene.marks
        assert [marks[parse_hex(at)].label for at in ("F7", "F5", "D8", "B7")] == ["wall", "×", "hill", "×"]
        assert "a wall is in the way" in person.text


@on_screen
async def test_a_pilot_climbs_out_grabs_rides_and_steals_by_keys():
    async with duel("1 F7 N", "2 F5 N", rules="on-foot") as person:
        await person.press(*BLUE_FIRST, "o")
        assert person.prompt.startswith("Blue: Climb out of Atlas on to F6?")
        await person.press("enter", "enter", "enter", "enter")
        assert "Grab at B" in person.text
        await person.press("enter", "5", *BLUE_FIRST)
        assert "Riding on B" in person.text and "hold on" in person.prompt
        await person.press("enter", "enter", "enter", "enter")
        assert "to open the cockpit" in person.prompt
        await person.press("6")
        units = person.match.rulebook.describe(person.match.state)
        assert (units["B"]["side"], units["D"]["side"], "C" in units) == (1, 2, False)


@on_screen
async def test_a_pilot_climbs_out_and_back_in_by_mouse():
    async with duel("1 F9 N hatchet", "2 F1 N hatchet", rules="on-foot") as person:
        await person.press(*BLUE_FIRST)
        await person.click("climb out")
        await person.click_hex("F10")
        await person.click("Go!")
        await person.press("enter", "enter", "enter", *BLUE_FIRST)
        await person.click_hex("F9")
        assert "will climb into Atlas" in person.prompt
        await person.click("Go!")
        assert [unit.letter for unit in person.match.state.active()] == ["A", "B"]


@pytest.mark.parametrize("seed", range(6))
def test_every_choice_and_event_of_a_game_with_every_switch_can_be_shown(seed):
    dealt, table = random_match("bolly", seed, 2 + seed % 2, 2), presenter_for("bolly", load_skin())
    rules = tuple(rule for rule in dealt.rulebook.optional_rules if seed % 3 or rule != "one-pilot")
    match = Match(dealt.rulebook, evolve(dealt.setup, rules=rules), seed)
    for answer in random_answers(match):
        if isinstance(match.ask, Choice):
            assert table.input_mode(match.state, match.ask).view().prompt
        for beat in table.beats(match.answer(answer)):
            assert all(view.prompt for view, _ in beat.frames) and "{" not in beat.words
        assert all(table.inspect(match.state, unit.at)[1] for unit in match.state.units)
