import itertools
import json
import shutil
from pathlib import Path

import pytest
from attrs import evolve

from game.bad_input import BadInput
from game.campaign.designs import shipped
from game.campaign.risus import refit
from game.campaign.risus.refit import whole_workshop
from game.campaign.risus.stops import route
from game.campaign.rules import MUST_WIN, Start
from game.campaign.run import RunPhase, new_run
from game.engine.data import Data
from game.engine.rulebook import NotAllowed
from game.play.simulate import record_run, step
from game.rules.risus.shop import Shop, Ware
from game.rules.risus.state import GearKind, Item, Part
from game.storage.converter import to_json
from game.storage.designs import stock_designs
from game.storage.runs import run_path
from game.storage.scenarios import Overrides, load_scenario, shipped_scenarios
from game.ui.skin import load_skin
from tests.campaign.risus import at_battle, lost, onward, taking, with_party, won, words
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


@pytest.mark.parametrize("seed", range(12))
def test_no_way_has_an_aim_twice_running_and_every_fork_differs(seed):
    rows = route(seed, 1)
    for row, ahead in itertools.pairwise(rows):
        for stop in row:
            fork = [ahead[lane] for lane in stop.onward]
            assert stop.sign not in [it.sign for it in fork]
            assert len({it.aim for it in fork}) == len({it.name for it in fork}) == len(fork)
            assert len({it.prize for it in fork}) == len(fork)
    assert all("plains" in {stop.theme for stop in row} for row in rows)
    assert len({stop.theme for row in rows for stop in row}) == 4


def test_building_is_free_until_you_set_out():
    run = taking(new_run("risus", 1), "hedgehog", "add", "trim", "drop 0", "back", "armor", "back")
    run = run.rebuilt(Data({**run.party.design, "thrusters": 3})).take("road")
    assert (run.party.coins, run.party.spare_points) == (3, 3)
    assert (own(run.go(0)).armor, own(run.go(0)).thrusters) == (3, 3)


def test_a_base_reloads_for_nothing_but_armor_and_gear_cost_coins():
    run = won(given(at_battle(1), GUARD), battered)
    assert (run.party.budget, run.party.coins) == (65, 3 + 2 + 3)
    unit = own(onward(run))
    assert (unit.armor, unit.shield, unit.weapons, unit.gear[0].dice) == (1, 2, unit.full.weapons, 1)
    mended = taking(run, "repair 0", "recharge 1")
    assert (own(onward(mended)).armor, own(onward(mended)).gear[0].dice, mended.party.coins) == (2, 2, 5)
    assert words(mended)[0] == "add"
    with pytest.raises(NotAllowed):
        with_party(run, coins=1).take("repair 0")


def test_a_lost_battle_costs_a_life_and_the_last_life_or_the_boss_ends_the_run():
    run = lost(at_battle(1))
    assert (run.party.lives, run.party.budget, run.party.coins, run.party.crew[0].armor) == (2, 63, 4, 1)
    run = onward(lost(onward(run)))
    assert run.campaign.briefing(run.party, run.stop).stakes == MUST_WIN
    assert lost(run).stage is lost(at_battle(10)).stage is RunPhase.LOST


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
    assert own(run).name == "Mate"
    assert run.party.crew[0].name not in [it.name for it in run.battle().setup.units]
    assert won(run).party.crew[0].armor == 1


def test_a_failed_ejection_costs_the_kit_and_a_reserve_flies_once():
    run = won(at_battle(6), lambda unit: evolve(unit, armor=0, ejected=False))
    assert run.party.haggling == 0
    run = onward(run)
    assert (own(run).piloting, own(run).flight_kit) == (3, False)
    assert own(onward(won(run))).piloting == run.party.crew[0].piloting >= 4


def test_a_second_chance_pays_less_and_repairs():
    run = with_party(onward(won(given(at_battle(4, gentle=True), GUARD), battered)), lives=1)
    again = lost(run)
    assert (again.party.budget - run.party.budget, again.party.coins - run.party.coins) == (3, 1)
    assert own(again).armor == 2


def test_a_refit_keeps_to_the_points_and_the_coins_and_can_be_undone():
    run = won(at_battle(1))
    with pytest.raises(NotAllowed, match="65"):
        run.rebuilt(Data({**run.party.design, "armor": 3}))
    poor, dear = with_party(run, coins=4), Data({**shipped("risus")["hedgehog"], "shield": 0, "thrusters": 3})
    with pytest.raises(NotAllowed, match="costs 5 coins, and you have 4"):
        poor.rebuilt(dear)
    fee = whole_workshop(poor.party).fee
    assert (fee(dear), fee(poor.party.design)) == ("Fitting this costs 5 coins. You have 4.", "")
    with pytest.raises(NotAllowed):
        taking(run, "add", "armor")
    refitted = taking(run, "add", "trim", "shield", "shield", "back", "armor", "back")
    assert (own(onward(refitted)).armor, refitted.party.spare_points, refitted.party.coins) == (3, 1, 6)
    assert refitted.rebuilt(run.party.design).party.coins == 8
    later = won(onward(refitted))
    assert later.rebuilt(run.party.design).party.coins == later.party.coins - 2


