"""The optional rule `cover`."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.hexes.coords import parse_hex
from game.hexes.sight import blockers
from game.rules.bolly.attacks import odds
from game.rules.bolly.cards import WEAPONS
from game.rules.bolly.odds import Refusal
from tests.hexes.boards import board_with, boards
from tests.rules.bolly.table import Table


def can_shoot(ground, shooter="F7 N", target="F4", rules="cover"):
    table = Table(f"1 {shooter}", f"2 {target} N", ground=ground, rules=rules)
    return "cannon B" in table.options("A", "declare")


def test_nothing_blocks_unless_it_is_switched_on():
    assert can_shoot("F5 wall, F6 3", rules="")


def test_a_wall_on_the_line_blocks_an_attack_however_high_the_ends_are():
    assert not can_shoot("F5 wall")
    assert not can_shoot("F5 wall, F7 9, F4 9")
    assert can_shoot("E6 wall, G6 wall, F3 wall, F8 wall")


@pytest.mark.parametrize("ground", ["F5 1", "F6 2, F7 1, F4 1", "F7 -1, F4 -1"])
def test_a_hex_higher_than_both_ends_blocks(ground):
    assert not can_shoot(ground)


@pytest.mark.parametrize("ground", ["F5 1, F7 1", "F5 1, F4 1", "F5 1, F4 2", "F5 -3"])
def test_a_hex_no_higher_than_one_end_does_not(ground):
    assert can_shoot(ground)


@pytest.mark.parametrize("terrain", ["water", "mud", "sand", "gorge"])
def test_other_ground_blocks_nothing(terrain):
    assert can_shoot(f"F5 {terrain}")


@pytest.mark.parametrize(
    ("ground", "clear"),
    [("F5 wall", True), ("F6 1", True), ("F5 wall, F6 wall", False), ("F5 wall, F6 1", False)],
)
def test_a_line_along_an_edge_is_blocked_only_if_both_sides_block(ground, clear):
    assert can_shoot(ground, "E6 NE", "G6") == clear


def test_off_the_map_counts_as_wall():
    assert can_shoot("", "A1 SE", "C1")
    assert not can_shoot("B1 wall", "A1 SE", "C1")


def test_touching_a_corner_does_not_block():
    assert can_shoot("F6 wall, E5 wall", "E8 N", "F3")
    assert not can_shoot("E6 wall", "E8 N", "F3")


def test_units_block_nothing():
    table = Table("1 F7 N", "2 F4 N", "1 F6 N", "2 F5 N", rules="cover")
    assert table.options("A", "declare") == {"cannon B", "cannon D"}


def test_cover_stops_rocket_fists_too():
    table = Table("1 F7 N rocket-fists", "2 F5 N", "2 G6 N", ground="F6 wall", rules="cover")
    assert table.options("A", "declare") == {"rocket-fists C"}


def test_a_cable_that_is_tied_still_pulls_behind_cover():
    table = Table("1 F7 N harpoon", "2 F4 N", ground="F2 -1, F7 -1", rules="cover")
    table.play("A: harpoon B, hit 6, damage 1, cable 1, B: forward, forward, forward")
    assert table.options("A", "declare") == set()
    assert table.play("cable 1")["B"].place == "F3 N"


@pytest.mark.parametrize(
    ("ground", "why"), [("F5 wall", Refusal.WALL_IN_THE_WAY), ("F5 1", Refusal.HILL_IN_THE_WAY)]
)
def test_the_rules_say_what_is_in_the_way(ground, why):
    state = Table("1 F7 N", "2 F4 N", ground=ground, rules="cover").match.state
    assert odds(state, state.unit("A"), WEAPONS["cannon"], state.unit("B")) is why
    assert blockers(board_with(ground), parse_hex("F7"), parse_hex("F4")) == (parse_hex("F5"),)


@given(boards(), st.data())
def test_sight_is_symmetric(board, data):
    here = data.draw(st.sampled_from(list(board.hexes())))
    for there in board.hexes():
        assert bool(blockers(board, here, there)) == bool(blockers(board, there, here))
