import functools
import gc
import re
import sys
from types import SimpleNamespace

import click
import pytest

import game.ui
from game import __version__
from game.cli import main
from game.ui.skin import load_skin
from tests.cli.running import lines, run


@pytest.fixture
def opened(monkeypatch):
    """What the screens are asked to open, as if in a terminal."""
    calls = []

    def run(opening=None, seed=None, skin=None, profile=None):
        gc.enable()
        calls.append({})
        if opening:
            opening(SimpleNamespace(first_seed=seed, skin=load_skin()))

    def deal(game, scenario, dice, **_):
        calls[-1].update(scenario=scenario, real_dice=dice, seed=game.first_seed)

    monkeypatch.setattr("game.ui.battle_flow.deal", deal)
    app = SimpleNamespace(run=run)
    monkeypatch.setitem(sys.modules, "game.ui.app", app)
    monkeypatch.setattr(game.ui, "app", app, raising=False)
    monkeypatch.setattr("game.cli.console.has_terminal", lambda: True)
    return calls


def test_help_and_version():
    assert run("--version").stdout == f"hexmecha {__version__}\n"
    assert all(command in run("--help").stdout for command in ("play", "referee", "arena", "map"))
    assert "human, random, rush" in run("play", "--help").stdout


def test_every_command_has_a_whole_summary_and_every_option_is_explained():
    def check(*words):
        said = run(*words, "--help").stdout
        assert "{" not in said and not re.search(r"^  \w+  .*\.\.\.$", said, re.MULTILINE), said
        command = functools.reduce(lambda group, word: group.commands[word], words, main)
        assert all(option.help for option in command.params if isinstance(option, click.Option)), words
        for name in getattr(command, "commands", ()):
            check(*words, name)

    check()


@pytest.mark.parametrize(
    ("words", "says"),
    [
        ("", "needs a terminal"),
        ("play", "needs a terminal"),
        ("plya", "plya"),
        ("play --mpa x", "--map"),
        ("play --map opne", 'Did you mean "open"'),
        ("play gone.toml", "gone.toml: there is no such file"),
        ("play pond.hexmap", "put --map before it"),
        ("referee --mecha 13", "--mecha: 13 won't do. Give a whole number from 1 to 12"),
        ("referee --seed x", "--seed"),
        ("referee --sides human,\x1b[2Jrsh", 'no player "[2Jrsh"'),
        ("referee --rulebook chess", "bolly"),
        ("arena rush human", 'no AI "human"'),
        ("arena rush rush --games 0", "--games"),
        ("arena rush rush --real-dice", "--real-dice"),
        ("arena rush rush --sides rush,rush", "--sides"),
        ("map show", "MAP"),
    ],
)
def test_bad_input_is_one_line_and_status_2(words, says):
    result = run(*words.split())
    [message] = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (2, "")
    assert says in message


def test_with_no_command_the_title_screen_opens(opened):
    assert (run().exit_code, opened) == (0, [{}])


def test_play_opens_a_match_against_normal(opened):
    run("play", "--seed", 7, "--real-dice", "--mecha", 2)
    [given] = opened
    assert [side.player for side in given["scenario"].sides] == ["human", "normal"]
    assert (given["scenario"].board.name, given["scenario"].mecha) == ("Open", 2)
    assert (given["seed"], given["real_dice"]) == (7, True)


def test_play_refuses_a_map_with_no_room_before_the_screen_opens(opened, tmp_path):
    (tmp_path / "tiny.txt").write_text("A . B")
    result = run("play", "--map", tmp_path / "tiny.txt", "--mecha", 2)
    assert (result.exit_code, opened) == (2, [])
    assert "no room" in result.stderr


def test_the_arena_gives_the_same_result_in_words_and_as_json():
    words = ("arena", "RUSH", "random", "--games", 4, "--jobs", 1)
    [result] = lines(*words, "--json")
    assert result["wins"] + result["draws"] + result["losses"] == result["games"] == 4
    assert f"rush won {result['wins']}, drew {result['draws']}" in run(*words).stdout


def test_map_check_gives_the_whole_map_and_warns_on_standard_error(tmp_path):
    (tmp_path / "pond.csv").write_text("B,~-1,m2\n#,A\n")
    [data] = lines("map", "check", tmp_path / "pond.csv", "--json")
    [warning] = data.pop("warnings")
    assert data == {
        "name": "pond",
        "columns": 3,
        "rows": 2,
        "counts": {"open": 3, "water": 1, "mud": 1, "sand": 0, "gorge": 0, "wall": 1},
        "starts": [[2, 2], [1, 1]],
        "terrain": [["open", "water", "mud"], ["wall", "open", "open"]],
        "levels": [[0, -1, 2], [0, 0, 0]],
        "features": [[None] * 3] * 2,
    }
    result = run("map", "check", tmp_path / "pond.csv")
    assert warning in result.stderr and "short" not in result.stdout
    assert "3 open, 1 water, 1 mud, 1 wall" in result.stdout


def test_map_show_draws_hexes(tmp_path):
    (tmp_path / "pond.txt").write_text("A ~ 2\n# m1 B\n")
    assert run("map", "show", tmp_path / "pond.txt").stdout.splitlines()[2:11] == [
        "    A   B   C",
        "   ___     ___",
        "1 / A \\___/ 2 \\",
        "  \\___/~~~\\___/",
        "2 /###\\___/ B \\",
        "  \\___/ m1\\___/",
        "      \\___/",
        "",
        "Key: blank: open  ~ water  m mud  # wall  a number: the level",
    ]


def test_a_wide_map_is_shown_in_strips(tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    (tmp_path / "wide.txt").write_text("~" * 50)
    shown = run("map", "show", tmp_path / "wide.txt").stdout
    assert max(map(len, shown.splitlines())) <= 80
    assert shown.count("~~~") == 50


def test_map_list_goes_on_past_a_broken_map(home):
    (home / "maps").mkdir(parents=True)
    (home / "maps" / "bad.txt").write_text(". q")
    (home / "maps" / "good.txt").write_text("A . B")
    listed = {line.split()[0]: line for line in run("map", "list").stdout.splitlines() if line}
    assert "11x9" in listed["open"] and "fault" in listed["bad"] and "3x1" in listed["good"]
