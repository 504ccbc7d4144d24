"""Stickymines and harpoon cables."""

import pytest

from tests.rules.bolly.table import Table

HOOK = "A: harpoon B, hit 6, damage 1"


def mined():
    return Table("1 F6 N stickymines", "2 F5 S hp=99").play("A: stickymines B")


def test_a_mine_stuck_in_round_1_destroys_its_target_at_the_end_of_round_3_whatever_its_hp():
    table = mined().play("B: mine 5, B: mine 5")
    assert (table.round, table["B"].hp, table["B"].status) == (3, 99, "active")
    assert table.play("B: mine 5")["B"].status == "destroyed"
    assert (table.round, table.winners, table["A"].hp) == (3, (1,), 6)


@pytest.mark.parametrize("dice", ["mine 6", "mine 1, mine 6", "mine 1, mine 1, mine 6"])
def test_a_6_in_any_of_the_three_rounds_shakes_it_off(dice):
    assert mined().play(dice).end_round(3)["B"].status == "active"


def test_there_are_two_mines():
    table = mined().play("mine 6, A: stickymines B, mine 6")
    assert table.options("A", "declare") == {"cannon B", "punch B"}


def test_each_mine_is_rolled_for_separately_oldest_first():
    table = mined().play("mine 1, A: stickymines B, mine 6, mine 1, mine 1")
    assert (table.round, table["B"].status) == (4, "active")
    assert table.play("mine 1")["B"].status == "destroyed"


def test_the_oldest_mine_is_first_whoever_has_the_initiative():
    table = Table("1 F6 N stickymines", "2 F5 S stickymines").play("A: stickymines B, mine 1")
    assert table.play("B: stickymines A, mine 1, mine 1").asked("mine") == "B B A"


def test_a_mine_goes_on_ticking_when_its_owner_is_destroyed():
    table = Table("1 F6 N stickymines hp=1", "2 F5 S", "1 A1 S").play("A: stickymines B, B: punch A")
    assert table.play("mine 1, mine 1, mine 1").winners == (1,)


def test_a_mine_goes_with_a_destroyed_target():
    table = Table("1 F6 N stickymines", "2 F5 S hp=1", "2 A1 S").play("A: stickymines B, mine 1")
    table.play("A: punch B, mine 1").end_round(2)
    assert len(table.events("destroyed")) == 1


def harpooner(*others, ground=""):
    return Table("1 F9 N harpoon", *(others or ["2 F5 NE"]), ground=ground)


def test_from_the_round_it_hit_the_cable_drags_one_hex_nearer_facing_unchanged_until_adjacent():
    table = harpooner().play(HOOK)
    places = [table.play("B: cable 5")["B"].place for _ in range(4)]
    assert places == ["F6 NE", "F7 NE", "F8 NE", "F8 NE"]
    assert (table["B"].hp, table["A"].place, table["A"].cable) == (9, "F9 N", "B")


def test_a_6_breaks_the_cable():
    assert harpooner().play(f"{HOOK}, cable 6").end_round()["B"].place == "F5 NE"


def test_a_miss_ties_no_cable():
    assert harpooner().play("A: harpoon B, hit 3").asking == "side 1 initiative"


@pytest.mark.parametrize("ground", ["F6 gorge", "F6 wall", "F6 2", "F6 -2"])
def test_nobody_is_dragged_into_a_gorge_a_wall_or_over_a_cliff(ground):
    table = harpooner(ground=ground).play(f"{HOOK}, cable 1")
    assert (table["B"].place, table["A"].cable) == ("F5 NE", "B")


def test_nobody_is_dragged_into_another_mecha():
    assert harpooner("2 F5 NE", "2 F6 N").play(f"{HOOK}, cable 1")["B"].place == "F5 NE"


def test_being_dragged_takes_no_terrain_roll_and_manages_one_level():
    table = harpooner(ground="F5 mud, F6 water 1").play(f"{HOOK}, cable 1")
    assert (table["B"].place, table.round, table["B"].mp) == ("F6 NE", 2, 4)


@pytest.mark.parametrize(
    ("winch", "ground", "to"),
    [("G8 N", "", "G7"), ("E8 N", "", "F7"), ("E5 S", "", "F5"), ("G8 N", "G7 wall", "F7")],
)
def test_of_two_nearer_hexes_it_is_the_first_that_will_do_clockwise_from_north(winch, ground, to):
    table = Table(f"1 {winch} harpoon", "2 F6 N", ground=ground).play(f"{HOOK}, cable 1")
    assert table["B"].place == f"{to} N"


def test_the_target_moves_as_usual_and_the_cable_has_no_greatest_length():
    table = harpooner("2 F5 N").play(f"{HOOK}, cable 1, B: forward, forward, forward, forward")
    assert table["B"].place == "F2 N"
    assert table.play("cable 1")["B"].place == "F3 N"


def test_the_one_cable_is_tied_to_whatever_the_harpoon_hit_last():
    table = harpooner("2 F5 N", "2 G7 N").play(f"{HOOK}, cable 1")
    table.play("A: harpoon C, hit 1, cable 1")
    table.play("A: harpoon C, hit 6, damage 1, cable 1")
    table.play("A: harpoon C, hit 6, damage 1, cable 1")
    assert (table.asked("cable"), table.round) == ("B B C C", 5)


def test_cables_are_rolled_oldest_first():
    table = harpooner("2 F5 S harpoon").play("B: harpoon A, hit 6, damage 1, cable 1")
    assert table.play(f"{HOOK}, cable 1, cable 1").asked("cable") == "A A B"


def test_two_cables_on_one_target_each_pull():
    table = harpooner("2 F5 N", "1 F8 N harpoon")
    table.play("A: harpoon B, C: harpoon B, hit 6, damage 1, hit 6, damage 1, cable 1, cable 1")
    assert table["B"].place == "F7 N"


@pytest.mark.parametrize(("own", "target"), [("hp=1", ""), ("", "hp=1")])
def test_the_cable_drops_when_either_end_is_destroyed(own, target):
    table = Table(f"1 F9 N harpoon {own}", f"2 F5 S {target}", "1 A1 S", "2 K1 S")
    table.play("A: harpoon B, B: cannon A, hit 6, damage 1, hit 6, damage 1, cable 1").end_round()
    assert table["A"].cable is None


@pytest.mark.parametrize(
    ("thief", "victim"),
    [
        pytest.param("2 F10 N can-opener", "A", id="the harpooner is stolen"),
        pytest.param("3 G6 SW can-opener", "B", id="the target is stolen"),
    ],
)
def test_the_cable_drops_when_either_end_is_stolen(thief, victim):
    table = harpooner("2 F5 N", thief, "1 A1 S").play(f"{HOOK}, cable 1")
    table.play(f"C: can-opener {victim}, can-opener 6")
    assert (table.round, table["A"].cable) == (3, None)


@pytest.mark.parametrize("theft", ["A: can-opener D", "B: can-opener C"])
def test_the_cable_drops_when_either_end_goes_inactive(theft):
    table = Table("1 F9 N harpoon can-opener", "2 F5 NE can-opener", "1 G6 N", "2 G9 N")
    table.play(f"{HOOK}, cable 1, {theft}, can-opener 6")
    assert (table.round, table["A"].cable) == (3, None)
