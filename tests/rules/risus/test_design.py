import tomllib

import pytest

from game.engine.data import Data
from game.rules.risus.design import WORKSHOP, handling_cost, weapon_cost
from game.storage.designs import stock_designs
from tests.rules.risus.table import design, item, weapon

SAND_FLEA = """
name = "Sand Flea"
armor = 2
thrusters = 2
shield = 1
protection = { desert = 1 }
weapons = [{name = "Pop Rockets", dice = 3, ammo = 3, tags = ["missile"]}, {name = "Pincers", dice = 2}]
"""


@pytest.mark.parametrize(
    ("words", "rules", "cost"),
    [
        ("4x3 missile", (), 17),
        ("4x3 missile", ["missile-tax"], 20),
        ("4x3 missile stun-damage", ["missile-tax"], 40),
        ("4x3", ["missile-tax"], 17),
        ("3 stun-damage", (), 36),
        ("2x1 stun-damage area", (), 20),
        ("3 blind", (), 18),
        ("1x3", (), 4),
        ("1x6", (), 5),
    ],
)
def test_weapon_costs(words, rules, cost):
    assert weapon_cost(Data(weapon(words)), rules) == cost


def test_handling_costs():
    assert [handling_cost(rank) for rank in (1, 4, 6, 8)] == [-30, 0, 20, 60]


@pytest.mark.parametrize(
    ("built", "cost"),
    [
        (Data(tomllib.loads(SAND_FLEA)), 60),
        (design("2", "2x6", armor=3, thrusters=2), 60),
        (design("4x4", "1x6", armor=1), 25),
        (design(protection={"tundra": 1, "underwater": 2}), 16 + 15),
    ],
)
def test_a_bill_adds_up(built, cost):
    appraisal = WORKSHOP.appraise(built)
    assert appraisal.legal
    assert appraisal.cost == sum(charge.points for charge in appraisal.bill) == cost


def test_the_stock_costs_60_each_and_the_fresh_design_is_legal():
    appraisals = [WORKSHOP.appraise(it) for it in stock_designs("risus").values()]
    assert [(it.cost, it.legal) for it in appraisals] == [(60, True)] * 6
    assert WORKSHOP.appraise(WORKSHOP.fresh).legal


def test_earned_points_raise_the_budget():
    built = design("2", "2x6", armor=4, thrusters=2, shield=1)
    assert [WORKSHOP.appraise(built, budget=budget).legal for budget in (None, 72, 73)] == [
        False,
        False,
        True,
    ]


def test_super_raises_the_budget_and_the_limits():
    built = design("1x10", armor=8, thrusters=1)
    assert len(WORKSHOP.appraise(built).problems) == 3
    assert WORKSHOP.appraise(built, ["super"]).legal


@pytest.mark.parametrize(
    ("built", "words"),
    [
        (design(armor=0), "Armor is 0. Use 1 to 6."),
        (design(thrusters=7), "Thrusters is 7"),
        (design(shield=-1), "Shield is -1"),
        (design(handling=0), "Handling is 0"),
        (design(*"11111"), "weapons is 5"),
        (design("7"), "dice is 7"),
        (design("2x0"), "ammo is 0"),
        (design("1 stun stun"), "twice"),
        (design("1 stun blind"), "only one"),
        (design("1x1 area missile"), "not both"),
        (design("1 area"), "melee"),
        (design(protection={"desert": 2}), "Desert protection is 2"),
        (design("6", armor=6), "Take off 26"),
    ],
)
def test_each_problem_is_named(built, words):
    [problem] = WORKSHOP.appraise(built).problems
    assert words in problem


@pytest.mark.parametrize(
    ("built", "extras", "words"),
    [
        (design(armor=7), {"budget": 99}, "Armor is 7"),
        (design("6", armor=6), {"kind": "monster"}, "costs 86"),
        (design(), {"piloting": 7, "gunnery": 1}, "Piloting is 7"),
        (design(), {"piloting": 5, "gunnery": 4}, "add up to 9"),
        (design(), {"armor": 2}, "Only infantry"),
        (design(), {"infantry": 2}, "no design"),
        (None, {}, "needs a design"),
        (None, {"infantry": 2, "squad": "big"}, "only its rank"),
        (design(), {"gear": [item("wealth")] * 4}, "4 items"),
        (design(), {"gear": [item("healing", 2, dice=3)]}, "dice is 3"),
        (design(), {"gear": [item("special", acts_as=["healing"])]}, "two of"),
        (design(), {"gear": [item("healing", drone=True)]}, "must be offensive"),
    ],
)
def test_unfit_units(built, extras, words):
    [problem] = WORKSHOP.unfit(built, Data(extras), ["gunnery"])
    assert words in problem


def test_squads_and_infantry_have_no_cost_or_rank_limits():
    assert not WORKSHOP.unfit(design("9", armor=12), Data({"squad": "big"}), ())
    assert not WORKSHOP.unfit(None, Data({"infantry": 12}), ())
    assert not WORKSHOP.unfit(design("6", armor=6), Data({"budget": 86}), ())


def test_the_bill_names_weapons_as_scripts_know_them():
    bill = WORKSHOP.appraise(Data(tomllib.loads(SAND_FLEA)), ()).bill
    assert {"Pop Rockets 3×3 missile", "Pincers 2 melee"} <= {charge.what for charge in bill}
