import json

import pytest
from click.testing import CliRunner

from game.bad_input import BadInput
from game.cli.design import check
from game.engine.rng import Rng
from game.rules.thrash.build.workshop import WORKSHOP
from game.storage.designs import example_designs, read_design, stock_designs, write_design
from tests.rules.thrash.designs import design, random_design
from tests.storage.named_designs import find_design

HEAD = """rulebook = "thrash"
name = "Rusty"
[stats]
strength = 5
stamina = 5
power = 5
move = 5
response = 5
"""
GUN = '[[weapons]]\nname = "Gun"\nkind = "gun"\n'


def test_all_that_ships_is_legal_and_only_the_stock_is_dealt():
    stock, examples = stock_designs("thrash"), example_designs("thrash")
    assert set(stock) == {"gatewarden", "longwatch", "kiln", "skua", "millstone", "marten"}
    assert {"forms", "parts", "pod"} <= {key for it in examples.values() for key in it}
    needs = {name: ["book"] for name in ("Comet", "Magpie", "Manta", "Thistle", "Thunderhead")}
    needs["Paladin"] = ["points=67"]
    for shipped in (WORKSHOP.fresh, *stock.values(), *examples.values()):
        assert WORKSHOP.appraise(shipped, needs.get(shipped["name"], [])).problems == ()


def test_a_design_comes_back_as_it_was_written(tmp_path):
    for seed in range(30):
        write_design(tmp_path / "it.toml", "thrash", made := random_design(Rng(seed)))
        assert read_design(tmp_path / "it.toml") == ("thrash", made)


def test_an_example_does_not_hide_a_file_of_the_same_name(tmp_path):
    assert find_design("pip", "thrash", tmp_path)["name"] == "Pip"
    write_design(tmp_path / "pip.toml", "thrash", design())
    assert find_design("pip", "thrash", tmp_path) == design()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (HEAD.replace("power = 5\n", ""), 'no "power"'),
        (HEAD + "[frame]\narmour = -2", "armour"),
        (HEAD + '[frame]\nlegs = "spidr"', "spider"),
        (HEAD + "[traits]\nagil = 1", "agile"),
        (HEAD + "[traits]\nbad_aim = -1", "bad_aim"),
        (HEAD + GUN, 'no "die"'),
        (HEAD + GUN + 'die = "big"', "whole number"),
        (HEAD + GUN + "die = 6\nzzz = 1", "zzz"),
        ('pod = "nowhere"\n' + HEAD, 'no design "nowhere"'),
    ],
)
def test_a_fault_in_a_file_is_named(tmp_path, text, words):
    (file := tmp_path / "rusty.toml").write_text(text)
    with pytest.raises(BadInput, match=f"rusty.toml.*{words}"):
        read_design(file)


def test_design_check_prices_an_illegal_design(tmp_path):
    (file := tmp_path / "rusty.toml").write_text(HEAD + "[frame]\narmor = 14\n" + GUN + "die = 20")
    told = json.loads(CliRunner().invoke(check, [str(file), "--json"]).output)
    assert (told["legal"], told["cost"], len(told["problems"])) == (False, 41, 2)
    assert told["derived"] == {"health": 50, "ep": 25, "stability": 30, "ap": 9}
    assert told["bill"][-2:] == [{"what": "Armour +14", "points": 7}, {"what": "Gun", "points": 9}]
