import json
import shutil
from collections import Counter
from pathlib import Path

import pytest
from attrs import evolve

from game.bad_input import BadInput
from game.campaign.run import RunPhase, new_run
from game.campaign.thrash import repairs
from game.campaign.thrash.contracts import pay_of
from game.campaign.thrash.foes import ranked
from game.campaign.thrash.party import Party, stock
from game.campaign.thrash.places import fitted_out
from game.campaign.thrash.traits import Trait
from game.campaign.thrash.upgrades import problems
from game.engine.data import Data
from game.engine.rng import Rng
from game.engine.rulebook import NotAllowed
from game.play.simulate import step
from game.rules.thrash.state import Status
from game.storage.converter import from_json, to_json
from game.storage.runs import run_path
from tests.campaign.thrash import (
    RUSTY,
    at_base,
    at_battle,
    ended,
    getting_ready,
    offers,
    onward,
    taking,
    with_party,
)  # fmt: skip
from tests.storage.stored_runs import open_run, save_run

DISABLED, WRECKED = Status.DISABLED, Status.WRECKED


def with_traits(run, **levels):
    return with_party(run, traits={trait: levels.get(trait, 0) for trait in Trait})


def foe_names(run):
    return [unit.name for unit in run.battle().setup.units if unit.side == 2]


def overloads(run):
    return [unit.kit.overload for unit in run.battle().state.units]


def test_what_was_built_is_overloaded_but_upgrades_and_foes_are_not():
    quick = [{"name": "Gun", "kind": "gun", "dice": 6, "die": 6, "ap": 2, "accuracy": 4, "shots": 30}]
    own, *foes = overloads(onward(getting_ready(weapons=quick)))
    assert own > 0 and not any(foes)
    assert not any(overloads(onward(with_party(getting_ready(), design=Data(RUSTY | {"weapons": quick})))))


def test_a_career_stored_before_fair_goes_on_without_it():
    stored = to_json(getting_ready().party)
    del stored["fair"]
    run = evolve(getting_ready(), party=from_json(stored, Party, "party"))
    assert onward(run).battle().setup.rules == ("book",)


def test_the_workshop_has_60_points_and_the_book_rules():
    run = getting_ready()
    assert offers(run)["add"].refit[1:3] == (60, ("book", "fair"))
    with pytest.raises(NotAllowed, match="60"):
        run.rebuilt(Data(RUSTY | {"frame": {"armour": 100}}))
    with pytest.raises(NotAllowed, match="needs a mecha"):
        run.rebuilt(Data(RUSTY | {"kind": "robot", "pilot": {"style": 2}}))


@pytest.mark.parametrize("design", stock())
def test_the_first_offers_get_any_stock_design_going(design):
    run = new_run("thrash", 1).take(design)
    assert run.take(run.camp.open_offers[0].word).stage is RunPhase.ROUTE


@pytest.mark.parametrize(
    ("trait", "prices"),
    [("garage", [2, 4, 6]), ("genius", [1, 2, 3, 4, 5]), ("debt", [-1, -2, -3]), ("enemy", [-2, -4, -8])],
)
def test_each_level_of_a_trait_has_its_price(trait, prices):
    run = with_traits(getting_ready())
    budget = run.party.budget
    for price in (*prices, 0):
        run = run.take(trait)
        assert budget - run.party.budget == price


def test_a_pilot_who_has_overspent_cannot_start():
    run = taking(new_run("thrash", 1), "millstone", "garage", "garage", "genius", "genius", "genius")
    assert "short" in offers(run)["road"].barred.text


@pytest.mark.parametrize(
    ("words", "xp", "cash"),
    [
        ("strength", 15, 5000),
        ("stamina", 21, 7000),
        ("gadgets agile", 6, 6000),
        ("gadgets nanotech", 18, 18_000),
        ("armour", 3, 3000),
        ("gun", 6, 6000),
        ("dice_0", 8, 8000),
        ("health", 5, 5000),
        ("ep", 5, 5000),
        ("torso_points", 1, 1000),
    ],
)
def test_the_two_tables(words, xp, cash):
    words = [word.replace("_0", " 0") for word in words.split()]
    by_xp, by_cash = (taking(at_base(), purse, *words).party for purse in ("xp", "cash"))
    assert (100 - by_xp.xp, by_xp.cash) == (xp, 100_000)
    assert (by_cash.xp, 100_000 - by_cash.cash) == (100, cash)
    assert by_xp.design == by_cash.design != by_xp.built


def test_an_upgrade_goes_into_battle_and_past_the_limits_of_building():
    run = taking(at_base(), "cash", "stamina", "stamina", "stamina", "move", "health")
    assert "stamina" not in offers(run)
    machine = onward(run.take("back")).battle().state.units[0].machine
    assert (machine.health, machine.ap, sum(machine.stats)) == (105, 12, 31)


