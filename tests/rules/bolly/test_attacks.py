"""Range, arc and odds, then each card that has no file of its own."""

import pytest

from game.hexes.coords import Hex
from tests.rules.bolly.table import BOLLY, Table

FACES = range(1, 7)


def duel(card, distance, target=""):
    return Table(f"1 F9 N {card}", f"2 F{9 - distance} S {target}")


@pytest.mark.parametrize("special", BOLLY.decks["special"])
def test_a_mecha_has_6_hp_4_mp_and_a_punch_but_armour_gives_10_hp_and_more_engine_5_mp(special):
    table = duel(special, 1)
    assert (table["A"].hp, table["A"].mp) == {"armour": (10, 4), "more-engine": (6, 5)}.get(special, (6, 4))
    assert "punch B" in table.options("A", "declare")


@pytest.mark.parametrize(
    ("card", "ranges"),
    {
        "rocket-fists": [1, 2, 3],
        "cannon": [1, 2, 3, 4, 5, 6],
        "blunderbuss": [1, 2, 3],
        "missiles": [4, 5, 6],
        "hatchet": [1],
        "harpoon": [1, 2, 3, 4],
        "stickymines": [1],
        "can-opener": [1],
    }.items(),
)
def test_ranges(card, ranges):
    assert [far for far in range(1, 9) if f"{card} B" in duel(card, far).options("A", "declare")] == ranges


@pytest.mark.parametrize(
    ("card", "distance", "damage"),
    [
        ("rocket-fists", 2, [1, 1, 1, 2, 2, 2]),
        ("cannon", 2, [1, 1, 1, 2, 2, 2]),
        ("blunderbuss", 2, [1, 2, 3, 4, 5, 6]),
        ("missiles", 4, [1, 2, 3, 4, 5, 6]),
        ("hatchet", 1, [1, 2, 3, 4, 5, 6]),
        ("harpoon", 2, [1, 1, 2, 2, 3, 3]),
    ],
)
def test_damage_for_each_face_of_the_one_d6(card, distance, damage):
    for face, lost in zip(FACES, damage, strict=True):
        table = duel(card, distance).play(f"A: {card} B")
        if distance > 1:
            table.play("hit 6")
        table.play(f"damage {face}, cable 6" if card == "harpoon" else f"damage {face}")
        assert table["B"].hp == 10 - lost


@pytest.mark.parametrize("weapon", BOLLY.decks["weapon"])
def test_a_punch_does_1_at_range_1_with_no_dice(weapon):
    assert duel(weapon, 1).play("A: punch B").end_round()["B"].hp == 9
    assert "punch B" not in duel(weapon, 2).options("A", "declare")


@pytest.mark.parametrize("distance", range(2, 7))
def test_an_attack_hits_when_the_die_is_at_least_the_range(distance):
    for face in FACES:
        table = duel("cannon", distance).play(f"A: cannon B, hit {face}")
        assert table.asking == ("A damage" if face >= distance else "side 1 initiative")


def test_range_1_needs_no_roll():
    assert duel("cannon", 1).play("A: cannon B, pass").asking == "A damage"


def test_the_target_must_be_in_the_front_wedge_edges_included():
    targets = {str(at) for at in Hex(6, 6).within(2) if Table("1 F6 N", f"2 {at} N").options("A", "declare")}
    assert targets == {"E6", "F5", "G6", "D5", "E5", "F4", "G5", "H5"}


def test_no_attacks_on_friends_but_every_other_side_is_an_enemy():
    assert Table("1 F6 N", "1 F5 N", "2 F4 N", "3 F3 N").options("A", "declare") == {"cannon C", "cannon D"}


def test_terrain_does_not_stop_an_attack():
    table = Table("1 F6 N", "2 F3 S", ground="F5 wall, F4 9, F3 water -3")
    assert table.play("A: cannon B, hit 3, damage 1")["B"].hp == 9


@pytest.mark.parametrize("dice", ["hit 1", "hit 6, damage 1"])
def test_a_blunderbuss_fired_in_round_1_is_ready_in_round_3_hit_or_miss(dice):
    table = duel("blunderbuss", 2).play(f"A: blunderbuss B, {dice}")
    assert table.play("A: forward").options("A", "declare") == {"punch B"}
    assert table.play("punch B").end_round().options("A", "declare") == {"blunderbuss B", "punch B"}


def test_other_weapons_fire_every_round():
    table = duel("missiles", 4).play("A: missiles B, hit 4, damage 2, A: missiles B, hit 4, damage 3")
    assert (table.round, table["B"].hp) == (3, 5)


