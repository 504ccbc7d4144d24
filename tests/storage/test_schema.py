"""A new key takes one field, and gets the tolerance and the messages of the others."""

import subprocess
import sys
import tomllib
from typing import Annotated

import pytest
from attrs import frozen

from game.bad_input import BadInput
from game.engine.aim import Aim, AimKind
from game.hexes.coords import Facing, Hex
from game.storage.converter import from_json, from_typed, to_json
from game.storage.schema import Key, Name, number
from game.storage.values import Given


@frozen
class Critter:
    name: Name
    at: Hex
    facing: Facing | None = None
    tame: bool = False
    legs: Annotated[int, Key(number(0, 8))] = 4


@frozen
class Zoo:
    critters: tuple[Critter, ...] = ()
    aim: Aim | None = None
    ponds: Annotated[tuple[Hex, ...], Key(when=lambda rulebook: rulebook.needs_map)] = ()


TEXT = """
ponds = "a1, B2"
[Aim]
kind = "HOLD"
rounds = "5"
[[critters]]
name = " Bo "
at = [3, 4]
facing = "north-west"
tame = "yes"
"""
ZOO = Zoo((Critter("Bo", Hex(3, 4), Facing.NW, True),), Aim(AimKind.HOLD, rounds=5), (Hex(1, 1), Hex(2, 2)))


def typed(text, rulebook="bolly"):
    return from_typed(Given(tomllib.loads(text), "zoo.toml", rulebook), Zoo)


def test_what_is_typed_loosely_is_stored_exactly_and_comes_back():
    assert typed(TEXT) == ZOO
    assert from_json(to_json(ZOO), Zoo) == ZOO


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("HOLD", "hodl", '"aim", "kind": there is no choice "hodl". Did you mean "hold"'),
        ("tame", "tam", '"critters" 1: there is no key "tam". Did you mean "tame"'),
        ("tame", "legs", '"critters" 1, "legs": "yes" won.t do. Give a whole number from 0 to 8'),
        ("tame", "ponds", '"critters" 1: "ponds" does not go here. Move it above'),
        ('name = " Bo "', "", '"critters" 1: it has no "name". Add a line'),
        ("at = [3, 4]", "", r'"critters" 1: it has no "at". Add a line such as at = "C4"'),
        ("B2", "B", '"ponds": "B" won.t do'),
    ],
)
def test_a_fault_names_the_file_the_place_and_the_cure(old, new, says):
    with pytest.raises(BadInput, match=f"^zoo.toml, {says}"):
        typed(TEXT.replace(old, new))


def test_a_key_may_be_for_some_rulebooks_only():
    with pytest.raises(BadInput, match=r'no key "ponds". Use critters or aim'):
        typed(TEXT, "risus")


@pytest.mark.parametrize(("legs", "says"), [("4", "it must be a whole number"), (9, "9 won't do")])
def test_what_the_game_wrote_is_read_strictly(legs, says):
    with pytest.raises(BadInput, match=rf'"critters\[0\].legs": {says}'):
        from_json({"critters": [{"name": "Bo", "at": "A1", "legs": legs}]}, Zoo)


def test_the_title_screen_does_not_wait_for_the_converter():
    script = """
import sys, game.cli, game.ui.app
game.ui.app.Hexmecha()
assert "cattrs" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