def test_style_is_learnt_and_nothing_is_had_on_credit():
    run = at_base(xp=12, cash=4999)
    assert "style" not in offers(run.take("cash"))
    assert offers(run.take("cash"))["strength"].barred.text == "You need $1 more."
    party = taking(run, "xp", "style").party
    assert (party.machine.pilot.style, party.xp) == (5, 0)


def test_hardpoints_come_in_twos_on_the_same_legs_and_never_to_a_transformer():
    run = at_base(frame={"legs": "reverse"}).take("xp")
    before, after = run.party.machine, run.take("leg_points").party.machine
    assert (after.hardpoints - before.hardpoints, after.legs.name) == (2, "reverse")
    changer = at_base(forms=[{"name": "Car", "frame": {"legs": "wheeled"}}]).take("xp")
    assert not [word for word in offers(changer) if word.endswith("_points")]
    assert changer.take("health").party.machine.forms[0].health == 75


def test_damage_carries_over_into_a_save_even_past_99_health():
    run = onward(ended(at_battle(1, getting_ready(frame={"health": 50})), health=110))
    save_run(run, run.battle())
    unit = open_run("thrash")[1].state.units[0]
    assert (unit.health, unit.full_health) == (110, 120)


def test_a_disabled_mecha_is_towed_home_and_the_career_goes_on():
    run = with_party(at_battle(1), cash=5000, xp=0)
    after = ended(run, 2, 0, DISABLED)
    assert (after.stage, after.party.cash, after.party.health) == (RunPhase.CAMP, 3000, 17)
    assert after.party.xp == pay_of(run.stop).xp // 2


def test_a_wreck_ends_the_career_unless_the_pilot_can_eject():
    assert ended(at_battle(1), 2, 0, WRECKED).stage is RunPhase.LOST
    run = onward(taking(at_base(cash=0, traits={"eject": 1}), "xp", "stamina", "style", "back"))
    party = ended(run, 2, 0, WRECKED).party
    assert (party.health, party.machine.pilot.style, party.cash) == (70, 5, 20 * 39)


def test_the_third_failed_contract_ends_the_career():
    run = onward(ended(onward(ended(at_battle(1), 2)), 2))
    assert ended(run, 2).stage is RunPhase.LOST


def test_a_disabled_foe_is_salvage_if_it_can_be_hauled_and_a_wreck_is_scrap():
    def haul(*foes, **traits):
        run = at_battle(1, getting_ready(traits=traits))
        foe = evolve(run.stop.foes[0], design=Data(RUSTY))
        route = (tuple(evolve(stop, foes=(foe, foe)) for stop in run.route[0]), *run.route[1:])
        party = ended(evolve(run, route=route), foes=foes).party
        return party.cash - pay_of(run.stop).cash, len(party.spares)

    salvage, scrap = 80 * 33, 20 * 33
    assert haul(DISABLED) == (salvage, 1)
    assert haul(WRECKED) == (scrap, 0)
    assert haul(DISABLED, DISABLED) == (salvage + scrap, 1)
    assert haul(DISABLED, DISABLED, cargo=1) == haul(DISABLED, DISABLED, pocket_space=1) == (2 * salvage, 2)


def test_one_salvaged_weapon_can_be_kept():
    spare = Data({"name": "Maul", "kind": "melee", "hands": 2})
    run = taking(with_party(at_base(), spares=(spare, spare)), "salvage", "1")
    assert [(it.name, it.mount) for it in run.party.machine.weapons[:2]] == [
        ("Gun", "hand"),
        ("Maul", "hardpoint"),
    ]
    assert "salvage" not in offers(run)


@pytest.mark.parametrize(
    ("levels", "traits", "faces", "price"),
    [
        ({}, {}, 4, 150),
        ({"genius": 3}, {}, 7, 150),
        ({"garage": 2}, {}, 6, 60),
        ({}, {"manipulators": 1}, 6, 150),
    ],
)
def test_the_repair_roll(levels, traits, faces, price):
    party = with_party(with_traits(at_base(traits=traits), **levels), damage=40).party
    tried = [repairs.repaired(party, Rng(seed))[0] for seed in range(300)]
    left = Counter(after.damage for after in tried)
    assert repairs.chance(party) == faces / 10 == pytest.approx(left[0] / 300, abs=0.08)
    assert set(left) == {0, 20}
    assert {party.cash - after.cash for after in tried} == {40 * price}


def test_after_the_roll_a_mechanic_mends_what_you_can_pay_for():
    run = with_party(at_base(cash=2600), damage=40, rolled=True).take("repair")
    assert (run.party.damage, run.party.cash) == (30, 100)
    assert offers(run)["repair"].barred


