import pytest

from game.engine import rng
from game.engine.rulebook import PASS, Move, NotAllowed
from tests.rules.bolly.table import Table


def duel(ground=""):
    return Table("1 F9 N", "2 F3 S", ground=ground)


def test_a_match_keeps_each_question_with_its_answer_and_what_came_of_it():
    match = duel().play("initiative 6, initiative 1").match
    before, ask = match.state, match.ask
    turn = match.answer(Move("forward"))
    assert (turn.before, turn.ask, turn.answer) == (before, ask, Move("forward"))
    assert [event.kind() for event in turn.events] == ["walked"]
    assert (len(match.turns), match.turns[-1], match.rolls) == (3, turn, 2)


@pytest.mark.parametrize("answer", [PASS, (7,), (), (1, 2)])
def test_an_answer_that_is_refused_changes_nothing(answer):
    match = duel().match
    before = (match.state, match.ask, 0, [])
    with pytest.raises(NotAllowed):
        match.answer(answer)
    assert (match.state, match.ask, match.rolls, match.turns) == before


@pytest.mark.parametrize("script", ["A: forward, forward", "A: left, right, forward, forward"])
def test_dice_depend_only_on_the_seed_and_the_rolls_number(script):
    match = duel("F7 water").play(script).match
    for match.seed in range(10):
        assert match.seeded_dice() == match.seeded_dice() == rng.roll(match.seed, 2, 1)


@pytest.mark.parametrize(
    ("last", "ends"),
    [("water 3", False), ("water 2", True), ("water 3, left", False), ("water 3, pass", True)],
)
def test_a_mishap_or_the_end_of_the_move_ends_a_plan(last, ends):
    assert duel("F8 water").play(f"A: forward, {last}").match.turns[-1].ends_plan is ends
