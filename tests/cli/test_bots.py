"""What a bot is told, and bots as players in the arena."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import Choice, Over
from game.play.deal import muster_fit
from game.play.protocol import details_for
from game.play.referee import referee_match
from game.rules import RULEBOOKS, rulebook_named
from game.storage.scenarios import Overrides, find_scenario, load_scenario
from tests.network.ends import until
from tests.rules.bolly.table import Table

PROJECT = Path(__file__).parents[2]
SEED = 918273645
PASSER = """
for line in map(json.loads, sys.stdin):
    if line["ask"] == "over":
        {at_the_end}
    print(line["options"][-1], flush=True)
"""


def dealt(rulebook, sides="human,rush", seed=SEED, **options):
    scenario = load_scenario(None, Overrides(rulebook=rulebook, sides=sides, **options)).scenario
    return Match(rulebook_named(rulebook), muster_fit(scenario, seed), seed)


def refereed(match, reply, details=False):
    lines = []

    def answers():
        while (answer := reply(lines)) is not None:
            yield answer

    referee_match(match, lambda line: lines.append(json.loads(json.dumps(line))), answers(), list, details)
    return lines


@pytest.mark.parametrize("rulebook", RULEBOOKS)
def test_hints_finish_a_game_whose_every_round_is_announced_once(rulebook):
    lines = refereed(dealt(rulebook), lambda lines: lines[-1].get("hint", "HINT"))
    asked, hinted = lines[:-1:2], lines[1::2]
    assert [line | {"hint": again["hint"]} for line, again in zip(asked, hinted, strict=True)] == hinted
    events = [event for line in (*asked, lines[-1]) for event in line["events"]]
    assert events[0] == {"type": "round-began", "round": 1}
    rounds = [event["round"] for event in events if event["type"] == "round-began"]
    assert rounds == list(range(1, lines[-1]["round"] + 1))
    assert ["setup" in line for line in asked] == [True] + [False] * (len(asked) - 1)
    assert str(SEED) not in json.dumps(lines[:-1])
    assert not any("details" in line or "error" in line for line in lines)


def test_the_setup_has_the_map_the_cards_and_whole_designs():
    bolly = refereed(dealt("bolly", map="ford", rules="charge"), lambda lines: None)[0]["setup"]
    assert (bolly["you"], bolly["rules"], bolly["cards"]["missiles"]["range"]) == ([1], ["charge"], [4, 6])
    assert "water" in {kind for row in bolly["map"]["terrain"] for kind in row}
    thrash = refereed(dealt("thrash", designs="millstone,marten"), lambda lines: None)[0]["setup"]["units"][
        "A"
    ]
    assert all({"range", "die", "ap", "shots"} <= weapon.keys() for weapon in thrash["design"]["weapons"])
    assert thrash["derived"]["health"] == 110


def test_details_have_the_cost_and_odds_of_a_step_and_a_shot():
    table = Table("1 F8 N blunderbuss", "2 F5 S", ground="F7 water")
    table.options("A", "move")
    forward = details_for(table.match, table.match.ask)["forward"]
    assert (forward["cost"], str(forward["to"]), forward["facing"]) == ({"mp": 1}, "F7", "N")
    assert 0 < forward["chance"] < 1
    table.options("A", "declare")
    assert details_for(table.match, table.match.ask) == {
        "blunderbuss B": {"cost": {"reload": 1}, "chance": 0.666667, "damage": 2.333333},
        "pass": {"cost": {}, "chance": 1, "damage": 0},
    }


def matches_to_try():
    yield from (dealt(name, "human,human", seed, mecha=2) for name in RULEBOOKS for seed in (1, 2))
    yield dealt("bolly", "human,human", map="ford", rules="charge,on-foot,one-pilot", mecha=3)
    for name in ("save-the-village", "the-mountain-walks", "two-against-the-ox"):
        scenario = load_scenario(find_scenario(name), Overrides()).scenario
        yield Match(rulebook_named(scenario.rulebook), muster_fit(scenario, 1), 1)


def test_every_option_of_every_step_has_sound_details():
    for match in matches_to_try():
        rng, most = Rng(match.seed, "details"), 0
        while len(match.turns) < 250 and not isinstance(ask := match.ask, Over):
            if not isinstance(ask, Choice):
                match.answer(match.seeded_dice())
                continue
            details = json.loads(json.dumps(details_for(match, ask)))
            assert list(details) == list(map(str, ask.options))
            assert all(0 <= one["chance"] <= 1 and one["damage"] >= 0 for one in details.values())
            hardest = max(ask.options, key=lambda move: details[str(move)]["damage"])
            most = max(most, damage := details[str(hardest)]["damage"])
            match.answer(hardest if damage else rng.pick(ask.options))
        assert most or match.rulebook.needs_map


def command(*words):
    return [sys.executable, "-m", "game", *words]


def run(*words):
    return subprocess.run(command(*words), cwd=PROJECT, capture_output=True, text=True, timeout=120)


@pytest.fixture
def bot(tmp_path):
    def written(code, imports="import json, os, subprocess, sys, time\n"):
        (path := tmp_path / "my bot.py").write_text(imports + code)
        return f"run:{shlex.join([sys.executable, str(path)])}"

    return written


def test_the_manuals_bot_plays_without_a_slip(bot):
    example = re.search("```python\n(.*?)```", (PROJECT / "docs/reference/bots.md").read_text(), re.S)[1]
    done = run("arena", bot(example, ""), "rush", "--rulebook", "risus", "--games", "2", "--json")
    assert (done.stderr, json.loads(done.stdout)["forfeits"]) == ("", [0, 0])


def test_the_example_beats_rush(bot):
    example = (PROJECT / "examples/bot.py").read_text()
    done = run("arena", bot(example, ""), "rush", "--games", "200", "--json")
    result = json.loads(done.stdout)
    assert (done.stderr, result["forfeits"]) == ("", [0, 0])
    assert result["score"] > 0.55


@pytest.mark.parametrize("at_the_end", ["continue", "break"])
def test_a_bot_plays_both_sides_of_a_design_test_game_after_game(bot, at_the_end):
    player = bot(PASSER.format(at_the_end=at_the_end))
    done = run("design", "test", "hedgehog", "--player", player, "--games", "1", "--json")
    result = json.loads(done.stdout)
    assert (done.stderr, result["forfeits"], result["draws"]) == ("", [0, 0], result["games"])


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout.strip()
    return bool(state) and not state.startswith("Z")


def with_a_child(pids):
    return (
        "sleep = [sys.executable, '-c', 'import time; time.sleep(99)']\n"
        "child = subprocess.Popen(sleep, stdout=subprocess.DEVNULL)\n"
        f"print(os.getpid(), child.pid, file=open({str(pids)!r}, 'a'), flush=True)\n"
    )


@pytest.mark.skipif(os.name == "nt", reason="It looks for processes with ps.")
@pytest.mark.parametrize(
    ("code", "why"),
    [
        ("input(); 1 / 0", 'exit status 1. It last said: "ZeroDivisionError'),
        ("time.sleep(99)", "no answer in 1.5 seconds"),
        ("while True: print('\\x1b[2Jfly' * 9999)", "no option in 5 tries"),
        ("for _ in sys.stdin: print('undo', flush=True)", "no undo"),
        ("for _ in sys.stdin: print('hint', flush=True)", "no option in 5 tries"),
    ],
)
def test_a_bot_that_fails_forfeits_and_leaves_no_process(bot, tmp_path, code, why):
    games, seconds = ("1", "1.5") if "sleep" in code else ("5", "30")
    player = bot(with_a_child(pids := tmp_path / "pids") + code)
    done = run("arena", "rush", player, "--games", games, "--bot-seconds", seconds, "--json")
    result, warnings = json.loads(done.stdout), done.stderr.splitlines()
    assert (done.returncode, result["score"], result["forfeits"]) == (0, 1, [0, int(games)])
    assert len(warnings) == min(3, int(games))
    assert all(why in warning and "\x1b" not in warning for warning in warnings)
    until(lambda: not any(map(is_running, pids.read_text().split())))


@pytest.mark.skipif(os.name == "nt", reason="It sends a signal.")
def test_stopping_the_arena_stops_its_bot(bot, tmp_path):
    player = bot(with_a_child(pids := tmp_path / "pids") + "time.sleep(99)")
    arena = subprocess.Popen(command("arena", player, "rush"), cwd=PROJECT)
    until(lambda: pids.exists() and pids.read_text(), 60)
    arena.send_signal(signal.SIGTERM)
    arena.wait(30)
    until(lambda: not any(map(is_running, pids.read_text().split())))


def test_a_command_comes_only_from_the_command_line(tmp_path):
    ran = tmp_path / "ran"
    (scenario := tmp_path / "trap.toml").write_text(f'sides = ["human", "run:touch {ran.as_posix()}"]')
    for words, why in (
        (("referee", str(scenario)), "player"),
        (("arena", "rush", "rush", str(scenario)), "player"),
        (("arena", "run:no-such-program", "rush"), "names no program"),
        (("arena", "run:'open", "rush"), "not closed"),
    ):
        done = run(*words)
        assert (done.returncode, done.stderr.count("\n"), ran.exists()) == (2, 1, False)
        assert why in done.stderr
