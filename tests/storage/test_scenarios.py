from pathlib import Path

import pytest

from game.bad_input import BadInput
from game.engine.scenario import Dealing, Recruit
from game.engine.setup import Side
from game.hexes.coords import Facing, Hex
from game.storage.scenarios import Overrides, load_scenario

UNIT = "[[units]]\nside = 1\n"


@pytest.fixture
def load(tmp_path):
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps" / "fort.hexmap").write_text("A # x\n. . B\n")

    def load(text, rivals="human", **options):
        (tmp_path / "duel.toml").write_text(text, encoding="utf-8")
        return load_scenario(tmp_path / "duel.toml", Overrides(**options), rivals).scenario

    return load


def test_the_first_version_of_the_format_still_loads():
    scenario = load_scenario(Path(__file__).parent / "samples" / "version-1.toml", Overrides()).scenario
    assert scenario.sides == (Side("human", "Ada"), Side("random", "The Machine"))
    assert (scenario.board.name, scenario.mecha, scenario.dealing) == ("Open", 2, Dealing.DEALT)
    assert scenario.units == (
        Recruit(1, Hex(2, 5), Facing.NE, {"weapon": "cannon", "special": "armour"}, "Rusty", 8),
    )


def test_spelling_is_forgiven(load):
    scenario = load(
        'Sides = "Human, RANDOM"\n[[Units]]\nSIDE = 1\nat = "c4"\nfacing = "north-west"\n'
        'weapon = "Rocket_Fists"\nspecial = “Armor”\nname = "Zoë’s “Ted”"'
    )
    assert scenario.sides == (Side("human"), Side("random"))
    assert scenario.units == (
        Recruit(1, Hex(3, 4), Facing.NW, {"weapon": "rocket-fists", "special": "armour"}, "Zoë’s “Ted”"),
    )


def test_pasted_text_and_numbers_in_quotes_load(load):
    scenario = load('```toml\nrulebook = "ｂｏｌｌｙ"\n[[units]]\nside = "2"\nat = ["3", "4"]\n```\n')
    assert scenario.units == (Recruit(2, Hex(3, 4)),)


@pytest.mark.parametrize("path", ["maps/fort.hexmap", r"maps\fort.hexmap", r"maps\\fort.hexmap"])
def test_a_map_is_found_from_the_file(load, path):
    assert load(f'map = "{path}"').board.name == "fort"


def test_with_no_sides_the_units_say_how_many(load):
    assert len(load("").sides) == 2
    assert [side.player for side in load("[[units]]\nside = 3", "rush").sides] == ["human", "rush", "rush"]


def test_options_override_the_file(load):
    scenario = load(
        'map = "gone"\nsides = ["x", "y", "z"]\nnames = ["a", "b", "c"]\nrules = ["what"]\nmecha = 5',
        map="open", sides="random,human", rules="none", mecha=2, cards="picked",
    )  # fmt: skip
    assert scenario.sides == (Side("random", "a"), Side("human", "b"))
    assert (scenario.rules, scenario.mecha, scenario.dealing) == ((), 2, Dealing.PICKED)


def test_mecha_keeps_each_sides_first_units_and_deals_the_rest(load):
    text = "".join(f'[[units]]\nside = {side}\nname = "{name}"\n' for side, name in ["1a", "1b", "1c", "2d"])
    units = load(text, mecha=2).units
    assert [(unit.side, unit.name) for unit in units] == [(1, "a"), (1, "b"), (2, "d"), (2, "")]


def test_the_match_is_checked_after_overriding(load, tmp_path):
    with pytest.raises(BadInput, match="off the map"):
        load(UNIT + "at = [9, 9]", map=str(tmp_path / "maps" / "fort.hexmap"))
    with pytest.raises(BadInput, match="no side 3"):
        load("[[units]]\nside = 3", sides="human,human")


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('mpa = "open"', 'no key "mpa". Did you mean "map"'),
        ('map = "opne"', '"map".*Did you mean "open"'),
        ("map = 3", '"map": 3 won'),
        ("\nmap = open", "line 2.*quotes"),
        ('map = "open"\nmap = "open"\n', "line 2.*once"),
        ('map = "open"\nMap = "open"', "twice"),
        ('rulebook = "boly"', 'Did you mean "bolly"'),
        ('rules = ["zap"]', 'no optional rule "zap"'),
        ('sides = ["human"]', "2 to 6 sides"),
        (f"sides = {['human'] * 7}", "2 to 6 sides"),
        ('sides = ["human", "randon"]', 'Did you mean "random"'),
        ("sides = 2", "a list"),
        ('names = ["a", "b", "c"]', "3 names for 2 sides"),
        ("mecha = 13", "1 to 12"),
        ("mecha = true", "true won't do"),
        ("mecha = " + "9" * 5000, "digits"),
        ("mecha = 0x" + "f" * 5000, "1 to 12"),
        ('cards = "delt"', 'Did you mean "dealt"'),
        ("[units]\nside = 1", "double brackets"),
        ("[[units]]\nhp = 1", 'unit 1: it has no "side"'),
        ("[[units]]\nside = 0", "1 to 6"),
        ("[[units]]\nsides = 1", 'Did you mean "side"'),
        (UNIT * 13, "unit 13.*most is 12"),
        (UNIT + 'map = "open"', "Move it above"),
        (UNIT + 'wepon = "cannon"', 'Did you mean "weapon"'),
        (UNIT + 'weapon = "canon"', 'unit 1, "weapon".*Did you mean "cannon"'),
        (UNIT + 'facing = "E"', "N, NE, SE, S, SW or NW"),
        (UNIT + "at = [1.5, 2]", "a column and a row"),
        (UNIT + "at = [0, 2]", "columns 1 to 11 and rows 1 to 9"),
        (UNIT + 'hp = "lots"', "1 to 99"),
        (UNIT + f'name = "{"x" * 41}"', "most is 40"),
        ((UNIT + "at = [1, 1]\n") * 2, "unit 2.*taken by unit 1"),
        ('map = "maps/fort.hexmap"\n' + UNIT + 'at = "B1"', "is a wall"),
        ('map = "maps/fort.hexmap"\n' + UNIT + 'at = "C1"', "is a gorge"),
        ("rules = " + "[" * 65 + "]" * 65, "line 1.*most is 64"),
        ("rules = " + "{a = " * 5000, "most is 64"),
        ("a." * 5000 + "a = 1", "most is 64"),
        (UNIT * 60_000, "far too long"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_fault_names_the_file_the_place_and_the_cure(load, text, says):
    with pytest.raises(BadInput, match=f"duel.toml.*{says}"):
        load(text)


def test_brackets_in_names_and_comments_are_not_nesting(load):
    assert load(f'# {"[" * 99}\nnames = ["{"[" * 40}", "{"{" * 40}"]').sides[1].name == "{" * 40
