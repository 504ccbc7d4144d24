from collections import Counter

from game.ai.autopilot import Autopilot
from game.ai.players import random_player
from game.engine.rng import Rng
from game.engine.rulebook import Choice, Move, Over, Roll
from game.engine.scenario import Scenario
from game.play.arena import match_for
from tests.ai.bolly.asking import column_of
from tests.rules.bolly.table import board_with


def test_random_picks_evenly_among_the_options():
    choice, rng = Choice(1, "A", "move", tuple(map(Move, "abc"))), Rng(1)
    picked = Counter(random_player(None, choice, rng) for _ in range(900))
    assert len(picked) == 3
    assert all(250 < count < 350 for count in picked.values())


def test_a_match_taken_up_afresh_at_any_point_gets_the_same_move():
    board = board_with(
        ", ".join([*(column_of(it, "water") for it in "CDE"), column_of("H", "mud")]), starts="B5 J5"
    )
    match = match_for(Scenario(board, mecha=2), ("normal", "rush"), 1, 0)
    autopilot = Autopilot(match)
    while not isinstance(match.ask, Over):
        if isinstance(match.ask, Roll):
            match.answer(match.seeded_dice())
        else:
            move = autopilot.move()
            assert move == Autopilot(match).move()
            match.answer(move)
    assert {"stuck", "slowed-by-water"} & {event.kind() for turn in match.turns for event in turn.events}
