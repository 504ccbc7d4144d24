"""No player can see the dice to come, and a seed gives one game."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.ai.autopilot import Autopilot
from game.ai.bolly import PLAYERS
from game.engine import rng
from game.engine.match import Match
from game.engine.rulebook import Choice
from game.engine.scenario import Scenario
from game.play.arena import match_for
from game.play.seats import play_out
from game.rules.bolly.optional import NAMES
from game.storage.maps import load_map


def game_of(players, seed=3, mecha=2, rules=()):
    match = match_for(Scenario(load_map("ford").board, mecha=mecha, rules=rules), players, seed, 0)
    play_out(match)
    return match


def transcript(seed):
    games = [game_of(("easy", "normal"), seed), game_of(("hard", "easy"), seed, rules=NAMES)]
    return "\n".join(str(turn.answer) for match in games for turn in match.turns)


@pytest.mark.parametrize("player", PLAYERS)
def test_changing_the_coming_dice_changes_no_decision(player, monkeypatch):
    played = game_of((player, player), mecha=1)
    # In this game, every die to come shows the opposite face.
    roll = rng.roll
    monkeypatch.setattr(rng, "roll", lambda *which: tuple(7 - face for face in roll(*which)))
    match, choices = Match(played.rulebook, played.setup, played.seed), 0
    autopilot = Autopilot(match)
    for turn in played.turns:
        if isinstance(turn.ask, Choice):
            assert autopilot.move() == turn.answer
            choices += 1
        else:
            assert match.seeded_dice() != turn.answer
        match.answer(turn.answer)
    assert choices > 10


def test_the_position_that_a_player_is_given_holds_nothing_of_the_seed():
    played = game_of(("rush", "rush"))
    other = Match(played.rulebook, played.setup, played.seed + 1)
    for turn in played.turns:
        assert (other.state, other.ask) == (turn.before, turn.ask)
        other.answer(turn.answer)


def test_the_same_seed_gives_the_same_play_however_python_orders_its_sets():
    script = "from tests.ai.bolly.test_fair_play import transcript; print(transcript(3))"
    runs = [
        subprocess.Popen(
            [sys.executable, "-c", script],
            cwd=Path(__file__).parents[3],
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            stdout=subprocess.PIPE,
            text=True,
        )
        for hash_seed in ("1", "2")
    ]
    here = transcript(3)
    assert [run.communicate()[0].strip() for run in runs] == [here, here]
