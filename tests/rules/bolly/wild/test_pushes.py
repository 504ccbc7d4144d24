import pytest

from game.hexes.coords import Facing, parse_hex
from game.rules.bolly.wild.pushes import away
from tests.rules.bolly.wild.wild_table import FAR, Wild


def kick(target="2 F5 S", *others, ground=""):
    return Wild("1 F6 N big-boots", target, *others, FAR, ground=ground).play("A: punch B").end_round()


def test_a_push_moves_a_unit_one_hex_straight_away_and_keeps_its_facing():
    table = kick()
    assert (table["B"].place, table.lost("B")) == ("F4 S", 1)


@pytest.mark.parametrize(("at", "way"), [("G5", "N"), ("E5", "N"), ("H6", "NE"), ("D6", "SW"), ("G8", "SE")])
def test_between_two_directions_it_is_the_first_clockwise_from_north(at, way):
    assert away(parse_hex("F6"), parse_hex(at)) is Facing[way]


@pytest.mark.parametrize("ground", ["F4 wall", "F4 2", "F4 house"])
def test_a_unit_that_is_pushed_into_something_stays_and_takes_1(ground):
    table = kick(ground=ground)
    assert (table["B"].place, table.lost("B"), table.feature("F4")) == ("F5 S", 2, None)


def test_so_does_one_that_is_pushed_at_the_edge():
    table = Wild("1 F2 N big-boots", "2 F1 S").play("A: punch B").end_round()
    assert (table["B"].place, table.lost("B")) == ("F1 S", 2)


def test_the_unit_that_it_bumps_takes_1_too():
    table = kick("2 F5 S", "2 F4 N")
    assert (table.lost("B"), table.lost("C"), table["C"].place) == (2, 1, "F4 N")


def test_a_drop_of_two_levels_costs_1():
    table = kick(ground="F4 -2")
    assert (table["B"].place, table.lost("B")) == ("F4 S", 2)


def test_a_critter_falls_into_a_gorge():
    assert kick("2 F5 S spinner", ground="F4 gorge")["B"].status == "destroyed"


@pytest.mark.parametrize("target", ["2 F5 S", "2 F5 NE beam-queen"])
def test_a_mecha_or_a_boss_hangs_on_and_takes_2(target):
    table = kick(target, ground="F4 gorge")
    assert (table.went("pushed", "B"), table.lost("B")) == ("", 3)


def test_a_push_takes_no_terrain_roll():
    table = kick(ground="F5 mud, F4 water")
    assert (table["B"].place, table.asked("mud"), table.asked("water")) == ("F4 S", "", "")


def test_pushes_take_hold_once_all_the_attacks_of_their_step_are_rolled():
    table = Wild("1 F6 N big-boots", "2 F5 S big-boots").play("A: punch B, B: punch A").end_round()
    assert (table["A"].place, table["B"].place, table.lost("A"), table.lost("B")) == ("F7 N", "F4 S", 1, 1)
