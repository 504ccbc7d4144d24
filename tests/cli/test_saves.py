import json

import pytest

from game.rules.bolly.rulebook import Bolly
from tests.cli.running import lines, run

DUEL = ("referee", "--real-dice", "--seed", 1)


def test_undo_goes_back_through_ones_own_choices_only():
    asked = lines(*DUEL, typed="6\n1\nundo\nforward\nleft\nundo\nundo\nundo\npass\nundo\n")
    assert [number for number, line in enumerate(asked) if "error" in line] == [3, 8, 10]
    assert asked[6]["units"] == asked[4]["units"] != asked[7]["units"] == asked[2]["units"]


def test_undo_and_reloading_do_not_change_a_roll(tmp_path):
    save, game = tmp_path / "game.json", ("referee", "--seed", 5)
    straight = lines(*game, typed="pass\n" * 9)
    assert lines(*game, typed="forward\nundo\n" + "pass\n" * 9)[-1] == straight[-1]
    assert lines(*game, "--save", save, typed="pass\n" * 3) == straight[:4]
    resumed = [straight[3] | {"setup": straight[0]["setup"]}, *straight[4:]]
    for _ in range(2):
        assert lines("referee", "--resume", save, typed="pass\n" * 6) == resumed


def test_a_resumed_game_against_the_ai_goes_as_it_would_have(tmp_path):
    save, game = (
        tmp_path / "game.json",
        ("referee", "--seed", 2, "--sides", "human,normal", "--map", "ford", "--mecha", 2),
    )
    answers = "A\nforward\npass\npass\npass\n" * 6
    straight = lines(*game, typed=answers)
    lines(*game, "--save", save)
    for answer in answers.split():
        last = lines("referee", "--resume", save, "--save", save, typed=answer)[-1]
    assert last["units"] == straight[-1]["units"]


def test_a_save_stands_alone_and_replay_prints_the_referees_last_line(tmp_path):
    save, pond = tmp_path / "game.json", tmp_path / "pond.hexmap"
    pond.write_text("A . ~ . B\n. m . 1 .\n")
    played = lines("referee", "--map", pond, "--sides", "rush,normal", "--seed", 2**64 + 1, "--save", save)
    pond.unlink()
    assert lines("replay", save, "--json") == played
    assert json.loads(save.read_text())["seed"] == str(2**64 + 1)


@pytest.mark.parametrize(("place", "answer"), [(-1, "leap"), (0, None)])
def test_replay_names_an_answer_that_breaks_the_rules_or_a_die_that_was_changed(tmp_path, place, answer):
    save = tmp_path / "game.json"
    lines("referee", "--seed", 1, "--save", save, typed="forward\n")
    data = json.loads(save.read_text())
    data["answers"][place] = answer or str(int(data["answers"][0]) % 6 + 1)
    save.write_text(json.dumps(data))
    result = run("replay", save, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"game.json: answer {place % len(data['answers']) + 1}:" in result.stderr
    assert "saved position" in run("referee", "--resume", save).stderr


def test_save_does_not_overwrite_what_is_not_a_save(tmp_path):
    (tmp_path / "pond.hexmap").write_text("A . B")
    assert run("referee", "--save", tmp_path / "pond.hexmap").exit_code == 2
    assert (tmp_path / "pond.hexmap").read_text() == "A . B"


def test_a_save_that_cannot_be_written_is_said_once_and_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    result = run("referee", "--sides", "rush,rush", "--save", tmp_path / "file" / "game.json")
    assert json.loads(result.stdout)["ask"] == "over"
    assert len(result.stderr.splitlines()) == 1


def test_resume_with_nothing_saved_says_so():
    result = run("resume")
    assert result.exit_code == 2
    assert "no saved game" in result.stderr


def test_an_unexpected_error_says_where_the_save_and_the_report_are(tmp_path, home, monkeypatch):
    monkeypatch.setattr(Bolly, "describe", lambda *_: 1 / 0)
    result = run("referee", "--save", tmp_path / "game.json")
    [report], [message] = (home / "reports").iterdir(), result.stderr.splitlines()
    assert result.exit_code == 1
    assert str(report) in message
    assert str(tmp_path / "game.json") in message
    assert "ZeroDivisionError" in report.read_text()


@pytest.mark.parametrize("seed", [8, 9])
def test_saving_over_another_game_keeps_it_and_says_so(tmp_path, seed):
    save = tmp_path / "game.json"
    lines("referee", "--seed", 8, "--save", save, typed="pass\n")
    old = save.read_bytes()
    result = run("referee", "--seed", seed, "--save", save)
    [kept] = tmp_path.glob("game-*")
    assert (result.exit_code, kept.read_bytes(), str(kept) in result.stderr) == (0, old, True)
    assert result.stdout == run("referee", "--seed", seed).stdout
    assert json.loads(save.read_text())["seed"] == str(seed)


def test_saving_a_game_over_its_own_past_keeps_no_copy(tmp_path):
    early, late = tmp_path / "early.json", tmp_path / "late.json"
    lines("referee", "--seed", 8, "--save", early)
    for source, target in ((early, late), (late, late), (late, early)):
        assert run("referee", "--resume", source, "--save", target, typed="pass\n").stderr == ""
    assert sorted(tmp_path.iterdir()) == [early, late]


def test_continue_never_picks_a_finished_game_but_resume_shows_its_end(home):
    lines("referee", "--sides", "rush,rush", "--seed", 2, "--save", home / "games" / "done.json")
    assert "What next?" in run("resume", "--plain").stdout
    assert "Every saved game is over" in run("--plain", typed="continue\n").stdout
    assert "What next?" in run("resume", "done", "--plain").stdout
