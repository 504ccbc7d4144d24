"""The rating, and the warnings that go with a design."""

from statistics import fmean

import pytest

from game.engine.data import Data
from game.engine.design import rated
from game.engine.rating import HIGHEST_RATING
from game.rules.thrash.build.workshop import WORKSHOP
from game.storage.designs import example_designs, stock_designs
from tests.rules.thrash.designs import design, gun

STOCK = stock_designs("thrash")
ARMED = {"weapons": [gun(4, ap=4)]}


def rating(design, *rules):
    return WORKSHOP.rater.rate(design, Data(), rules)


@pytest.mark.parametrize("rules", [(), ("fair",), ("book",), ("book", "fair")])
def test_the_stock_averages_100(rules):
    assert fmean(rating(it, *rules) for it in STOCK.values()) == pytest.approx(100, abs=3 if rules else 0.5)


@pytest.mark.parametrize(
    "better",
    [
        {"frame": {"size": -2}},
        {"frame": {"armour": 8}},
        {"pilot": {"style": 5}},
        {"traits": {"cloak": 1}},
        {"traits": {"barrier": 3}},
        {"weapons": [gun(4, ap=4, range=9)]},
        {"pod": design(2, 2, 2, 2, 2, **ARMED)},
    ],
)
def test_what_helps_in_battle_raises_it(better):
    assert rating(design(**ARMED | better)) > rating(design(**ARMED))


@pytest.mark.parametrize("flaw", ["shutdown", "overheating", "bad_aim", "poor_armour", "bad_sensors"])
def test_a_flaw_lowers_it(flaw):
    assert rating(design(**ARMED, traits={flaw: 1})) < rating(design(**ARMED))


def test_a_gestalt_counts_its_parts_and_says_so():
    parts = list(STOCK.values())[:5]
    price = rated(WORKSHOP, design(1, 1, 1, 1, 1, parts=parts, frame={"size": 5}), ("fair",))
    assert price.legal
    assert price.rating == sum(rating(part, "fair") for part in parts) > 450
    assert "as 5 mecha" in price.warnings[0]


def test_the_kinds_rate_in_the_order_of_their_points():
    suit, robot, warship = (
        rating(example_designs("thrash")[name], "book") for name in ("beetle", "tick-tock", "thunderhead")
    )
    assert 0 < suit < 60 < robot < warship


def test_a_mecha_with_too_few_ap_for_any_attack_rates_0_and_is_told_why():
    price = rated(WORKSHOP, design(5, 5, 5, 1, 5, pilot={"style": 2}, weapons=[gun(4, 12)]))
    assert (price.legal, price.rating) == (True, 0)
    assert "Gun can never be used: it takes 12 AP, and a turn has 3" in price.warnings[0]


def test_only_fair_warns_of_overload():
    strong = design(1, 10, 1, 8, 10, frame={"health": 20, "size": -2}, weapons=[gun(4, 12, accuracy=4)])
    assert not WORKSHOP.appraise(strong).warnings
    assert WORKSHOP.appraise(strong, ("fair",)).warnings[0].startswith("Overload")


@pytest.mark.parametrize("size", [0, 10**9, 10**400], ids=["none", "huge", "past a float"])
def test_any_numbers_get_a_rating(size):
    weapons = [gun(size, max(1, size), ap=size, shots=size, range=size), gun(size, ap=0)]
    odd = design(*[size] * 5, weapons=weapons, frame={"armour": size}, traits={"nanotech": size})
    assert 0 <= rated(WORKSHOP, odd, ("book", "fair")).rating <= HIGHEST_RATING