def test_damaged_armor_is_not_mended_by_taking_it_off():
    run = won(at_battle(1), lambda unit: evolve(unit, armor=1))
    with pytest.raises(NotAllowed, match="Repair your armor"):
        run.rebuilt(Data({**run.party.design, "armor": 1}))


def test_only_three_things_are_packed():
    run = given(won(at_battle(1)), GUARD, GUARD, GUARD, Item(GearKind.HEALING, 1, 1)).take("pack")
    assert words(run) == ["1", "2", "3", "back"]
    assert [it.kind for it in own(onward(taking(run, "1", "4", "back"))).gear][1:] == ["defensive", "healing"]


def shopping(*items):
    run = given(won(at_battle(1)), *items)
    return with_party(run, shop=Shop((Ware(GUARD),), haggling=2)).take("shop")


def outcomes(run, word):
    ends = [evolve(run, steps=n).take(word) for n in range(20)]
    return [next(it for it in ends if (it.party.bouts[-1].lead > 0) is wins) for wins in (True, False)]


def test_a_haggle_saves_a_coin_or_puts_the_price_up_and_says_so_first():
    start = shopping().take("ware 0")
    offers = {offer.word: offer for offer in start.camp.offers}
    assert [offers[word].aside for word in ("offer 4", "haggle 3", "haggle 2")] == ["90%", "50%", "14%"]
    assert offers["haggle 3"].about.text.splitlines() == [
        "50%: you get Armor guard 2 for 3 coins.",
        "50%: no deal, and the price goes up to 5 coins.",
    ]
    deal, no_deal = outcomes(start, "haggle 3")
    assert (deal.party.coins, deal.party.packed, deal.party.shop.wares) == (5, (GUARD,), ())
    assert (no_deal.party.coins, no_deal.party.packed, no_deal.party.shop.offers) == (8, (), 4)
    assert words(taking(no_deal, "back", "ware 0")) == ["offer 5", "item 0", "back"]


def test_gear_can_be_swapped_in_place_of_coins():
    start = taking(with_party(shopping(Item(GearKind.WEALTH, 3, 3)), coins=1), "ware 0")
    assert start.camp.lit().word == "back"
    deal, _ = outcomes(start.take("item 1"), "offer 1")
    assert (deal.party.coins, [it.item for it in deal.party.gear[1:]]) == (0, [GUARD])


def test_selling_is_buying_coins():
    start = shopping(GUARD).take("sell")
    assert words(start) == ["item 0", "item 1", "back"]
    deal, no_deal = outcomes(start.take("item 1"), "haggle 3")
    assert (deal.party.coins, deal.party.packed, no_deal.party.packed) == (11, (), (GUARD,))
    assert words(taking(no_deal, "back", "sell", "item 1"))[:2] == ["offer 1", "item 0"]


def test_the_shop_hears_five_offers():
    run = shopping()
    run = with_party(run, shop=evolve(run.party.shop, offers=1))
    assert words(taking(run, "ware 0", "haggle 3", "back", "back", "shop")) == ["back"]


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


@pytest.mark.parametrize(
    ("sample", "place"),
    [
        ("run-risus-1", "The rolls"),
        ("run-risus-1-battle", None),
        ("run-risus-2", "Upgrades"),
    ],
)
def test_a_stored_run_opens_whole_and_can_be_played_to_its_end(sample, place):
    shutil.copytree(Path(__file__).parents[1] / "storage/samples" / sample, run_path("risus").parent)
    stored = json.loads(run_path("risus").read_text())["party"]
    run, match = open_run("risus")
    assert {key: to_json(run.party)[key] for key in stored} == stored
    assert (run.camp and run.camp.place, bool(match and match.turns)) == (place, not place)
    while not run.over:
        run = won(run) if run.stage is RunPhase.BATTLE else step(run, "normal")
    assert run.stage is RunPhase.WON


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


def test_a_skin_rewords_a_mechas_parts_but_not_its_weapons_names():
    design = Data({"name": "Mine", "armor": 2, "weapons": [{"name": "{armor}", "dice": 2, "ammo": 3}]})
    ponies = load_skin("ponies").playing("risus")
    said = [ponies.say(line.text, **line.facts) for line in refit.summary(design)]
    assert said == ["Fluff 2", "{armor} 2d, 3 kisses"]
