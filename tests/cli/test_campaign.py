import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from game.play.run_figures import figures_of
from game.play.simulate import simulate
from game.storage.progress import remember
from game.storage.runs import other_runs, run_path
from tests.cli.running import run
from tests.storage.stored_runs import open_run


def test_simulate_prints_json_and_saves_nothing(home):
    result = run("campaign", "--simulate", 2, "--player", "random", "--jobs", 1, "--tier", 3, "--json")
    assert json.loads(result.stdout) == figures_of(simulate("bolly", 2, "random", 1, 3, 1))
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
        ("--mecha bomer", 'Did you mean "boomer"'),
        ("--mecha Chopper", 'chopper is locked. Win the medal "Giant toppler": beat a boss.'),
        ("--mecha boomer --rulebook risus", "--mecha: a risus run"),
        ("--partner Sam --rulebook risus", "--partner: a risus run"),
        ("--simulate 1 --mecha boomer", "--mecha"),
        ("--simulate 1 --partner Sam", "--partner"),
        ("", "needs a terminal"),
    ],
)
def test_bad_options_get_one_line(monkeypatch, words, why):
    monkeypatch.setenv("TERM", "xterm")
    result = run("campaign", *words.split())
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert why in result.stderr


def test_options_shape_the_run_and_resume_goes_on_with_it():
    remember("medals", "giant-killer")
    options = "--daily", "--gentle", "--mecha", "chopper", "--partner", "Sam\x1b[2J and a very long name"
    first = run("campaign", "--plain", *options, typed="new\n2\nhint\nok\n")
    assert "Your run is saved" in first.stdout
    going, match = open_run("bolly")
    assert (going.seed, going.gentle, going.path) == (int(f"{date.today():%Y%m%d}"), True, (1,))
    assert (going.party.starter, len(match.setup.humans)) == ("chopper", 2)
    assert going.party.partner.isprintable()
    assert run("resume", "--plain", typed="hint\nok\n").exit_code == 0
    later = open_run("bolly")[1].turns
    assert len(later) > len(match.turns)
    assert later[: len(match.turns)] == match.turns


def test_resume_refuses_a_damaged_run():
    run("campaign", "--plain", typed="new\n1\n")
    run_path("bolly").write_text("{")
    result = run("resume", "--plain")
    assert result.exit_code == 2
    assert "run.json: line 1" in result.stderr


def test_resume_on_a_runs_battle_goes_on_with_the_run_or_only_shows_it(home):
    shutil.copytree(Path(__file__).parents[1] / "storage/samples/run-1", folder := run_path("bolly").parent)
    told = run("resume", folder / "battle-2.json", "--plain").stdout
    assert "Battle 2 of 10" in told
    assert "Your run is saved" in told
    shutil.copy(folder / "battle-2.json", past := folder / "battle-1.json")
    before = past.read_bytes()
    result = run("resume", past, "--plain", typed="retry\nhint\nok\n")
    assert ("only be watched" in result.stderr, past.read_bytes()) == (True, before)


def test_a_run_that_was_set_aside_is_brought_back_line_by_line():
    run("campaign", "--plain", "--seed", 5, typed="new\n1\n1\nhint\nok\n")
    first, match = open_run("bolly")
    assert (
        "Other runs"
        in run("campaign", "--plain", "--seed", 6, typed="new\nyes\nsame\n").stdout.split("one?")[1]
    )
    run("campaign", "--plain", typed="other\n1\n")
    again, battle = open_run("bolly")
    assert (again, battle.turns) == (first, match.turns)
    assert [other.run.seed for other in other_runs("bolly")] == [6]
