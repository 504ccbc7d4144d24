import pytest

from game.rules.risus.building import item_of, keys_of, losses_of
from game.rules.risus.pools import pilot_dice
from tests.rules.risus.table import Table, infantry, item, mecha, weapon

HIT = "shoot 1 B, hit 6, dodge 1"


@pytest.mark.parametrize(
    ("keys", "rules", "dice"),
    [
        ({"handling": 3}, "", 3),
        ({"handling": 6}, "", 4),
        ({}, "place=desert", 3),
        ({"protection": {"desert": 1}}, "place=desert", 4),
        ({"protection": {"desert": 1}}, "place=space", 2),
        ({"protection": {"underwater": 1}, "handling": 3}, "place=underwater", 2),
        ({"handling": 1}, "place=space", 1),
        ({"piloting": 5, "flight_kit": False}, "", 3),
        ({"flight_kit": False, "gear": [item("tools")]}, "", 4),
    ],
)
def test_pilot_dice(keys, rules, dice):
    assert pilot_dice(Table(mecha(1, "1x1", **{"piloting": 4} | keys), mecha(2), rules=rules)["A"]) == dice


def test_gunnery_makes_only_the_ranged_hit_rolls():
    ace = mecha(1, "1x1", "1", piloting=3, gunnery=4)
    assert Table(ace, mecha(2), rules="gunnery").play("shoot 1 B").asking == "A hit 4"
    assert Table(ace, mecha(2), rules="gunnery place=forest").play("shoot 1 B").asking == "A hit 3"
    assert Table(ace, mecha(2)).play("shoot 1 B").asking == "A hit 3"
    assert Table(ace, mecha(2), rules="gunnery", locks="AB").play("strike 2 B").asking == "A hit 3"
    assert Table(ace, mecha(2, "1x1"), rules="gunnery").play("B: shoot 1 A, hit 1").asking == "A dodge 3"


@pytest.mark.parametrize(("squad", "ranks"), [("small", (3, 3, 2, 1)), ("big", (5, 5, 4, 1))])
def test_a_squad_adds_to_armor_and_weapons(squad, ranks):
    unit = Table(mecha(1, "2x2", "1", shield=1, squad=squad), mecha(2))["A"]
    assert (unit.armor, *(it.dice for it in unit.weapons), unit.shield) == ranks


def test_infantry_has_one_rank_that_falls_and_no_structure_table():
    table = Table(mecha(1, "1x1"), infantry(2, 3)).play(f"{HIT} 1 1, damage 6, armor 1 1 1")
    table.play("shoot 1 A, hit 6 6, dodge 1")
    assert (table.asking, table["B"].armor, table["B"].weapons[0].ammo) == ("B damage 2", 2, None)


def test_infantry_has_no_handling_cap():
    assert Table(infantry(1, 7), mecha(2)).play("shoot 1 B").asking == "A hit 7"


def test_infantry_is_not_blinded():
    assert Table(mecha(1, "1x1 blind"), infantry(2, 2)).play(f"{HIT} 1").asking == "B action"


def test_infantry_may_have_its_own_armor_and_weapons():
    table = Table(mecha(1, "1x1"), infantry(2, 3, armor=2, weapons=[weapon("4x1")]))
    unit = table.play(f"{HIT} 1 1, damage 5, armor 2 2")["B"]
    assert (unit.armor, unit.piloting, [it.dice for it in unit.weapons]) == (1, 3, [4])


def test_damage_and_ammo_carry_over():
    table = Table(mecha(1, "1x2"), mecha(2, "2x3", armor=3))
    table.play(f"{HIT}, damage 6, armor 1 1 1, structure 4, shoot 1 A, hit 1, dodge 1")
    unit = Table(mecha(1, "2x3", armor=3, lost=losses_of(table["B"])), mecha(2))["A"]
    assert (unit.armor, unit.starting_armor, unit.full.armor) == (2, 2, 3)
    assert (unit.weapons[0].dice, unit.weapons[0].ammo) == (1, 2)


def test_a_scenario_s_hp_is_armor():
    assert Table(mecha(1, "1x1", hp=5), mecha(2))["A"].armor == 5


def test_an_item_survives_being_written_as_keys():
    gear = item_of(item("special", 3, dice=2, name="Pod", guards="shield", acts_as=["defensive", "healing"]))
    assert item_of(keys_of(gear)) == gear
