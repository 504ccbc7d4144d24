"""What the set-up menus' parts, critters and aims make of a scenario."""

import pytest
from attrs import evolve

from game.engine.aim import AimKind
from game.engine.scenario import Scenario
from game.engine.setup import MOST_PARTS, Side
from game.play.deal import Deal
from game.rules import rulebook_named
from game.storage.maps import load_map
from game.storage.scenarios import Overrides, find_scenario, load_scenario
from game.ui.screens.scenario_builder import ScenarioBuilder
from game.ui.wild_choices import FEW, KITS, PACKS, SWARM, WildChoices


def on(name, sides=("human", "normal"), mecha=2):
    builder = ScenarioBuilder(Scenario(sides=tuple(map(Side, sides)), mecha=mecha))
    builder.set_map(load_map(name))
    return builder


@pytest.mark.parametrize("name", ["open", "canyon", "village", "glacier"])
@pytest.mark.parametrize("pack", PACKS)
def test_every_aim_on_offer_starts_and_a_rematch_keeps_it(name, pack):
    scenario = on(name).scenario
    for kind in WildChoices(pack).aims(scenario):
        deal = Deal(WildChoices(pack, kind, {1: KITS["Pusher"]}).applied(scenario), 1)
        match, again = deal.start(deal.setup)
        assert match.rulebook.fault(match.state) is None
        rematch = Deal(again, 2).setup
        assert (rematch.aim.kind if rematch.aim else AimKind.DUEL) is kind
        assert rematch.aim == deal.setup.aim
        assert [evolve(unit, cards={}) for unit in rematch.units] == [
            evolve(unit, cards={}) for unit in deal.setup.units
        ]
        assert rematch.units[0].parts == KITS["Pusher"]


def test_with_nothing_chosen_the_scenario_is_untouched():
    scenario = on("village").scenario
    assert WildChoices().applied(scenario) is scenario


@pytest.mark.parametrize(
    ("name", "pack", "kind"),
    [("village", FEW, "houses"), ("open", FEW, "duel"), ("village", "iron-crab", "boss")],
)
def test_an_aim_that_does_not_suit_gives_way(name, pack, kind):
    assert WildChoices(pack, AimKind.STEAL).aim_kind(on(name).scenario) == kind


def test_two_people_team_up_against_critters():
    battle = WildChoices(SWARM).applied(on("open", ("human", "human"), 12).scenario)
    assert [(side.player, side.team) for side in battle.sides] == [
        ("human", 1),
        ("human", 1),
        ("normal", None),
    ]
    assert [battle.mecha_of(side) for side in (1, 2, 3)] == [12, 12, 0]


def test_wild_goes_on_and_off_with_the_map():
    builder = on("village")
    assert builder.scenario.rules == ("wild",)
    builder.set_map(load_map("open"))
    assert builder.scenario.rules == ()


def test_a_ready_made_aim_goes_with_its_units():
    builder = ScenarioBuilder(load_scenario(find_scenario("crab-attack"), Overrides()).scenario)
    builder.set_wild(WildChoices(parts={1: ("scope",)}))
    assert (builder.battle.units[0].parts, builder.battle.aim.unit) == (("scope",), "C")
    builder.rearrange(mecha=2)
    assert builder.battle.aim is None


def test_each_kit_can_be_carried():
    for kit in KITS.values():
        assert set(kit) <= set(rulebook_named("bolly").parts)
        assert len(kit) <= MOST_PARTS
