import pytest
from attrs import evolve

from game.ai.autopilot import Autopilot
from game.engine.rulebook import PASS, Over, Roll
from game.play.deal import Deal
from game.rules import rulebook_named
from game.storage.scenarios import Overrides, find_scenario, load_scenario, shipped_scenarios
from tests.cli.running import lines

LOADED = {name: load_scenario(file, Overrides()) for name, file in shipped_scenarios().items()}


def test_there_is_one_for_each_switch_one_for_teams_and_one_for_a_handicap():
    scenarios = [it.scenario for it in LOADED.values()]
    assert len({it.title for it in scenarios if it.title and it.about}) == len(scenarios) == 10
    assert {(switch,) for switch in rulebook_named("bolly").optional_rules} <= {it.rules for it in scenarios}
    assert any([side.team for side in it.sides] == [1, 1, 2, 2] for it in scenarios)
    assert any(side.extra_hp and side.extra_mecha for it in scenarios for side in it.sides)
    assert not any(it.warnings for it in LOADED.values())


@pytest.mark.parametrize("name", LOADED)
def test_each_is_fought_to_its_end(name):
    sides = [side.player.replace("human", "normal") for side in LOADED[name].scenario.sides]
    [last] = lines("referee", name, "--sides", ",".join(sides), "--seed", 1)
    assert last["ask"] == "over"
    assert last["why"] != "stalemate"


def test_a_name_is_spelt_loosely_but_a_file_comes_first(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert find_scenario("Bull Run") == shipped_scenarios()["bull-run"]
    (tmp_path / "hijack").write_text("")
    assert find_scenario("hijack").resolve() == (tmp_path / "hijack").resolve()


def wins(name, player, seeds, attacks=True):
    scenario, won = LOADED[name].scenario, 0
    scenario = evolve(scenario, sides=tuple(evolve(side, player=player) for side in scenario.sides))
    for seed in range(seeds):
        deal = Deal(scenario, seed)
        match = deal.start(deal.setup)[0]
        pilot = Autopilot(match)
        while not isinstance(ask := match.ask, Over):
            if isinstance(ask, Roll):
                match.answer(match.seeded_dice())
            else:
                match.answer(pilot.move() if attacks or ask.step != "declare" else PASS)
        won += 1 in ask.winners
    return won


def test_the_giant_can_be_stolen():
    assert wins("hijack", "normal", 5) >= 1


@pytest.mark.parametrize("name", [name for name, it in LOADED.items() if "wild" in it.scenario.rules])
def test_skill_wins_against_critters_and_neither_rushing_nor_dodging_does(name):
    assert wins(name, "normal", 3) >= 2
    assert wins(name, "rush", 5) <= 1
    assert wins(name, "normal", 1, attacks=False) == 0
