"""Teams and handicaps in scenario files, options and saves."""

import json
from pathlib import Path

import pytest

from game.bad_input import BadInput
from game.engine.setup import Side
from game.storage.saves.reading import open_save
from game.storage.scenarios import Overrides, load_scenario
from tests.cli.running import lines, run

SAMPLE = Path(__file__).parent / "samples" / "version-1-teams.toml"
SIDES = (
    Side("human", "Ada", 1, 3, 1),
    Side("human", "Dad", 1, -2, 0),
    Side("rush", "", 2, 0, 0),
    Side("random", "", 2, 0, -1),
)


def test_the_sample_loads():
    scenario = load_scenario(SAMPLE, Overrides()).scenario
    assert (scenario.title, scenario.about) == ("Ada and Dad", "Ada is new, so she gets a head start.")
    assert scenario.sides == SIDES


def test_teams_alone_say_how_many_sides_there_are():
    sides = load_scenario(None, Overrides(teams="1, 1,none,0"), "rush").scenario.sides
    assert sides == (Side("human", team=1), Side("rush", team=1), Side("rush"), Side("rush"))


def test_fewer_sides_as_an_option_cut_the_files_lists():
    assert load_scenario(SAMPLE, Overrides(sides="human,human,rush")).scenario.sides == SIDES[:3]


def test_handicaps_reach_the_referee_however_the_sign_is_typed():
    [line] = lines("referee", "--extra-hp", "−20,+2", "--extra-mecha", "0,1", "--seed", 1)
    usual = {letter: 10 if unit["special"] == "armour" else 6 for letter, unit in line["units"].items()}
    assert [(unit["side"], unit["hp"]) for unit in line["units"].values()] == [
        (1, 1),
        (2, usual["B"] + 2),
        (2, usual["C"] + 2),
    ]


@pytest.mark.parametrize(
    ("words", "says"),
    [
        ("--teams 1,1", "--teams: everyone is on team 1"),
        ("--teams 1", "2 to 6 sides, not 1"),
        ("--teams red,blue", "a team from 1 to 6, or 0 for none"),
        ("--teams 1,7", "a team from 1 to 6"),
        ("--teams 1,1,2 --sides human,rush", "--teams: there are 3 numbers for 2 sides"),
        ("--extra-hp 2", "--extra-hp: there is 1 number for 2 sides"),
        ("--extra-hp 21,0", "from -20 to 20"),
        ("--extra-mecha 1.5,0", '--extra-mecha: "1.5" won\'t do'),
        ("bul-run", 'Did you mean "bull-run"'),
    ],
)
def test_a_fault_says_what_would_be_right(words, says):
    result = run("referee", *words.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert says in result.stderr


@pytest.fixture
def save(tmp_path):
    lines("referee", SAMPLE, "--seed", 1, "--save", tmp_path / "game.json")
    return tmp_path / "game.json"


def test_a_save_keeps_teams_and_handicaps(save):
    assert open_save(save).match.setup.sides == SIDES


@pytest.mark.parametrize(
    ("key", "value", "says"),
    [
        ("team", 1, "everyone is on team 1"),
        ("team", 0, r"sides\[0\].*team.*1 to 6"),
        ("team", "1", r"sides\[0\].team.*whole number"),
        ("extra_hp", 500, "extra_hp.*-20 to 20"),
        ("extra_mecha", -12, "extra_mecha.*-11 to 11"),
    ],
)
def test_a_save_is_checked(save, key, value, says):
    data = json.loads(save.read_text())
    for side in data["setup"]["sides"]:
        side[key] = value
    save.write_text(json.dumps(data))
    with pytest.raises(BadInput, match=f"game.json.*{says}"):
        open_save(save)