@pytest.mark.parametrize(("trait", "a_day"), [("nanotech", 5.5), ("organic", 7), ("cargo", 0)])
def test_some_mecha_heal_each_day(trait, a_day):
    party = with_party(at_base(traits={trait: 1}), damage=60).party
    mended = sum(60 - repairs.healed(party, Rng(seed))[0].damage for seed in range(200))
    assert mended / 200 / 3 == pytest.approx(a_day, abs=0.4)


def test_a_debt_is_called_in_until_it_is_paid():
    run = at_battle(2, getting_ready().take("debt"))
    assert (run.party.debt, "Collector" in foe_names(run)) == (10_000, False)
    base = with_party(ended(run), cash=12_000)
    assert "Collector" in foe_names(onward(base))
    paid = base.take("pay-back")
    assert (paid.party.cash, "Collector" in foe_names(onward(paid))) == (2000, False)


@pytest.mark.parametrize(("level", "battles"), [(0, []), (1, [4]), (2, [3, 6]), (3, [2, 4, 6, 7])])
def test_the_enemy_turns_up(level, battles):
    run, met = with_traits(getting_ready(), enemy=level), []
    while not run.over:
        run = onward(run)
        met += [run.depth] * (run.party.enemy in foe_names(run))
        run = ended(run)
    assert (met, run.stage) == (battles, RunPhase.WON)


@pytest.mark.parametrize("seed", range(5))
def test_contracts_side_by_side_differ_and_danger_pays(seed):
    for column in new_run("thrash", seed).route[:-1]:
        assert len({stop.aim for stop in column}) == len({stop.prize for stop in column}) == len(column)
        on_land = [stop for stop in column if len(stop.rules) == 1]
        by_pay = sorted(on_land, key=lambda stop: 1000 * pay_of(stop).xp + pay_of(stop).cash)
        assert by_pay == sorted(on_land, key=lambda stop: ["low", "medium", "high"].index(stop.prize))


@pytest.mark.parametrize(("theme", "depth"), [("sea", 3), ("space", 5)])
def test_only_a_fit_mecha_can_work_at_sea_or_in_space(theme, depth):
    run = at_battle(depth - 1)
    stop = next(stop for stop in run.route[depth - 1] if stop.theme == theme)
    lane = next(it.lane for it in run.route[depth - 2] if stop.lane in it.onward)
    base = with_party(ended(evolve(run, path=(*run.path[:-1], lane))), cash=6000)
    assert "sealing" in base.campaign.briefing(base.party, stop).barred.text
    with pytest.raises(NotAllowed):
        base.take("road").go(stop.lane)
    fit = taking(base, "fit-out", "road").go(stop.lane)
    setup = fit.battle().setup
    assert (fit.party.cash, setup.rules) == (0, ("book", f"place={theme}", "fair"))
    assert all(unit.design["traits"]["sealed"] for unit in setup.units)


@pytest.mark.parametrize("rank", [-3, 1, 8, 20])
def test_a_foe_of_any_rank_has_a_legal_design(rank):
    for design in stock().values():
        assert not problems(fitted_out(ranked(design, rank), "sea"))


@pytest.mark.parametrize(
    "design",
    [
        {"pilot": {"style": 0}, "weapons": []},
        {"traits": {"crew": 1}},
        {"frame": {"legs": "none", "arms": 0}, "booster": {}, "weapons": [], "forms": [{"name": "Walker"}]},
    ],
)
def test_an_odd_mecha_has_upgrades(design):
    for page in (at_base(**design).take("xp"), taking(at_base(**design), "cash", "gadgets")):
        assert len(page.camp.open_offers) > 10
        assert page.campaign.fault(page.take(page.camp.open_offers[0].word).party) is None


def test_any_choices_between_battles_leave_a_career_that_opens():
    run = getting_ready(seed=3).take("road")
    while not run.over:
        run = ended(run, health=20, foes=[DISABLED]) if run.stage is RunPhase.BATTLE else step(run, "random")
        assert run.campaign.fault(run.party) is None
        if run.steps % 29 == 0 and not run.over:
            save_run(run)
            assert open_run("thrash")[0] == run
    assert run.wins == 7


def test_the_sample_opens():
    shutil.copytree(Path(__file__).parents[1] / "storage/samples/run-thrash-1", run_path("thrash").parent)
    run = open_run("thrash")[0]
    assert (run.camp.place, run.party.debt, run.party.design != run.party.built) == (
        "Your base",
        10_000,
        True,
    )


@pytest.mark.parametrize(
    "edit",
    [
        {"damage": 70},
        {"cash": -1},
        {"traits": {"garage": 9}},
        {"design": {"name": "X"}},
        {"place_ahead": 3},
        {"spares": [{}]},
    ],
)
def test_a_damaged_career_is_refused(edit):
    save_run(at_base())
    stored = json.loads(run_path("thrash").read_text())
    stored["party"] |= edit
    run_path("thrash").write_text(json.dumps(stored))
    with pytest.raises(BadInput, match="party"):
        open_run("thrash")
