from statistics import fmean

import pytest

from game.engine.data import Data
from game.storage.designs import example_designs, stock_designs
from tests.rules.risus.table import RISUS, design, item

RATER = RISUS.workshop.rater
BADGER = stock_designs("risus")["brass-badger"]
BOTH = pytest.mark.parametrize("rules", [(), ("fair",)])


def rate(built, rules=(), **extras):
    return RATER.rate(built, Data(extras), rules)


@BOTH
def test_the_stock_averages_100(rules):
    assert fmean(rate(it, rules) for it in stock_designs("risus").values()) == pytest.approx(100, abs=1)


@pytest.mark.parametrize("weapon", ["5x6 missile blind", "3 stun", "3x3 stun"])
def test_what_can_do_no_damage_is_0_until_it_has_a_drone(weapon):
    assert rate(design(weapon)) == 0 < rate(design(weapon), gear=[item("offensive", 2, drone=True)])


@BOTH
@pytest.mark.parametrize(
    "better",
    [{"squad": "small"}, *({"gear": [item(kind, 2)]} for kind in ("defensive", "healing", "offensive"))],
)
def test_extras_that_help_raise_it(rules, better):
    assert rate(BADGER, rules, **better) > rate(BADGER, rules)


@BOTH
@pytest.mark.parametrize(
    "worse",
    [{"piloting": 3}, {"flight_kit": False}, {"lost": {"armor": 1}}, {"lost": {"weapons": [{"ammo": 3}]}}],
)
def test_extras_that_hinder_lower_it(rules, worse):
    assert rate(BADGER, rules, **worse) < rate(BADGER, rules)


@BOTH
def test_infantry_goes_by_its_rank(rules):
    ratings = [rate(None, rules, infantry=rank) for rank in (1, 3, 5, 99)]
    assert 0 < ratings[0] < ratings[1] < ratings[2] < ratings[3]


def test_fair_takes_the_edge_off_a_salvo():
    salvo = design("5x6 missile", armor=3, shield=2)
    assert rate(salvo, ("fair",)) < 100 < rate(salvo)


def test_health_is_the_armor_that_hp_replaces():
    assert RATER.health(BADGER, Data({"squad": "big"})) == 5
    assert [RATER.health(None, Data({"infantry": 3, **more})) for more in ({}, {"armor": 2})] == [3, 2]


@pytest.mark.parametrize("rank", [-5, 0, 10**30])
def test_a_design_with_any_numbers_has_a_rating(rank):
    weapons = [{"name": "Odd", "dice": rank, "ammo": rank, "tags": ["missile"]}, {"name": "B", "dice": rank}]
    assert rate(design(armor=rank, thrusters=rank, shield=rank, handling=rank, weapons=weapons)) > 0


def test_the_examples_cost_what_the_source_says():
    costs = {name: RISUS.workshop.appraise(it).cost for name, it in example_designs("risus").items()}
    assert costs == {"all-rounder": 60, "light-tank": 25}
