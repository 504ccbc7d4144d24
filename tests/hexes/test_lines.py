from hypothesis import given
from hypothesis import strategies as st

from game.hexes.coords import FACINGS, Hex, parse_hex
from game.hexes.lines import between

hexes = st.builds(Hex, st.integers(1, 9), st.integers(1, 9))


def line(start, end):
    return " ".join("/".join(sorted(map(str, group))) for group in between(parse_hex(start), parse_hex(end)))


def test_nothing_lies_between_a_hex_and_itself_or_a_neighbour():
    here = Hex(6, 6)
    assert [between(here, there) for there in (here, *here.neighbours())] == [[]] * 7


@given(hexes, st.sampled_from(FACINGS))
def test_a_line_straight_ahead_goes_through_each_hex_in_order(start, facing):
    assert between(start, start.ahead(facing, 4)) == [(start.ahead(facing, step),) for step in (1, 2, 3)]


@given(hexes, st.sampled_from(FACINGS))
def test_a_line_along_an_edge_has_the_hexes_on_both_sides(start, facing):
    [pair] = between(start, start.ahead(facing).ahead(facing.turned(1)))
    assert set(pair) == {start.ahead(facing), start.ahead(facing.turned(1))}


def test_a_line_across_the_page_goes_along_edges_and_through_middles_by_turns():
    assert line("C6", "G6") == "D5/D6 E6 F5/F6"


def test_a_hex_that_is_touched_only_at_a_corner_is_left_out():
    # It touches a corner of F6 and one of E5.
    assert line("E8", "F3") == "E7 E6 F5 F4"


def test_a_hex_that_is_only_clipped_is_crossed():
    assert line("E8", "F4") == "E7 F6 E6 F5"


@given(hexes, hexes)
def test_a_line_is_the_same_from_either_end(start, end):
    assert list(map(set, between(start, end))) == list(map(set, reversed(between(end, start))))


@given(hexes, hexes)
def test_a_line_has_no_gaps(start, end):
    groups = [(start,), *between(start, end), (end,)]
    assert all(a.distance(b) <= 1 for n in range(1, len(groups)) for a in groups[n - 1] for b in groups[n])
