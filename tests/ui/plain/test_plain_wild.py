import random

import pytest

from game.engine.rulebook import Over
from game.hexes.features import Feature
from tests.rules.bolly.table import Table
from tests.rules.bolly.wild.mixes import wild_mix
from tests.ui.plain.test_plain import played
from tests.ui.skins.war import war_words

ASKED = ["status", "look", "look c", "look d4", "cards", "map", "picture", "danger", "back", "hop", "places"]


def wild(*units, ground="", aim=""):
    return Table(*units, ground=ground, rules="wild", aim=aim).match


def village():
    units = ("1 F7 N big-boots reverse-gear", "2 F5 SW nipper", "2 H6 SW zapper", "2 B2 S ram arrives=2")
    return wild(*units, ground="E6 house, B8 house, F4 barrel, F9 ice")


def test_the_status_tells_what_is_coming():
    text = played(village(), [])
    assert "Parts: Big boots, Reverse gear." in text
    assert "on F5, facing south-west. It marks E6 for 2, and will hit house E6." in text
    assert "Ram D arrives on B2 as this round ends" in text
    assert "Houses standing: 2, on B8 and E6." in text
    assert "Nipper B on F5 will hit house E6 for 2." in text


def test_the_picture_shows_features_marks_and_arrivals():
    text = played(village(), ["picture", "map"])
    assert {"^-2", "A:n-1", "(D)", Feature.BARREL.sign, Feature.ICE.sign} <= set(text.split())
    assert "Barrel: F4." in text


def test_a_place_tells_of_its_slide_and_of_what_will_strike_there():
    text = played(village(), ["look f9"])
    assert "Stay on F7. There you would lose 1 HP, to Zapper C." in text
    assert "facing north. Atlas slides on to F8. Cannon at Nipper B: needs 3 or more" in text


def test_an_attack_tells_of_its_push_and_of_what_that_saves():
    text = played(wild("1 F6 N big-boots", "2 F5 SW shieldback", ground="E6 house"), ["stay", "stay"])
    assert "Big boots! Shieldback B is pushed to F4. That saves the house on E6." in text


@pytest.mark.parametrize(("typed", "at"), [("back", "F7"), ("back 2", "F8"), ("hop f", "F3")])
def test_parts_give_more_steps_to_type(typed, at):
    played(match := wild("1 F6 N pogo reverse-gear", "2 F5 N nest"), [typed])
    assert str(match.state.unit("A").at) == at


def test_a_step_that_needs_a_part_says_so():
    assert "You can't go back from F6. It takes the part" in played(wild("1 F6 N", "2 F2 N nest"), ["back"])


def test_a_barrel_can_be_attacked():
    match = wild("1 F6 N", "2 F4 N nest", ground="F5 barrel")
    text = played(match, ["stay", "stay", "punch f5"])
    assert "Punch at Barrel F5: can't miss, sets it off. If it lands: KABOOM on F5!" in text
    assert match.state.board.features == ()


@pytest.mark.parametrize(
    ("thing", "told"),
    [("nipper b", "It nips"), ("big boots", "also pushes"), ("ice", "you slide"), ("e6", "can't dodge")],
)
def test_looking_at_anything_explains_it(thing, told):
    assert told in played(village(), [f"look {thing}"])


@pytest.mark.parametrize("seed", range(12))
def test_any_mix_can_be_played_line_by_line(seed):
    rng, match = random.Random(seed), wild_mix(seed)
    text = played(match, [*ASKED, *(rng.choice([*"1111223", *ASKED, "yes"]) for _ in range(60))], "ponies")
    assert match.round > 1 or isinstance(match.ask, Over)
    assert war_words(text) == set()


def test_an_attack_that_cannot_be_made_says_why():
    match = wild("1 F7 N cannon can-opener", "2 F6 S", aim="duel 0, hero A")
    text = played(match, ["cards", *["pass"] * 5, "can-opener b"])
    assert "A hero never takes a mecha" in text
    assert "a hero won't get out" in text
