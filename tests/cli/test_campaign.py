import json
from datetime import date

import pytest

from game.campaign.simulate import simulate
from game.storage.runs import run_path
from tests.cli.running import run
from tests.storage.stored_runs import open_run


def test_simulate_prints_json_and_saves_nothing(home):
    result = run("campaign", "--simulate", 2, "--player", "random", "--jobs", 1, "--tier", 3, "--json")
    assert json.loads(result.stdout) == {"runs": 2, "won": simulate("bolly", 2, "random", 1, 3, 1)}
    assert not home.exists()


@pytest.mark.parametrize(
    "words, why",
    [
        ("--rulebook boly", 'Did you mean "bolly"'),
        ("--tier 4", "from 1 to 3"),
        ("--tier 2", "locked"),
        ("--daily --seed 3", "Leave out"),
        ("--json", "--simulate"),
        ("--simulate 0", "--simulate"),
        ("--simulate 1 --gentle", "--gentle"),
        ("--simulate 1 --player human", 'no AI "human"'),
        ("", "needs a terminal"),
    ],
)
def test_bad_options_get_one_line(monkeypatch, words, why):
    monkeypatch.setenv("TERM", "xterm")
    result = run("campaign", *words.split())
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert why in result.stderr


def test_options_shape_the_run_and_resume_goes_on_with_it():
    first = run("campaign", "--plain", "--daily", "--gentle", typed="new\n2\nhint\nok\n")
    assert "Your run is saved" in first.stdout
    going, match = open_run("bolly")
    assert (going.seed, going.gentle, going.path) == (int(f"{date.today():%Y%m%d}"), True, (1,))
    assert run("resume", "--plain", typed="hint\nok\n").exit_code == 0
    later = open_run("bolly")[1].turns
    assert len(later) > len(match.turns)
    assert later[: len(match.turns)] == match.turns


def test_resume_refuses_a_damaged_run():
    run("campaign", "--plain", typed="new\n")
    run_path("bolly").write_text("{")
    result = run("resume", "--plain")
    assert result.exit_code == 2
    assert "run.json: line 1" in result.stderr