@pytest.mark.parametrize(("dice", "place"), [("hit 2, damage 1", "F7 N"), ("hit 1", "F7 S")])
def test_rocket_fists_spin_the_target_180_degrees_if_they_hit(dice, place):
    assert duel("rocket-fists", 2).play(f"A: rocket-fists B, {dice}")["B"].place == place


@pytest.mark.parametrize(("fists", "facing"), [(2, "S"), (3, "N")])
def test_two_spins_cancel(fists, facing):
    table = Table("1 F5 S", *["2 F6 N rocket-fists", "3 F4 S rocket-fists", "4 E5 SE rocket-fists"][:fists])
    table.play(", ".join([f"{letter}: rocket-fists A" for letter in "BCD"[:fists]] + ["damage 1"] * fists))
    assert (table["A"].facing, table["A"].hp) == (facing, 10 - fists)


def test_a_spin_does_not_stop_a_physical_attack():
    table = duel("rocket-fists", 1, "hatchet").play("A: rocket-fists B, hatchet A, damage 1, B: damage 5")
    assert (table["A"].hp, table["B"].facing) == (5, "N")


def test_a_spin_calls_off_a_shot_at_no_cost():
    table = duel("rocket-fists", 1, "blunderbuss").play("A: rocket-fists B, blunderbuss A, A: damage 1")
    assert (table.round, table["A"].hp) == (2, 10)
    assert "blunderbuss A" in table.play("B: left, left, left").options("B", "declare")


def test_a_shot_goes_ahead_if_two_spins_cancel_or_only_its_target_is_spun():
    table = Table("1 F6 N rocket-fists", "2 F5 S", "3 F4 S rocket-fists")
    assert table.play("A: rocket-fists B, cannon A, rocket-fists B, damage 1, damage 1").asking == "B damage"
    table = Table("1 F6 N rocket-fists", "2 F5 S", "3 F4 S")
    assert table.play("A: rocket-fists B, C: cannon B, A: damage 1").asking == "C damage"


@pytest.mark.parametrize(
    ("card", "distance"),
    [
        ("rocket-fists", 2),
        ("missiles", 4),
        ("hatchet", 1),
        ("harpoon", 2),
        ("stickymines", 1),
        ("can-opener", 1),
    ],
)
def test_a_dodge_makes_an_attack_of_any_kind_fail_before_any_roll(card, distance):
    table = duel(card, distance, "super-dodge").play(f"A: {card} B, B: dodge A")
    assert table.asking == "side 1 initiative"
    assert (table["B"].place, table["B"].hp, table["B"].side) == (f"F{9 - distance} S", 6, 2)


def test_there_are_two_dodges_and_declining_spends_none():
    table = duel("cannon", 1, "super-dodge").play("A: punch B").end_round()
    table.play("A: punch B, B: dodge A, A: punch B, B: dodge A, A: punch B")
    assert (table.options("B", "dodge"), table["B"].hp) == (set(), 4)


def test_dodging_comes_after_every_attack_is_named_and_stops_only_the_one_dodged():
    table = Table("1 F5 S super-dodge", "2 F6 N", "3 F4 S hatchet").play("B: punch A, C: hatchet A")
    assert table.options("A", "dodge") == {"dodge B", "dodge C"}
    assert table.play("dodge C, pass")["A"].hp == 5


def test_two_attacks_may_be_dodged_in_one_round_but_not_three():
    table = Table("1 F5 S super-dodge", "2 F6 N", "2 F4 S", "2 E5 SE")
    table.play("B: punch A, C: punch A, D: punch A, dodge B, dodge D")
    assert (table.round, table["A"].hp) == (2, 5)


def test_a_mecha_cannot_dodge_for_a_friend():
    table = Table("1 F6 N", "2 F5 S", "2 E6 S super-dodge").play("A: punch B")
    assert table.options("C", "dodge") == set()


def test_a_dodged_attacker_still_spends_its_mine_or_reload():
    assert duel("stickymines", 1, "super-dodge").play("A: stickymines B, B: dodge A")["A"].uses == 1
    table = duel("blunderbuss", 1, "super-dodge").play("A: blunderbuss B, B: dodge A")
    assert table.options("A", "declare") == {"punch B"}


def test_a_dodged_shot_that_is_then_called_off_costs_the_shooter_nothing():
    table = duel("blunderbuss", 1, "rocket-fists super-dodge")
    table.play("A: blunderbuss B, rocket-fists A, dodge A, damage 1")
    assert table["B"].uses == 1
    assert "blunderbuss B" in table.play("A: left, left, left").options("A", "declare")
