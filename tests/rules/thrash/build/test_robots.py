import pytest

from game.bad_input import BadInput
from game.engine.scenario import Scenario, muster
from game.play.arena import TRIAL_GROUND
from game.rules import rulebook_named
from game.storage.designs import example_designs, sparring_partners, stock_designs

ROBOT = example_designs("thrash")["tick-tock"]
STOCK = tuple(stock_designs("thrash").values())


def mustered(*designs):
    scenario = Scenario(TRIAL_GROUND, rulebook="thrash", stock=STOCK, designs=designs)
    return [unit.design for unit in muster(scenario, rulebook_named("thrash"), 1).units]


def test_a_robot_is_dealt_and_tested_against_robots():
    assert mustered(ROBOT, None) == [ROBOT, ROBOT]
    assert list(sparring_partners("thrash", ROBOT)) == ["tick-tock"]


def test_a_robot_is_refused_a_battle_with_a_mecha():
    with pytest.raises(BadInput, match="fights only other robots"):
        mustered(ROBOT, STOCK[0])
