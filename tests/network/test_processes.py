"""Two real processes play whole matches line by line, and each is killed and started again on the way."""

import json
import os
import queue
import random
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from game.network.addresses import listen
from game.rules import RULEBOOKS
from tests.network.ends import until

PROJECT = Path(__file__).parents[2]


def command(*words):
    return [sys.executable, "-m", "game", *words, "--plain"]


class End:
    """It puts itself in `prompts` whenever it asks, and once more when it ends."""

    def __init__(self, home, prompts, *words):
        self.home, self.words, self.text, self.ended = home, words, "", False
        self.process = subprocess.Popen(
            command(*words), cwd=PROJECT, env={**os.environ, "HEXMECHA_HOME": str(home)},
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        )  # fmt: skip
        threading.Thread(target=self._read, args=(prompts,), daemon=True).start()

    def _read(self, prompts):
        while data := self.process.stdout.read1():
            before = len(re.findall("^> ", self.text, re.M))
            self.text += data.decode()
            for _ in re.findall("^> ", self.text, re.M)[before:]:
                prompts.put(self)
        self.ended = True

    def type(self, line):
        self.process.stdin.write(f"{line}\n".encode())
        self.process.stdin.flush()

    @property
    def question(self):
        return self.text.rpartition("\n\n")[2].partition("\n> ")[0]

    def kill(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture
def start(tmp_path):
    prompts, ends = queue.Queue(), []

    def started(who, *words):
        ends.append(End(tmp_path / who, prompts, *words))
        return ends[-1]

    started.asked = lambda: prompts.get(timeout=60)
    yield started
    for end in ends:
        end.kill()


def meet(start, *options):
    host = start("host", "host", *options, "--port", "0", "--profile", "Ann")
    address, code = until(lambda: re.search("Address: (.*)\nCode: (.*)\n", host.text), 60).groups()
    return host, start("guest", "join", address, "--code", code.upper(), "--profile", "Sam")


def answers_in(home):
    (save,) = (home / "games").glob("*.json")
    return json.loads(save.read_text())["answers"]


@pytest.mark.parametrize("rulebook", RULEBOOKS)
def test_a_whole_match_survives_the_death_of_each_end(rulebook, start, tmp_path):
    options = ("--rulebook", rulebook, "--seed", "7")
    reference, questions = start("one", "play", "--sides", "human,human", *options), 0
    while "What next?" not in start.asked().question:
        questions += 1
        reference.type("1")
    deaths = dict(
        zip(random.Random(rulebook).sample(range(questions), 4), ["host", "guest"] * 2, strict=True)
    )
    host, guest = meet(start, *options)
    for number in range(questions):
        asked = start.asked()
        if victim := deaths.get(number):
            question, dead = asked.question, host if victim == "host" else guest
            dead.kill()
            other, told = (
                (guest, "Ann has left or dropped out") if dead is host else (host, "Sam is not connected")
            )
            count = other.text.count("Everyone is here again.")
            until(lambda other=other, told=told, count=count: other.text.count(told) > count)
            if dead is host:
                host = start("host", "resume")
            else:
                guest = start("guest", *guest.words)
            if asked is dead:
                asked = start.asked()
                assert asked.question == question
            until(lambda other=other, count=count: other.text.count("Everyone is here again.") > count, 60)
        asked.type("1")
    assert "What next?" in start.asked().question
    host.type("done")
    assert (host.process.wait(30), guest.process.wait(30)) == (0, 0)
    until(lambda: host.ended and guest.ended)
    assert answers_in(tmp_path / "host") == answers_in(tmp_path / "one")
    result = re.search(r"\w+ won in round \d+|It's a draw", host.text)[0]
    assert result in guest.text
    assert "Traceback" not in host.text + guest.text


def test_the_same_command_goes_on_with_its_game_and_the_computer_can_take_a_seat(start, tmp_path):
    host, guest = meet(start, "--code", "plum", "--sides", "guest,rush")
    start.asked().type("1")
    start.asked()
    guest.kill()
    host.kill()
    played = answers_in(tmp_path / "host")
    host = start("host", *host.words)
    host.type("computer")
    assert "What next?" in start.asked().question
    assert "Going on with the game" in host.text
    assert answers_in(tmp_path / "host")[: len(played)] == played


def test_a_guest_can_play_on_without_its_host(start, tmp_path):
    host, guest = meet(start, "--seed", "7")
    while (asked := start.asked()) is not host:
        asked.type("1")
    host.kill()
    until(lambda: "has left or dropped out" in guest.text)
    guest.type("computer")
    start.asked().type("finish")
    assert "What next?" in start.asked().question
    assert answers_in(tmp_path / "guest")


def test_a_wrong_code_or_nobody_there_is_bad_input(start):
    host, guest = meet(start)
    with listen("127.0.0.1", 0) as spare:
        nobody = f"127.0.0.1:{spare.getsockname()[1]}"
    wrong = [
        (start("x", "join", guest.words[1], "--code", "pear"), "That is not the code"),
        (start("x", "join", nobody, "--code", "pear"), "Nobody is hosting"),
        (start("x", "host", "--port", guest.words[1].split(":")[1]), "is in use"),
        (start("x", "host", "--sides", "human,easy"), "no side is a guest"),
    ]
    for end, words in wrong:
        assert end.process.wait(60) == 2
        until(lambda end=end: end.ended)
        assert words in end.text
        assert end.text.count("\n") == 1
    assert host.process.poll() is None
