import io
import re
import sys
from itertools import cycle

import pytest
from attrs import evolve

from game.campaign.run import Run, RunPhase
from game.storage.fame import hall, unlocked
from game.storage.run_file import read_run
from game.storage.runs import run_path
from game.ui.plain.menu import main_menu
from game.ui.skin import load_skin
from tests.storage.stored_runs import open_run
from tests.ui.skins.war import war_words


class Player(io.StringIO):
    """Types its lines, then the first choice between battles and `fighting` in them, until the run ends."""

    def __init__(self, lines, fighting=()):
        super().__init__()
        self.lines, self.fighting = list(lines), cycle(fighting)

    def readline(self):
        if self.lines:
            return self.lines.pop(0) + "\n"
        run = read_run(run_path("bolly"), "bolly")
        move = next(self.fighting, None) if run.stage is RunPhase.BATTLE else "1"
        return "" if run.over or move is None else move + "\n"


@pytest.fixture
def play(monkeypatch, capsys):
    def play(lines, fighting=(), skin="mecha"):
        monkeypatch.setattr(sys, "stdin", Player(lines, fighting))
        main_menu(load_skin(skin))
        return capsys.readouterr().out

    return play


def test_a_whole_run_is_won_from_the_menu(play, monkeypatch):
    """The foes are feeble and the hints are taken, so that it gets to the boss, and soon."""
    real = Run.battle

    def feeble(run):
        match = real(run)
        units = tuple(evolve(it, hp=30 if it.side == 1 else 1) for it in match.setup.units)
        sides = (match.setup.sides[0], *(evolve(it, player="rush") for it in match.setup.sides[1:]))
        return type(match)(match.rulebook, evolve(match.setup, units=units, sides=sides), match.seed)

    monkeypatch.setattr(Run, "battle", feeble)
    start = ["campaign", "name", "Zoë {0}", "seed", "x", "4", "gentle", "new", "route", "story"]
    text = play(start, ["hint", "ok"], "ponies")
    assert "Zoe {0} won all 10 " in text
    assert "You are number 1 in the hall of fame!\nYou have unlocked tier 2!" in text
    assert re.fullmatch("[ -~\n]*", text)
    assert not [line for line in text.splitlines() if war_words(line)]
    assert [(it.pilot, it.won, it.seed) for it in hall("bolly")] == [("Zoë {0}", True, "4")]
    assert (unlocked("bolly"), open_run("bolly")) == (2, None)
    assert "Place 1: Zoe {0}" in play(["campaign", "hall", "tier", "2", "new"])
    assert open_run("bolly")[0].tier == 2


def test_a_gentle_run_is_lost_after_its_second_chances(play):
    text = play(["campaign", "seed", "1", "gentle", "new"], ["pass"])
    assert text.count("Have a second chance!") == 3
    assert "Your score is 0." in text.rpartition("The run is over.")[2]
    assert [it.won for it in hall("bolly")] == [False]


def test_no_round_is_tried_again_and_no_run_is_replaced_unasked(play):
    text = play(["campaign", "seed", "1", "new", "1", "pass", "help", "retry"])
    assert "a round can't be tried again" in text
    assert "retry:" not in text
    run, match = open_run("bolly")
    assert "Put it away" in play(["campaign", "today", "no", "back", "continue"])
    assert (open_run("bolly")[0], open_run("bolly")[1].turns) == (run, match.turns)
