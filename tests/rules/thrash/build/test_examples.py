"""The rules' worked examples and sample designs."""

from pathlib import Path

import pytest

from game.rules.thrash.build.assemble import machine_of
from game.rules.thrash.build.workshop import WORKSHOP
from game.storage.designs import read_design
from tests.rules.thrash.designs import design, gun, melee

SAMPLES = Path(__file__).parent / "samples"
SWORD = melee(edge="vibro", damage=2, ap=3, accuracy=1)
CANNON = gun(4, 6, shots=25, range=7, mount="built-in")
RAY = {"mount": "built-in", "beam": True, "accuracy": 4}


def extra_cost(**keys):
    return WORKSHOP.appraise(design(**keys)).cost - 25


@pytest.mark.parametrize(
    ("name", "cost", "derived", "weapons"),
    [
        ("gatewarden", 60, (80, 10, 35, 11), [10, 11]),
        ("longwatch", 60, (90, 5, 37, 12), [20, 8]),
        ("kiln", 53, (100, 10, 37, 12), [8]),
        ("skua", 59, (70, 20, 34, 12), [17, 17]),
        ("millstone", 60, (110, 5, 40, 12), [18, 11]),
        ("marten", 56, (60, 10, 33, 12), [9, 12]),
    ],
)
def test_sample_designs(name, cost, derived, weapons):
    _, sample = read_design(SAMPLES / f"{name}.toml")
    price = WORKSHOP.appraise(sample)
    assert (price.problems, price.cost) == ((), cost)
    assert price.derived == dict(zip(("health", "ep", "stability", "ap"), derived, strict=True))
    assert [dict(price.bill)[weapon["name"]] for weapon in sample["weapons"]] == weapons


def test_the_paladin():
    keys = {"frame": {"armour": 4}, "booster": {"ground": True}, "traits": {"shield": 5, "agile": 1}}
    paladin = design(7, 7, 4, 6, 4, weapons=[SWORD, CANNON], **keys)
    price, machine = WORKSHOP.appraise(paladin), machine_of(paladin)
    assert (price.cost, tuple(price.derived.values())) == (67, (70, 20, 33, 10))
    assert price.problems == ("It costs 67 points, and the most is 60. Take off 7, or play with points=67.",)
    assert (machine.hardpoints, machine.allowance, machine.skims) == (8, 6, True)
    assert WORKSHOP.appraise(paladin, budget=67).legal


@pytest.mark.parametrize(
    ("weapon", "cost"),
    [
        (SWORD, 16),
        (CANNON, 12),
        (gun(3, 8), 7),
        (gun(50, 20, **RAY, damage=17, range=100, ap=10), 246),
        (gun(50, 12, **RAY, range=50, ap=6), 167),
        (gun(50, 10, accuracy=4, range=25, ap=5, shots=100), 152),
        (gun(200, 20, accuracy=4, range=100, shots=10), 504),
        (gun(3, 8, **RAY, ap=1), 29),
        (gun(accuracy=-4), 1),
        (gun(accuracy=-4, mount="built-in"), 2),
        (melee(accuracy=-4), 1),
        (melee(damage=3, hands=2), 3),
        (melee(damage=4, accuracy=4, ap=3, reach=2), 16),
        (melee(damage=4, accuracy=4, edge="energy", hands=2), 11),
        (melee(move=1, entangle=True, thrown=2), 5),
    ],
)
def test_weapon_prices(weapon, cost):
    assert extra_cost(weapons=[weapon]) == cost


@pytest.mark.parametrize(
    ("keys", "cost"),
    [
        ({"traits": {"teleport": 1, "teleport_instant": 1, "teleport_aerial": 1}}, 8),
        ({"pilot": {"style": 2, "link": True, "paralysis": True}}, -7),
        ({"frame": {"legs": "quad", "arms": 4, "stability": 4, "ep": 15, "generator": "cycling"}}, 13),
        ({"frame": {"size": -2, "strength": 2, "torso_points": 1, "generator": "rechargeable"}}, 7),
        ({"booster": {"modes": ["air", "water", "space"], "ground": True, "speed": 2, "thrift": 3}}, 9),
        ({"booster": {"runway": True, "speed": -2}}, 1),
        (
            {"frame": {"armour": 4}, "forms": [{"name": "Tank", "frame": {"armour": 10}}], "change": "fast"},
            10,
        ),
        ({"frame": {"armour": 4}, "forms": [{"name": "A"}, {"name": "B"}], "change": "slow"}, 3),
        ({"pod": design(1, 1, 1, 1, 1)}, 2),
        ({"kind": "robot"}, 16),
    ],
)
def test_other_prices(keys, cost):
    assert extra_cost(**keys) == cost


def test_action_points():
    assert machine_of(design(5, 5, 5, 6, 5)).ap == 10


def test_a_gestalt_of_five():
    price = WORKSHOP.appraise(design(15, 15, 1, 7, 7, parts=[design()] * 5, frame={"size": 5, "armour": 18}))
    assert (price.budget, price.problems) == (300, ())


def test_a_warship():
    ship = design(40, 40, 40, 5, 5, kind="warship", length=500, height=200, width=300, base_height=20)
    price = WORKSHOP.appraise(ship)
    assert (price.budget, price.derived["crew"]) == (225000, 1875)
    assert [problem[:20] for problem in price.problems] == ["A warship is too big"]
