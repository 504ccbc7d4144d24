"""Ratings in every rulebook that has designs, and even forces."""

from statistics import fmean

import pytest
from attrs import evolve

from benchmarks.tuning.design_search import changer_for, known_designs
from game.engine.data import Data
from game.engine.design import rated
from game.engine.rating import expected_score
from game.engine.rng import Rng
from game.engine.scenario import Recruit, Scenario
from game.engine.setup import Side
from game.play.arena import TRIAL_GROUND
from game.play.deal import muster_fit
from game.play.evenness import can_be_foretold, favourite, forces, with_even_enemies
from game.storage.design_files import rulebooks_with_designs
from game.storage.designs import example_designs, stock_designs, workshop_of
from tests.rules.giants.table import robot

pytestmark = pytest.mark.parametrize("rulebook", rulebooks_with_designs())


def favourite_in(scenario):
    return favourite(scenario.rulebook, forces(scenario))


def battle(rulebook, **keys):
    stock = tuple(stock_designs(rulebook).values())
    return Scenario(TRIAL_GROUND, (Side(), Side("normal")), rulebook, stock=stock, **keys)


@pytest.mark.parametrize("rules", [(), ("fair",)])
def test_the_stock_averages_100_and_none_is_lopsided(rulebook, rules):
    prices = [rated(workshop_of(rulebook), design, rules) for design in stock_designs(rulebook).values()]
    assert fmean(price.rating for price in prices) == pytest.approx(100, abs=3)
    assert all(60 < price.rating < 140 for price in prices)


def test_the_designs_that_a_search_found_are_legal_and_rated_above_the_stock(rulebook):
    found = known_designs(rulebook, ())[len(stock_designs(rulebook)) :]
    best = max(rated(workshop_of(rulebook), design).rating for design in found)
    assert expected_score(best, 100, workshop_of(rulebook).rater.steepness) > 0.65


def test_random_changes_are_seeded_and_leave_a_design_legal_and_rated(rulebook):
    changer, start = changer_for(rulebook, ()), workshop_of(rulebook).fresh
    made = [changer.varied(start, 8, Rng(seed, "test")) for seed in (1, 1, 2, 3)]
    assert made[0] == made[1] != made[2]
    assert all(rated(changer.workshop, design).legal for design in made)


def test_more_mecha_or_more_health_tip_the_balance(rulebook):
    even = battle(rulebook)
    assert favourite_in(even)[1] == 0.5
    outnumbered = evolve(even, sides=(Side(), Side(extra_mecha=1)))
    assert forces(outnumbered) == {(1,): pytest.approx(100, abs=3), (2,): pytest.approx(200, abs=6)}
    assert favourite_in(outnumbered) == (2, pytest.approx(0.9, abs=0.1))
    assert favourite_in(evolve(even, sides=(Side(), Side(extra_hp=2))))[0] == 2


def test_even_enemies_match_any_design_and_can_take_the_field(rulebook):
    every = [*known_designs(rulebook, ()), *example_designs(rulebook).values()]
    fit = [
        it
        for it in every
        if rated(workshop_of(rulebook), it).legal and rated(workshop_of(rulebook), it).rating > 60
    ]
    for seed, design in enumerate([*fit[::4], *[robot(100)] * (rulebook == "giants")]):
        dealt = with_even_enemies(battle(rulebook, designs=(design,)), seed)
        assert can_be_foretold(dealt, forces(dealt)) and favourite_in(dealt)[1] < 0.62, design["name"]
        assert [unit.design for unit in muster_fit(dealt, 0).units if unit.side == 1] == [design]


def test_it_is_the_computers_team_that_is_dealt(rulebook):
    sides = (Side("normal", team=1), Side(team=2), Side("easy", team=1))
    mine = (Recruit(2, design=workshop_of(rulebook).fresh, extras=Data()),) * 4
    dealt = with_even_enemies(evolve(battle(rulebook, units=mine), sides=sides), 1)
    assert dealt.units[:4] == mine
    assert {unit.side for unit in dealt.units[4:]} == {1, 3}
    assert favourite_in(dealt)[1] < 0.62


def test_teams_are_foretold_only_where_ratings_add_up_and_elsewhere_meet_a_copy(rulebook):
    def foretold(scenario):
        return can_be_foretold(scenario, forces(scenario))

    first, second, third, *_ = stock_designs(rulebook).values()
    units = tuple(Recruit(side, design=it) for side, it in ((1, first), (1, second), (2, first), (2, third)))
    teams = battle(rulebook, units=units)
    assert foretold(teams) == (rulebook != "giants")
    assert foretold(evolve(teams, units=units[1:3]))
    assert foretold(dealt := with_even_enemies(teams, 1))
    if rulebook == "giants":
        assert [unit.design for unit in dealt.units] == [first, second] * 2
