import json
import shutil
from pathlib import Path

import pytest
from attrs import evolve

from game.bad_input import BadInput
from game.campaign.designs import shipped
from game.campaign.rules import Start
from game.campaign.run import RunPhase, new_run
from game.engine.data import Data
from game.engine.rulebook import NotAllowed, Over
from game.play.simulate import record_run, step
from game.rules.risus.state import GearKind, Item, Part
from game.storage.designs import stock_designs
from game.storage.runs import run_path
from game.storage.scenarios import Overrides, load_scenario, shipped_scenarios
from tests.campaign.risus import at_battle, onward, taking, with_party, won, words
from tests.storage.stored_runs import open_run, save_run

GUARD = Item(GearKind.DEFENSIVE, 2, 2, guards=Part.ARMOR)


def own(run):
    return run.battle().state.units[0]


def given(run, *items):
    for item in items:
        run = evolve(run, party=run.party.given(item))
    return run


def battered(unit):
    return evolve(unit, armor=1, shield=0, piloting=1).with_weapon(0, ammo=0, dice=2).drained(0)


def test_the_campaign_deals_the_same_stock_as_any_battle():
    assert shipped("risus") == stock_designs("risus")


def test_a_win_pays_and_everything_is_put_right():
    run = won(given(at_battle(1), GUARD), battered)
    assert (run.party.budget, run.party.coins) == (65, 3 + 4 + 3)
    unit = own(onward(run))
    assert (unit.armor, unit.shield, unit.weapons, unit.gear[0].dice) == (2, 2, unit.full.weapons, 2)


def test_with_no_resupply_damage_stays_and_only_shots_are_found():
    run = won(given(at_battle(4), GUARD), battered)
    assert words(run) == ["pack", "road"]
    with pytest.raises(NotAllowed):
        run.rebuilt(run.party.design)
    unit = own(onward(run))
    assert (unit.armor, unit.shield, unit.weapons[0].dice, unit.gear[0].dice) == (1, 0, 2, 1)
    assert 1 <= unit.weapons[0].ammo <= 3
    assert unit.piloting == unit.full.piloting


def test_a_fallen_mecha_sits_out_unless_it_is_the_only_one():
    run = at_battle(4)
    assert own(onward(won(run, lambda unit: evolve(unit, armor=0)))).armor == 1
    run = with_party(run, crew=(*run.party.crew, evolve(run.party.crew[0], name="Mate")))
    run = onward(won(run, lambda unit: evolve(unit, armor=0)))
    assert [it.name for it in run.battle().setup.units if it.side == 1] == ["Mate"]
    assert won(run).party.crew[0].armor == 2


def test_a_failed_ejection_costs_the_kit_and_a_reserve_flies_once():
    run = won(at_battle(6), lambda unit: evolve(unit, armor=0, ejected=False))
    assert run.party.haggling == 0
    run = onward(run)
    assert (own(run).piloting, own(run).flight_kit) == (3, False)
    assert own(onward(won(run))).piloting == run.party.crew[0].piloting >= 4


def test_a_second_chance_pays_less_and_repairs():
    run = onward(won(given(at_battle(4, gentle=True), GUARD), battered))
    match = run.battle()
    match.ask = Over((2,), "last-standing")
    again = run.after(match)
    assert (again.party.budget - run.party.budget, again.party.coins - run.party.coins) == (3, 2)
    assert own(again).armor == 2


def test_rebuilding_keeps_to_the_budget():
    run = won(at_battle(1))
    with pytest.raises(NotAllowed, match="65"):
        run.rebuilt(Data({**run.party.design, "armor": 3}))
    assert own(onward(run.rebuilt(Data({**run.party.design, "thrusters": 2})))).thrusters == 2
    assert "armor" not in words(run.take("add"))
    run = taking(run, "add", "trim", "shield", "shield", "back", "armor", "back")
    assert (own(onward(run)).armor, run.party.spare_points) == (3, 1)


def test_only_three_things_are_packed():
    run = given(won(at_battle(1)), GUARD, GUARD, GUARD, Item(GearKind.HEALING, 1, 1)).take("pack")
    assert words(run) == ["1", "2", "3", "back"]
    assert [it.kind for it in own(onward(taking(run, "1", "4", "back"))).gear][1:] == ["defensive", "healing"]


def test_a_bargain_swaps_with_no_change_or_else_raises_the_price():
    start = taking(won(at_battle(1)), "shop", "ware 0", "fewer")
    ends = {it.party.kits: it for it in (evolve(start, steps=n).take("haggle") for n in range(20))}
    assert (ends[2].party.coins, len(ends[2].party.shop.wares)) == (8, 4)
    assert (ends[1].party.coins, ends[1].party.shop.offers) == (10, 4)
    again = taking(ends[1], "back", "ware 0")
    assert "offer" in words(again)
    assert not {"offer", "haggle"} & set(words(again.take("fewer")))


def test_selling_is_buying_coins():
    start = taking(given(won(at_battle(1)), GUARD), "shop", "sell")
    assert "offer" not in words(start)
    start = taking(start, "item 1", "more", "more")
    ends = {it.party.coins: it for it in (evolve(start, steps=n).take("haggle") for n in range(20))}
    assert (ends[13].party.packed, ends[10].party.packed) == ((), (GUARD,))
    again = taking(ends[10], "back", "sell", "item 1", "more")
    assert "offer" in words(again)
    assert "offer" not in words(again.take("more"))


def test_the_shop_hears_five_offers():
    run = taking(won(at_battle(1)), "shop")
    run = with_party(run, shop=evolve(run.party.shop, offers=1))
    assert words(taking(run, "ware 1", "offer", "back", "back", "shop")) == ["back"]


@pytest.mark.parametrize(("seed", "player"), [(1, "random"), (2, "random"), (3, "normal")])
def test_any_choices_between_battles_leave_a_run_that_opens(seed, player):
    run = new_run("risus", seed, Start(seed))
    while not run.over:
        run = won(run) if run.stage is RunPhase.BATTLE else step(run, player)
        assert run.campaign.fault(run.party) is None
        if run.steps % 23 == 0 and not run.over:
            save_run(run)
            assert open_run("risus")[0] == run
    assert run.wins == 10


def test_the_computer_plays_a_run_the_same_way_twice():
    assert record_run("risus", "easy", 1, 1, 0) == record_run("risus", "easy", 1, 1, 0)


def test_the_sample_opens():
    shutil.copytree(Path(__file__).parents[1] / "storage/samples/run-risus-1", run_path("risus").parent)
    assert open_run("risus")[0].camp.place == "The rolls"


@pytest.mark.parametrize(("key", "value"), [("armor", 6), ("armor", 1.5), ("wings", 1), ("weapons", 3)])
def test_a_run_with_a_bad_design_is_refused(key, value):
    save_run(won(at_battle(1)))
    stored = json.loads(run_path("risus").read_text())
    stored["party"]["crew"][0]["design"][key] = value
    run_path("risus").write_text(json.dumps(stored))
    with pytest.raises(BadInput, match="party"):
        open_run("risus")


def test_the_ready_made_battles_load():
    loaded = [load_scenario(path, Overrides()).scenario for path in shipped_scenarios("risus").values()]
    assert [it.rules for it in loaded] == [(), (), ("place=underwater",)]
