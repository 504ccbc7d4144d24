"""The optional rule `charge`."""

import pytest

from tests.rules.bolly.table import Table


def game(*mecha, **more):
    return Table(*mecha, rules="charge", **more)


def test_there_is_no_charge_unless_it_is_switched_on():
    assert Table("1 F6 N", "2 F5 S").options("A", "declare") == {"cannon B", "punch B"}


def test_a_charge_is_at_the_hex_directly_ahead_only():
    table = game("1 F6 N", "2 F5 S", "2 E6 S", "2 G6 S", "2 F4 S", "2 F7 S")
    assert {move for move in table.options("A", "declare") if "charge" in move} == {"charge B"}


def test_a_charge_is_physical_so_it_comes_before_shots_and_takes_no_roll():
    table = game("1 F6 N", "2 F5 S").play("A: cannon B, B: charge A")
    assert (table["A"].wounds, table.asking) == (1, "A damage")


@pytest.mark.parametrize("hexes", [1, 2, 3, 4])
def test_damage_is_the_hexes_moved_this_round_and_the_charger_takes_1(hexes):
    table = game(f"1 F{6 + hexes} N", "2 F5 N").play("A: forward, " * hexes + "A: charge B")
    assert (table["A"].hp, table["B"].hp) == (9, 10 - hexes)


def test_damage_is_at_least_1_and_last_rounds_run_counts_for_nothing():
    table = game("1 F9 N", "2 F5 N").play("A: forward, forward, forward").end_round()
    assert table.play("A: charge B")["B"].hp == 9


def test_turns_and_climbs_add_nothing_and_the_path_need_not_be_straight():
    table = game("1 F7 N", "2 H5 N", ground="F6 1, G6 1").play("A: forward, right, forward, A: charge B")
    assert table["B"].hp == 8


def test_the_free_turn_can_line_up_a_charge():
    table = game("1 F8 N", "2 G6 N").play("A: forward, forward, pass, B: pass, A: right, A: charge B")
    assert table["B"].hp == 8


@pytest.mark.parametrize(("start", "damage"), [("F7", 1), ("F8", 2)])
def test_a_jump_counts_its_length(start, damage):
    assert game(f"1 {start} S jump-jets", "2 F5 N").play("A: jump F6 N, A: charge B")["B"].hp == 10 - damage


def test_a_leap_counts_its_length():
    table = game("1 F11 N", "2 F5 N", ground="F7 gorge")
    assert table.play("A: forward, forward, forward, leap, A: charge B")["B"].hp == 5


def test_a_dodged_charge_hurts_neither():
    table = game("1 F7 N", "2 F5 N super-dodge").play("A: forward, A: charge B, B: dodge A")
    assert (table["A"].hp, table["B"].hp, table["B"].uses, table.round) == (10, 6, 1, 2)


def test_two_mecha_that_charge_each_other_each_take_the_blow_and_their_own_1():
    table = game("1 F8 N", "2 F4 S").play("A: forward, forward, B: forward, A: charge B, B: charge A")
    assert (table["A"].hp, table["B"].hp) == (8, 7)


def test_a_charge_can_destroy_the_charger():
    assert game("1 F6 N hp=1", "2 F5 N").play("A: charge B").winners == (2,)


def test_a_spin_does_not_stop_a_charge():
    table = game("1 F5 S rocket-fists", "2 F6 N").play("A: rocket-fists B, B: charge A, damage 1")
    assert (table["A"].hp, table["B"].place) == (9, "F6 S")
