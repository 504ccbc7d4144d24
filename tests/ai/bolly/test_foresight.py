"""What `hard` adds when the aim is its own."""

import pytest

from game.ai.bolly.aims.duties import duty_of
from game.ai.bolly.aims.foresight import farsighted_duty, thrifty
from game.ai.bolly.weights import HardWeights
from tests.ai.bolly.asking import apart, move
from tests.rules.bolly.table import Table

WEIGHTS = HardWeights()
PAIR = "1 F6 N", "2 F2 S"


@pytest.mark.parametrize(("aim", "letter"), [("", "A"), ("", "B"), ("hold 6 F4", "B"), ("cross 6 F1", "A")])
def test_nothing_changes_with_no_aim_or_against_one_or_in_a_crossing(aim, letter):
    state = Table(*PAIR, aim=aim).match.state
    unit = state.unit(letter)
    assert thrifty(state, unit, WEIGHTS) == WEIGHTS
    assert type(farsighted_duty(state, unit)) is type(duty_of(state, unit))


def test_it_is_warier_when_the_aim_is_its_own():
    state = Table(*PAIR, aim="hold 6 F4").match.state
    assert thrifty(state, state.unit("A"), WEIGHTS).danger > WEIGHTS.danger


def test_it_leaves_a_hill_that_would_be_tied_to_hunt_while_there_is_time():
    early, late = (Table("1 F9 N", "2 F1 S", aim=f"hold {rounds} F9") for rounds in (7, 1))
    for table in (early, late):
        move("hard", table, "A")
    assert apart(early) < apart(late) == 8


def test_a_thief_takes_care_until_time_runs_short():
    def caution(rounds):
        state = Table("1 F6 N pilot=F7", "2 K11 N", rules="on-foot", aim=f"steal {rounds} F1").match.state
        return farsighted_duty(state, state.unit("A")).caution(1.0)

    assert caution(2) < caution(10) == 1.0
