"""`fair`, and the rating."""

import pytest

from game.engine.data import Data
from game.rules.giants.fair import bulk_dice, bulk_of
from game.rules.giants.pools import attack_pool, chase_pool
from game.rules.giants.robot import robot_of
from game.rules.giants.state import Action, Job
from game.rules.giants.workshop import WORKSHOP
from tests.rules.giants.table import BEAR, DESIGNS, FOX, Table, robot

SLUGGER = robot(modules=["plating"], pilot={"power": 4, "toughness": 4}, power=5, toughness=5)


def test_bulk_adds_up_as_the_manual_says():
    assert bulk_of(robot_of(DESIGNS[BEAR])) == 2 + 6 // 2 + 2 * (6 + 5 + 6 + 12) + 3 * 4
    assert [bulk_dice(robot_of(it)) for it in (DESIGNS[FOX], DESIGNS[BEAR], SLUGGER)] == [0, 1, 9]


@pytest.mark.parametrize(("rules", "more"), [((), 0), (("fair",), 9)])
def test_bulk_adds_dice_to_an_attack_and_to_catching_a_dodge(rules, more):
    state, punch = Table((1, FOX, "C5"), (2, SLUGGER, "C4"), rules=rules).match.state, Job(Action.PUNCH, "A")
    assert attack_pool(state, punch, state.unit("B")).dice == 7 + more
    assert chase_pool(state, punch, state.unit("B")).dice == 5 + more


def test_the_rating_goes_up_with_size():
    small, huge = (WORKSHOP.rater.rate(robot(size), Data(), ()) for size in (5, 100))
    assert huge == pytest.approx(14 * small, rel=0.02)
