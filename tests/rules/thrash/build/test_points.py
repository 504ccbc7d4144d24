"""`points=N`, wherever rules are given."""

import json

import pytest
from click.testing import CliRunner

from game.bad_input import BadInput
from game.cli.design import design as design_command
from game.engine.data import Data
from game.engine.match import Match
from game.engine.scenario import Scenario
from game.play.arena import TRIAL_GROUND
from game.play.deal import muster_fit
from game.rules import rulebook_named
from game.rules.thrash.build.bounds import POINTS
from game.rules.thrash.build.workshop import WORKSHOP
from game.storage.designs import example_designs, sparring_partners, stock_designs
from game.storage.optional_rules import is_rule
from game.storage.scenarios import Overrides, load_scenario
from tests.rules.thrash.designs import design, gun
from tests.storage.saves.test_optional_rules import check_round_trip

EXAMPLES = example_designs("thrash")


def scenario(tmp_path, line="", **options):
    (file := tmp_path / "it.toml").write_text(f'rulebook = "thrash"\ndesigns = ["paladin"]\n{line}')
    return load_scenario(file, Overrides(**options)).scenario


@pytest.mark.parametrize(
    ("line", "option", "rules"),
    [
        ("points = 67", None, ("points=67",)),
        ('rules = ["Points = 067", "cover"]', None, ("cover", "points=67")),
        ("points = 20", "points=70", ("points=70",)),
        ("points = 67", "cover", ("cover", "points=67")),
    ],
)
def test_the_paladin_takes_the_field_with_enough_points(tmp_path, line, option, rules):
    setup = muster_fit(scenario(tmp_path, line, rules=option), 1)
    assert (setup.rules, setup.units[0].design["name"]) == (rules, "Paladin")
    check_round_trip(Match(rulebook_named("thrash"), setup, 1), tmp_path / "game.json")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("", "play with points=67"),
        ("points = 66", "play with points=67"),
        ("points = 0", "from 10 to 10000"),
        ('rules = ["points=lots"]', "from 10 to 10000"),
        ('rules = ["points"]', "from 10 to 10000"),
        ('rules = ["pionts=67"]', "points=60"),
        ('points = 67\nrules = ["points=70"]', "can't both be on"),
    ],
)
def test_a_mistake_is_told_its_cure(tmp_path, line, said):
    with pytest.raises(BadInput, match=said):
        scenario(tmp_path, line)


def test_a_stored_number_is_spelt_one_way():
    rules = ["points=67", "points=067", "points=5", "points=", "points", "dots=67"]
    assert [rule for rule in rules if is_rule(rulebook_named("thrash"), rule)] == ["points=67"]


def test_every_budget_keeps_in_proportion():
    names = ("paladin", "tick-tock", "beetle", "forge-king")
    assert [WORKSHOP.appraise(EXAMPLES[name], ["points=120"]).budget for name in names] == [120, 190, 30, 240]


@pytest.mark.parametrize("kind", ["mecha", "robot", "suit"])
def test_the_cure_is_the_fewest_points_that_pay(kind):
    dear = design(3, 3, 3, 3, 3, kind=kind, frame={"ep": 400})
    (cure,) = WORKSHOP.appraise(dear).cure
    assert WORKSHOP.appraise(dear, [cure]).legal
    assert not WORKSHOP.appraise(dear, [POINTS.rule(POINTS.value([cure]) - 1)]).legal


def test_a_form_steps_to_round_numbers():
    assert [POINTS.stepped(["points=67"], by) for by in (-1, 1)] == [65, 70]
    assert [POINTS.stepped(["points=10"], by) for by in (-1, 1)] == [10, 15]


def test_design_check_takes_points():
    result = CliRunner().invoke(design_command, ["check", "paladin", "--rules", "points=67", "--json"])
    found = json.loads(result.output)
    assert (found["legal"], found["cost"], found["budget"]) == (True, 67, 67)


def test_with_too_few_points_for_the_stock_nothing_illegal_is_dealt():
    with pytest.raises(BadInput, match="or use points=40"):
        muster_fit(load_scenario(None, Overrides("thrash", rules="points=30")).scenario, 1)
    assert list(sparring_partners("thrash", design(), ["points=30"]).values()) == [design()]


def test_a_dear_design_is_saved_whole(tmp_path):
    dear = design(frame={"ep": 9000, "stability": 4000}, weapons=[gun(shots=9000)])
    scenario = Scenario(TRIAL_GROUND, rulebook="thrash", rules=("points=9000",), designs=(dear, dear))
    check_round_trip(Match(rulebook_named("thrash"), muster_fit(scenario, 1), 1), tmp_path / "game.json")


def test_the_paladin_is_never_dealt():
    assert "paladin" not in stock_designs("thrash")


def test_a_gestalts_size_gives_nothing_back_but_one_that_spent_it_still_fights():
    def gestalt(ep):
        return design(10, 10, 5, 10, 10, parts=[design()] * 2, frame={"size": 10, "ep": 5 * ep})

    assert WORKSHOP.appraise(gestalt(0)).cost == 45
    once_legal = WORKSHOP.appraise(gestalt(85))
    assert (once_legal.cost, once_legal.budget, len(once_legal.warnings)) == (130, 120, 1)
    assert not WORKSHOP.unfit(gestalt(85), Data(), ())
    assert WORKSHOP.unfit(gestalt(86), Data(), ())
    assert WORKSHOP.unfit(gestalt(76), Data(), ["book"])
