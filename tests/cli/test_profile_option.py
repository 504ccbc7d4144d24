import json
import subprocess
import sys

import pytest

from game.storage.profile_changes import add_profile, remove_profile
from game.storage.profiles import Profile, all_profiles, last_used, use_profile
from tests.cli.running import lines, run

# It takes its player, waits to be told to go on, and then says what it finds of its own.
WINDOW = """
import json, sys, click
from game.cli.front import profile_option

@click.command()
@click.argument("seed", type=int)
@profile_option
def window(seed):
    from game.campaign.run import new_run
    from game.hexes.board import Board
    from game.storage import drafts, runs, settings
    from game.storage.levels import Level
    from game.storage.profiles import current_profile

    print(flush=True), input()
    settings.save_settings(settings.Settings(skin=f"skin-{seed}"))
    runs.RunFolder("risus").start(new_run("risus", seed))
    drafts.draft_recovery().keep(drafts.Draft(None, Level(Board.flat(seed, seed)), None))
    print(flush=True), input()
    going_on = runs.RunFolder(runs.played_last()).open()[0].seed
    sizes = [draft.level.board.columns for draft in drafts.waiting_drafts()]
    others = len(runs.other_runs("risus"))
    print(json.dumps([current_profile().name, settings.load_settings().skin, going_on, others, sizes]))

window()
"""


def test_two_processes_that_start_together_keep_their_own_players():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", WINDOW]
    with (
        subprocess.Popen([*command, "3", "--profile", "Ann"], text=True, **pipes) as ann,
        subprocess.Popen([*command, "4", "--profile", "Bob"], text=True, **pipes) as bob,
    ):
        for _ in range(2):
            assert [window.stdout.readline() for window in (ann, bob)] == ["\n", "\n"]
            for window in (ann, bob):
                print(file=window.stdin, flush=True)
        found = [json.loads(window.stdout.readline()) for window in (ann, bob)]
    assert found == [["Ann", "skin-3", 3, 0, [3]], ["Bob", "skin-4", 4, 0, [4]]]


def test_a_new_name_adds_a_player_and_any_case_finds_them_again(home):
    assert "Ann is a new player" in run("--profile", "Ann", "--plain").stderr
    assert all_profiles() == [Profile("1", "Ann")]
    assert "Here already: Ann" in run("play", "--plain", "--profile", "Bob", typed="1\n").stderr
    assert (len(list(home.glob("profiles/2/games/*.json"))), (home / "games").exists()) == (1, False)
    assert "no saved game" in run("--profile", "ANN", "resume", "--plain").stderr
    again = run("resume", "--plain", "--profile", "bob")
    assert (again.exit_code, again.stderr, len(all_profiles())) == (0, "", 2)


def test_with_no_name_it_is_the_last_one_used_but_scripts_find_their_saves(home):
    lines("referee", "--sides", "rush,rush", "--seed", 2, "--save", home / "games" / "done.json")
    use_profile(add_profile("Bob"))

    def fresh(*words):
        command = [sys.executable, "-m", "game", *words]
        return subprocess.run(command, input="1\n", capture_output=True, text=True, check=True).stdout

    fresh("play", "--plain")
    assert len(list(home.glob("profiles/2/games/*.json"))) == 1
    assert json.loads(fresh("replay", "done", "--json"))["ask"] == "over"
    assert json.loads(fresh("--profile", "Zed", "referee", "--resume", "done"))["ask"] == "over"
    assert len(all_profiles()) == 2


@pytest.mark.parametrize("command", ["", "play", "campaign", "resume", "replay x", "map edit"])
@pytest.mark.parametrize("name", ["", "\x1b[2J", "x" * 41])
def test_a_name_that_will_not_do_is_bad_input(home, command, name):
    result = run(*command.split(), "--profile", name)
    [message] = result.stderr.splitlines()
    assert (result.exit_code, message.startswith("hexmecha: --profile: "), home.exists()) == (2, True, False)


def test_a_removed_name_brings_that_player_back():
    remove_profile(bob := add_profile("Bob"))
    assert "is back" in run("--plain", "--profile", "bob").stderr
    assert last_used() == bob


def test_the_plain_menu_adds_switches_renames_and_removes(home):
    home.mkdir()
    (home / "settings.json").write_text('{"skin": "ponies"}')
    typed = "who/new/Bob/who/robot/Zap/who/name/Player 1/who/1/who/remove/Player 1/yes/9"
    told = run("--plain", typed=typed.replace("/", "\n")).stdout
    for words in ("9. Quit", "2. Bob, with Zap. Playing now.", "called Player 1 already", "Name your pony"):
        assert words in told
    assert told.index("Name your robot") < told.rindex("Name your pony")
    assert (all_profiles(), told.count("Bob is playing.")) == ([Profile("2", "Bob", "Zap", 2)], 2)
