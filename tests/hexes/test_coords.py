import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.hexes.coords import FACINGS, Facing, Hex, letters, number_of, parse_hex

hexes = st.builds(Hex, st.integers(-20, 40), st.integers(-20, 40))
facings = st.sampled_from(FACINGS)


def degrees_off(at, facing, other):
    """By plain geometry, with even columns half a hex lower."""
    across = (other.column - at.column) * math.sqrt(3) / 2
    down = other.row - other.column % 2 / 2 - at.row + at.column % 2 / 2
    return abs((math.degrees(math.atan2(across, -down)) - 60 * facing + 180) % 360 - 180)


@pytest.mark.parametrize(("at", "around"), [("C4", "C3 D3 D4 C5 B4 B3"), ("D4", "D3 E4 E5 D5 C5 C4")])
def test_neighbours_run_clockwise_from_north_and_even_columns_sit_lower(at, around):
    assert [str(beside) for beside in parse_hex(at).neighbours()] == around.split()


@given(hexes, hexes, hexes)
def test_distance_is_a_metric(a, b, c):
    assert a.distance(a) == 0
    assert a.distance(b) == b.distance(a)
    assert a.distance(c) <= a.distance(b) + b.distance(c)


@given(hexes, st.integers(0, 5))
def test_distance_counts_steps_between_neighbours(at, reach):
    steps = {at: 0}
    for step in range(1, reach + 1):
        steps = {beside: step for known in steps for beside in known.neighbours()} | steps
    assert {other: at.distance(other) for other in steps} == steps
    assert sorted([at, *at.within(reach)]) == sorted(steps)


@given(hexes, facings, st.integers(1, 9))
def test_going_ahead_and_back(at, facing, steps):
    there = at.ahead(facing, steps)
    assert (at.distance(there), at.facing_towards(there)) == (steps, facing)
    assert there.ahead(facing.turned(3), steps) == at
    assert at.shifted(*at.offset_to(there)) == there


@given(hexes, facings, st.integers(1, 7))
def test_the_arc_has_2d_plus_1_hexes_at_distance_d(at, facing, d):
    assert sum(at.in_arc(facing, other) for other in at.within(d) if at.distance(other) == d) == 2 * d + 1


@given(hexes, facings)
def test_the_arc_is_60_degrees_to_each_side_edges_included(at, facing):
    assert not at.in_arc(facing, at)
    for other in at.within(6):
        assert at.in_arc(facing, other) == (degrees_off(at, facing, other) < 60.001)


@given(hexes)
def test_facing_towards_is_as_near_as_a_facing_can_be(at):
    for other in at.within(5):
        assert degrees_off(at, at.facing_towards(other), other) < 30.001


def test_mirror_images_break_a_tie_alike():
    assert (Hex(2, 5).facing_towards(Hex(10, 5)), Hex(10, 5).facing_towards(Hex(2, 5))) == (
        Facing.NE,
        Facing.NW,
    )


def test_turning():
    assert (Facing.N.turned(-1), Facing.NW.turned(1), Facing.NE.turned(3)) == (Facing.NW, Facing.N, Facing.SW)
    assert [Facing.NE.turns_to(other) for other in FACINGS] == [1, 0, 1, 2, 3, 2]


@pytest.mark.parametrize(("number", "name"), [(1, "A"), (26, "Z"), (27, "AA"), (52, "AZ"), (703, "AAA")])
def test_columns_are_lettered_as_in_a_spreadsheet(number, name):
    assert (letters(number), number_of(name)) == (name, number)


@given(st.builds(Hex, st.integers(1, 1000), st.integers(1, 1000)))
def test_a_name_reads_back_however_it_is_typed(at):
    assert parse_hex(str(at)) == parse_hex(f" {at} ".lower()) == at


@pytest.mark.parametrize("name", ["", "C", "4", "4C", "C-4", "C4 NE", "C٤"])
def test_other_words_are_not_hexes(name):
    assert parse_hex(name) is None
